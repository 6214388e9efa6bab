from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings

from harken._core.model import GarbledError, ModelError
from harken._understanding.filling import fill
from tests.understanding.awkward import ARGS, FIELDS, tool_with

TEXT, NUMBER, TRUTH = {"type": "string"}, {"type": "number"}, {"type": "boolean"}
ZIP = tool_with({"zip": {"type": "string", "pattern": r"^\d{5}$"}}, ["zip"])
POINT = {"properties": {"x": NUMBER, "y": NUMBER}, "required": ["x", "y"]}
LEVEL = {"enum": ["very_low", "very_high"]}


class Scripted:
    def __init__(self, *replies):
        self.replies = list(replies)
        self.tries = []

    async def fill(self, request, form, *, again=False):
        self.tries.append(again)
        if isinstance(reply := self.replies.pop(0), Exception):
            raise reply
        return reply


async def filled(text, fields, written):
    return await fill(Scripted(written), tool_with(fields, fields), text, fields)


@pytest.mark.parametrize("first", [GarbledError(), {"zip": "80"}])
async def test_garbled_or_invalid_output_gets_one_more_try(first):
    model = Scripted(first, {"zip": 80203})
    assert await fill(model, ZIP, "80 miles from 80203", ["zip"]) == {"zip": "80203"}
    assert model.tries == [False, True]


async def test_the_second_fault_is_refused():
    model = Scripted({"zip": "80"}, {"zip": "80"}, {"zip": "80203"})
    with pytest.raises(GarbledError):
        await fill(model, ZIP, "80 miles from 80203", ["zip"])
    assert model.tries == [False, True]


async def test_a_model_that_is_out_of_reach_is_not_asked_again():
    with pytest.raises(ModelError, match="Gone"):
        await fill(Scripted(ModelError("Gone."), {}), ZIP, "near 80203", ["zip"])


async def test_only_wanted_arguments_are_taken():
    tool, model = tool_with({"a": TEXT, "b": TEXT}), Scripted({"a": "tea", "b": "tea"})
    assert await fill(model, tool, "tea", []) == {}
    assert await fill(model, tool, "tea", ["b"]) == {"b": "tea"}


@pytest.mark.parametrize("schema", [{"pattern": "("}, {"$ref": "#/absent"}, {"type": "text"}])
async def test_a_faulty_schema_is_refused_in_plain_words(schema):
    with pytest.raises(ModelError, match="faulty"):
        await filled("tea", {"a": schema}, {"a": "tea"})


@pytest.mark.parametrize(
    ("text", "schema", "value"),
    [
        ("save it as a dot txt", TEXT, "a.txt"),
        ("hotels in paris", TEXT, "Paris, France"),
        ("on the third of July 2027 at 5 pm", TEXT, "2027-07-03T17:00:00"),
        ("fifteen percent of eighty", TEXT, "15 / 100 * 80"),
        ("in US dollars", TEXT, "USD"),
        ("search for ???", TEXT, "???"),
        ("wait an hour and a half", NUMBER, 5400),
        ("at four percent", NUMBER, 0.04),
        ("about 1.2 million", NUMBER, 1_200_000),
        ("run 5 km", NUMBER, 5000),
        ("minus three", NUMBER, -3),
        ("go back ten", NUMBER, -10),
        ("book a double room", {"type": "integer", "description": "How many rooms"}, 1),
        ("make it high", LEVEL, "very_high"),
        ("with the subtitles", {**TRUTH, "description": "Show subtitles"}, True),
        ("at 3, 4", POINT, {"x": 3, "y": 4}),
    ],
)
async def test_a_value_that_the_request_gives_is_kept(text, schema, value):
    assert await filled(text, {"a": schema}, {"a": value}) == {"a": value}


