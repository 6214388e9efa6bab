"""From the spans that a parser gives, to arguments."""

from dataclasses import replace

import pytest

from harken._understanding.binding import Known, bind
from harken._understanding.referents import Referent, Referents
from tests.understanding.awkward import tool_with
from tests.understanding.labelled import clause_of
from training.rows import read_rows

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}
FIELDS = {
    "title": TEXT,
    "size": WHOLE,
    "state": {"type": "string", "enum": ["open", "closed", "on hold"]},
    "tags": {"type": "array", "items": {"type": "string", "enum": ["red", "green"]}},
    "private": {"type": "boolean"},
    "blood": {"type": "string", "enum": ["O+", "O-"]},
    "minutes": WHOLE,
    "amount": {"type": "number", "description": "The price in dollars."},
    "depth": {"type": "number", "description": "How deep, in meters."},
    "text": TEXT,
    "city": TEXT,
}


@pytest.fixture
def bound(chat):
    """A row's one clause, for one of Harken's tools or for an app's `thing_do`."""
    tools = {tool.name: tool for tool in [*chat.app.catalog, tool_with(FIELDS, ["size"])]}

    def bound(line, *, stumble=1.0, chances=None, **known):
        (labelled,) = next(read_rows([line])).clauses
        clause = clause_of(labelled, tools, stumble=stumble)
        filling = replace(clause.filling, chances=chances or {})
        return bind(clause, clause.best.tool, filling, chat.app.grammar.slots, Known(**known))

    return bound


def after(kind, value, *, untrusted=False):
    return Referents((Referent(kind, value, untrusted),))


@pytest.mark.parametrize(
    ("row", "args"),
    [
        ("{timer_set} time [an hour and a half](seconds)", {"seconds": 5400}),
        ("{timer_set} time it [for ten minutes](seconds)", {"seconds": 600}),  # a word too many
        ("{timer_set} time it for [ten](seconds) seconds", {"seconds": 10}),  # and one too few
        ("{timer_set} and one for [six](seconds)", {"seconds": 360}),
        ("{timer_set} time [six, no,](@drop) [seven minutes](seconds)", {"seconds": 420}),
        ("{timer_set} time [ten seconds, I mean](@drop) [twelve](seconds)", {"seconds": 12}),
        ("{volume_set} sound at about [forty](percent)", {"percent": 40}),
        (
            "{timer_alarm} [tomorrow](at) rouse me [at 7 am](at)",
            {"at": "2027-03-10T07:00:00-07:00"},
        ),
        ("{timer_alarm} rouse me [at 7 pm](at) tomorrow", {"at": "2027-03-10T19:00:00-07:00"}),
        ("{timer_cancel kind=alarm every=true} wipe the lot", {"kind": "alarm", "every": True}),
    ],
)
def test_code_works_out_each_value(bound, row, args):
    assert bound(row).args == args


@pytest.mark.parametrize(
    "row",
    [
        "{volume_set} sound to [two thirds](percent)",
        "{volume_set} sound to [5 decibels](percent)",
        "{timer_set} time it for [5](seconds) blinks",
    ],
)
def test_a_unit_that_is_not_known_is_never_thrown_away(bound, row):
    assert bound(row).args == {}


@pytest.mark.parametrize(
    ("earlier", "said", "seconds"),
    [(7200, "three", 10_800), (7200, "ten", 600), (30, "45", 45), (30, "5", 300), (60, "90", 5400)],
)
def test_a_bare_length_is_near_the_one_before(bound, earlier, said, seconds):
    args = bound(f"{{timer_set}} no, [{said}](seconds)", last={"seconds": earlier}).args
    assert args == {"seconds": seconds}


def test_a_new_hour_keeps_the_old_day(bound):
    args = bound("{timer_alarm} make it [six](at)", said={"at": "on Friday at five pm"}).args
    assert args == {"at": "2027-03-12T18:00:00-07:00"}


@pytest.mark.parametrize(
    ("stumble", "typed", "text"),
    [
        (0.99, False, "buy green paint"),
        (0.8, False, "buy red, no, green paint"),
        (1.0, True, "buy red, no, green paint"),
    ],
)
@pytest.mark.parametrize(("tool", "name"), [("note_create", "content"), ("thing_do", "title")])
def test_a_text_is_repaired_only_if_spoken_and_unmistakable(
    bound, tool, name, stumble, typed, text
):
    row = f"{{{tool}}} jot [buy]({name}) [red, no,](@drop) [green paint]({name})"
    assert bound(row, stumble=stumble, typed=typed).args == {name: text}


@pytest.mark.parametrize(
    ("said", "title"),
    [
        ("[Zoë's 2nd e-mail, re: tax](title).", "Zoë's 2nd e-mail, re: tax"),
        ('"[Is it on](title)?"', "Is it on?"),
        ("[mend](title) the old [gate](title)", "mend the old gate"),
        ("[cart](title).py", "cart.py"),
    ],
)
def test_a_text_keeps_its_words_whole(bound, said, title):
    assert bound(f"{{thing_do}} call it {said}").args == {"title": title}


