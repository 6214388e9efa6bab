"""Which of an app's tools a request is for, and with which arguments. No language model helps."""

from types import SimpleNamespace

import pytest

from harken._core.call import Risk
from tests.fakes import Chat
from tests.model_stand_ins import matching
from tests.remote_tools.apps import App, chat_app, offer, tracker

pytestmark = pytest.mark.real

SHOP = {"repo": "shop"}


def planning(host, *apps):
    tools = [SimpleNamespace(tool=tool) for app in apps for tool in app.tools]
    return Chat(host, *tools, models=matching(), dry_run=True)


@pytest.fixture
def chat(host):
    return planning(host, tracker(), chat_app())


@pytest.mark.parametrize(
    ("text", "tool", "args"),
    [
        ("list my repositories", "forge_myRepos", {}),
        ("which issues are closed in shop", "forge_issues", SHOP | {"state": "closed"}),
        (
            'new issue "Fix it in post" in shop',
            "forge_makeIssue",
            SHOP | {"title": "Fix it in post"},
        ),
        (
            "make an issue in shop called gap with the bug label",
            "forge_makeIssue",
            SHOP | {"title": "gap", "labels": ["bug"]},
        ),
        (
            "create a private repo called v2.1-notes",
            "forge_makeRepo",
            {"private": True, "name": "v2.1-notes"},
        ),
        (
            "tell the general channel that lunch is in",
            "natter_post",
            {"channel": "general", "text": "lunch is in"},
        ),
    ],
)
async def test_the_tool_and_every_argument_are_found(chat, text, tool, args):
    assert await chat.calls(text) == [(tool, args)]


@pytest.mark.parametrize(
    "text",
    [
        "don't close issue 1 in shop",
        "did you delete the shop repo",
        "remind me to close issue 1",
        "add a task to fix the checkout issue",
        "I have an issue with my neighbour's dog",
        "close issue 1 in shop if it's fixed",
        "close issue 1 in shop, unless it's new",
    ],
)
async def test_a_mention_or_a_condition_changes_nothing_in_an_app(chat, text):
    writes = {t.name for t in chat.app.catalog if t.source != "builtin" and t.risk is not Risk.READ}
    assert writes.isdisjoint(dict(await chat.calls(text)))


async def test_of_two_like_apps_the_one_that_is_named_is_meant(host):
    chat = planning(host, tracker("work_forge"), tracker("home_forge"))
    assert await chat.calls("list the issues in shop on home forge") == [
        ("home_forge_issues", SHOP)
    ]


async def test_a_clause_that_only_names_another_argument_belongs_to_the_call_before(host):
    whole = {"type": "integer"}
    drill = offer("drill", "POST /wells", "Drill a well", "depth", depth=whole, diameter=whole)
    chat = planning(host, App("rig", [drill]))
    await chat.app.warm_up(language=False)
    said = "drill a well with a depth of 40, and set the diameter to 6"
    assert await chat.calls(said) == [("rig_drill", {"depth": 40, "diameter": 6})]
    assert (
        len(await chat.calls("drill a well with a depth of 40, then drill one with a depth of 9"))
        == 2
    )