@pytest.mark.parametrize(
    ("text", "schema", "value"),
    [
        ("what is the weather", TEXT, "New York"),
        ("mail priya", TEXT, "priya@example.com"),
        ("on the third of July", TEXT, "2023-07-03"),
        ("take a note", TEXT, ""),
        ("do my thing at six", TEXT, "do my thing at six"),
        ("set a timer", NUMBER, 60),
        ("close the issue", NUMBER, 1),
        ("pay 50", NUMBER, 500),
        ("at 34.05, -118.24", NUMBER, -34.05),
        ("make it very much so", LEVEL, "very_high"),
        ("delete the branch", {**TRUTH, "description": "Force it"}, True),
        ("at 3", POINT, {"x": 3, "y": 4}),
        ("add up 3", {"items": NUMBER}, [3, 4]),
    ],
)
async def test_an_invented_value_is_left_out(text, schema, value):
    assert await filled(text, {"a": schema}, {"a": value}) == {}


@pytest.mark.parametrize("message", ["Hello Priya", "Write to Priya at work."])
async def test_invented_items_and_messages_are_left_out(message):
    fields = {"to": TEXT, "message": TEXT, "tags": {"items": TEXT}}
    written = {"to": "Priya", "message": message, "tags": ["work", "urgent"]}
    assert await filled("write to Priya at work", fields, written) == {
        "to": "Priya",
        "tags": ["work"],
    }


async def test_a_number_that_was_said_once_fills_no_optional_argument_besides():
    tool = tool_with({"issue": NUMBER, "page": NUMBER}, ["issue"])
    model = Scripted(*[{"issue": 7, "page": 7}] * 2)
    assert await fill(model, tool, "show issue 7", ["issue", "page"]) == {"issue": 7}
    assert await fill(model, tool, "issue 7, page 7", ["issue", "page"]) == {"issue": 7, "page": 7}


@pytest.mark.parametrize(
    ("text", "written", "meant"),
    [
        ("read todo.md", "Todo.md", "todo.md"),
        ("read todo.md", "/home/user/todo.md", "todo.md"),
        ("read todo.md on my desktop", "~/Desktop/todo.md", "Desktop/todo.md"),
        ("read /srv/todo.md", "/srv/todo.md", "/srv/todo.md"),
        ("look in /srv/build-41/job_0x/api", "/srv/build-14/job_x/api", "/srv/build-41/job_0x/api"),
        ("look in /srv/build-41/job_0x.", "srv/build-41/job_0x", "/srv/build-41/job_0x"),
        ("look in /srv/build-41/job_0x7", "/srv/build-41/job_0x", "/srv/build-41/job_0x7"),
        ("copy ~/work/plan-a.md to ~/work/plan-b.md", "~/wrk/plan-b.md", "~/work/plan-b.md"),
        ("read /srv/reports/annual plan.md", *["/srv/reports/annual plan.md"] * 2),
        ("read b.md in /srv/reports/annual", *["/srv/reports/annual/b.md"] * 2),
        ("rename /srv/reports/a.md to b.md", *["/srv/reports/b.md"] * 2),
        ("open example.org", "https://example.org", "https://example.org"),
        ("in usd", "USD", "USD"),
    ],
)
async def test_added_folders_and_capitals_are_taken_off(text, written, meant):
    assert await filled(text, {"a": TEXT}, {"a": written}) == {"a": meant}


@settings(max_examples=30)
@given(FIELDS, ARGS)
async def test_any_output_for_any_schema_is_taken_or_refused_plainly(fields, args):
    model = Scripted(args, args)
    with suppress(ModelError):
        taken = await fill(model, tool_with(fields), "a 7 yes 007 five", fields)
        assert taken.keys() <= fields.keys() & args.keys()
    assert model.tries in ([False], [False, True])


@pytest.mark.parametrize(("value", "kept"), [("The Grand Hotel", False), ("Hotel Roma", True)])
async def test_a_word_of_the_tools_own_does_not_vouch_for_a_name(value, kept):
    tool = replace(tool_with({"place": TEXT}), description="Book a hotel.")
    said = "book the Roma hotel for me"
    assert bool(await fill(Scripted({"place": value}), tool, said, ["place"])) is kept
