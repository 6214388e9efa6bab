"""Conversations with connected apps, beside the built-in tools."""

from datetime import timedelta
from types import SimpleNamespace

import pytest

from tests.fakes import Chat
from tests.model_stand_ins import matching
from tests.remote_tools.apps import TEXT, App, chat_app, offer, tracker

pytestmark = pytest.mark.real


def talking(host, *apps, replies=(), **more):
    tools = [SimpleNamespace(tool=tool) for app in apps for tool in app.tools]
    return Chat(host, *tools, models=matching(*replies), **more)


async def test_what_is_lacking_is_asked_for_and_it_means_what_was_made(host):
    forge, natter = tracker(), chat_app()
    chat = talking(host, forge, natter)
    assert await chat.reply("create an issue") == "Which repository?"
    assert await chat.reply("the shop one") == "What should it be called?"
    assert await chat.reply("Cart is empty", "yes") == "Created the issue 3, Cart is empty."
    await chat.say("close it", "yes")
    assert forge.sent("editIssue") == [
        {"owner": "acme", "repo": "shop", "index": 3, "state": "closed"}
    ]
    assert (await chat.reply("what labels are there")).startswith("Two labels in acme/shop")

    await chat.say("never mind", 'create an issue in garden called "weeds". Then lock it.')
    await chat.say("yes", "yes")
    assert forge.sent("lock") == [{"owner": "ada", "repo": "garden", "index": 3}]
    await chat.say("assign it to Steven", "yes")
    assert forge.sent("editIssue")[1]["assignees"] == ["stephen"]

    assert await chat.reply("send a message to the general channel") == "What should it say?"
    await chat.say("lunch is here", "yes")
    await chat.say("post in the general channel saying I'm late, start without me", "yes")
    assert [args["text"] for args in natter.sent("post")] == [
        "lunch is here",
        "I'm late, start without me",
    ]


async def test_second_thoughts_dates_and_pointing_at_a_list(host):
    forge = tracker(getIssue=lambda args: {"number": args["index"], "title": "Some"})
    chat = talking(host, forge)
    await chat.say("create an issue in garden called weeds due tomorrow", "No, in shop.")
    await chat.say("Actually, call it gaps.", "yes")
    (made,) = forge.sent("makeIssue")
    tomorrow = host.clock.now().date() + timedelta(1)
    assert made == {"owner": "acme", "repo": "shop", "title": "gaps", "due_date": str(tomorrow)}

    await chat.say("add a comment to it saying soon", "no, say today", "yes", "close it", "yes")
    assert forge.sent("comment")[0]["body"] == "today"
    assert forge.sent("editIssue")[0]["index"] == 3

    await chat.say("list the issues in garden")
    assert " in acme/shop" in await chat.reply("what about shop")
    await chat.say(
        "who opened the first one", "read me the second one", "put the bug label on it", "yes"
    )
    assert [args["index"] for args in forge.sent("getIssue")] == [1, 2]
    assert forge.sent("addLabel") == [{"owner": "acme", "repo": "shop", "index": 2, "labels": [8]}]

    assert await chat.reply("never mind", "lock an issue in shop") == "Which issue?"
    assert (await chat.reply("list the labels in shop")).startswith("Two labels")


async def test_built_in_tools_keep_their_requests(host):
    chat = talking(host, tracker(), chat_app(), dry_run=True)
    for text, family in {
        "send an email to Dana saying hello": "mail",
        "add a task to close the checkout issue": "task",
        "search the web for pull request etiquette": "web",
        "search my notes for the shop repo": "note",
        "close it": "window",
    }.items():
        assert (await chat.calls("never mind", text))[0][0].startswith(family), text


async def test_two_like_apps_get_a_question(host):
    chat = talking(host, tracker("work"), tracker("hobby"), dry_run=True)
    asked = await chat.reply("list the issues in shop")
    assert "in work" in asked
    assert await chat.calls("hobby") == [("hobby_issues", {"repo": "shop"})]


async def test_an_apps_search_is_not_given_the_last_reply_unasked(host):
    forge = tracker()
    await talking(host, forge).say("list the labels in shop", "list the issues in shop")
    assert forge.sent("issues") == [{"owner": "acme", "repo": "shop"}]


async def test_a_model_fills_what_code_left_and_takes_nothing_away(host):
    address = {"type": "object", "properties": {"street": TEXT, "town": TEXT}}
    ship = offer("ship", "POST /ship", "Ship an item", "item address", item=TEXT, address=address)
    courier, where = App("courier", [ship]), {"street": "Mill Lane", "town": "Leeds"}
    chat = talking(host, courier, replies=[{"address": where}])
    turn = await chat.say("ship the item lamp to the address Mill Lane in Leeds")
    assert turn["route"] == "model"
    ((_, form),) = chat.app.host.models.model.asked
    assert list(form.schema["properties"]) == ["item", "address"]
    await chat.say("yes")
    assert courier.sent("ship") == [{"item": "lamp", "address": where}]