@pytest.mark.parametrize(
    "row", ["{note_create} jot [that](content)", "{note_create content=^} jot"]
)
def test_a_pronoun_is_what_it_stands_for_and_is_never_stored(bound, row):
    assert bound(row).args == {}
    page = Referent("text", "a page", untrusted=True)
    assert bound(row, referents=Referents((page,))).args == {"content": page}


def test_a_pronoun_takes_only_what_is_of_its_kind(bound):
    assert bound("{file_trash path=^} bin it", referents=after("text", "a page")).args == {}


def test_a_corrected_sum_goes_on_from_before_its_last_operation(bound):
    row = "{math_calculate} I meant [times 50](expression)"
    known = {"referents": after("number", 690), "corrected": True}
    sum_ = bound(row, last={"expression": "46 * 15"}, **known).args["expression"]
    assert sum_.value == "46 * 50"
    assert bound(row, last={"expression": "600 + 6 * 15"}, **known).args == {}


@pytest.mark.parametrize(
    ("number", "said", "expression"),
    [
        (21, "times two", "21 * 2"),
        (21, "multiply that by two", "21 * 2"),
        (21, "multiply by two", "21 * 2"),
        (21, "divide by three", "21 / 3"),
        (21, "add ten", "21 + 10"),
        (21, "subtract 4", "21 - 4"),
        (21, "take away 5", "21 - 5"),
        (-5, "squared", "(-5) ** 2"),
    ],
)
def test_a_sum_goes_on_from_the_last_number(bound, said, number, expression):
    referents = after("number", number, untrusted=True)
    value = bound(f"{{math_calculate}} [{said}](expression)", referents=referents).args[
        "expression"
    ]
    assert (value.value, value.untrusted) == (expression, True)


@pytest.mark.parametrize(
    ("said", "args"),
    [
        ("size [three](size), [secret](private=true)", {"size": 3, "private": True}),
        ("mark it [shut](state=closed)", {"state": "closed"}),
        ("mark it [closed](state=open)", {"state": "closed"}),  # the spelling beats the parser
        ("put it on hold", {"state": "on hold"}),
        ("open the thing", {}),  # a short choice can stand there by chance
        ("call it [on hold](title)", {"title": "on hold"}),
        ("tag it [crimson](tags=red)", {"tags": ["red"]}),
        ("tag it [green](tags=green) and red", {"tags": ["green", "red"]}),
        ("tag it [green](tags=green) without [red](tags=red)", {"tags": ["green"]}),
        ("mark it [not closed](state=closed)", {}),
        ("list what hasn't been [closed](state=closed)", {}),
        ("leave it [unopen](state=open)", {}),
        ("mark one [open](state=open) and one closed", {}),
        ("the type is [O-](blood=O+)", {"blood": "O-"}),
        ("the type is [O](blood=O+)", {}),
        ("run it for [2](minutes) hours", {"minutes": 120}),
        ("run it for [30 seconds](minutes)", {}),
        ("pay [50 cents](amount)", {"amount": 0.5}),
        ("dig [3 meters](depth)", {"depth": 3}),
        ("dig [3 feet](depth)", {}),
        ('post [she said "hello"](text)', {"text": 'she said "hello"'}),
        ('post ["Dune" beats "Emma"](text)', {"text": '"Dune" beats "Emma"'}),
        ("post [is anyone there?](text)", {"text": "is anyone there?"}),
        ("fly to [Mexico city](city)", {"city": "Mexico city"}),
        ("put it [on hold](tags=red)", {"state": "on hold"}),  # no words are left for a tag
    ],
)
def test_an_apps_arguments_are_in_its_schemas_terms(bound, said, args):
    assert bound(f"{{thing_do}} {said}").args == args


def test_a_model_is_wanted_only_for_what_has_no_clear_words(bound):
    assert bound("{thing_do} size [3](size)").wanted == ()
    assert bound("{thing_do} do it").wanted == ()
    assert bound("{thing_do} do it with 3").wanted == ("size",)
    assert bound("{thing_do} call it [tea](title)", chances={"title": 0.6}).wanted == (
        "title",
        "size",
    )
    vague = bound("{thing_do} make it [half as big](size)")
    assert (vague.args, vague.unread, vague.wanted) == ({}, {"size": "half as big"}, ("size",))


def test_one_doubtful_span_puts_the_others_in_doubt_but_never_a_text(bound):
    said = "{thing_do} [3](size) by [4](depth) near [Oslo](city) saying [hi there](text)"
    assert bound(said).wanted == ()
    assert bound(said, chances={"depth": 0.5}).wanted == ("size", "depth", "city")
