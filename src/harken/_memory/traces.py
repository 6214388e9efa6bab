"""Everywhere else in the store that a copy of a forgotten fact may stand."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from harken._core.store import Store
from harken._memory.facts import Fact, Preference
from harken._memory.last_dictation import forget_dictation, last_dictation
from harken._memory.quoting import Quotes, words_of
from harken._memory.terms import terms

FORGOTTEN = "[forgotten]"

_ONE_REQUEST = 600  # seconds that its steps may lie apart, with a question between
_QUOTED = 10  # words of a request, after which a reply cuts it short
_OWN_CALLS = "instr(tool, 'memory_') = 1"
# A job has its plan until it ends, and the results of its steps are in the journal.
_ORDERS = """
    SELECT 'job', id, request, plan || ' ' || report || ' ' || (
        SELECT ifnull(group_concat(speech || ' ' || ifnull(value, ''), ' '), '') FROM journal
        WHERE step != '' AND step GLOB jobs.id || '.*'
    ) FROM jobs WHERE plan != ''
    UNION ALL SELECT 'schedule', id, request, steps FROM schedules
"""


@dataclass(frozen=True)
class StandingOrder:
    """Something that the owner asked for, and that is still to be done."""

    kind: str  # "job" or "schedule"
    id: int
    request: str

    @property
    def name(self) -> str:
        """As `harken jobs` lists it."""
        return f"job {self.id}" if self.kind == "job" else f"schedule s{self.id}"


def orders_quoting(store: Store, quotes: Quotes) -> list[StandingOrder]:
    """Each would bring the words back when it runs."""
    return [
        StandingOrder(kind, number, request)
        for kind, number, request, rest in store.execute(_ORDERS).fetchall()
        if quotes.found_in(f"{request} {rest}")
    ]


def undos_quoting(store: Store, quotes: Quotes) -> list[str]:
    """The requests that can be undone only from a copy, such as that of a deleted task."""
    query = "SELECT heard, undo FROM journal WHERE undo != 'null' AND NOT undone"
    found = (heard for heard, undo in store.execute(query).fetchall() if quotes.found_in(undo))
    return list(dict.fromkeys(found))


def dictation_quotes(store: Store, quotes: Quotes) -> bool:
    return quotes.found_in(last_dictation(store))


def cancel(store: Store, orders: Sequence[StandingOrder]) -> None:
    for order in orders:
        store.execute(f"DELETE FROM {order.kind}s WHERE id = ?", [order.id])


def clear_copies(store: Store, quotes: Quotes) -> None:
    """A journalled call keeps its time, its tool and its outcome, and loses its words."""
    query = "SELECT id, heard, speech, args, undo, ifnull(value, '') FROM journal"
    for entry, heard, speech, args, undo, value in store.execute(query).fetchall():
        if quotes.found_in(f"{heard} {speech} {args} {value}"):
            _blank(store, "id = ?", entry)
        if quotes.found_in(undo):
            store.execute("UPDATE journal SET undo = 'null' WHERE id = ?", [entry])
    query = "SELECT id, request, report FROM jobs WHERE plan = ''"
    for job, request, report in store.execute(query).fetchall():
        if quotes.found_in(f"{request} {report}"):
            store.execute("DELETE FROM jobs WHERE id = ?", [job])
    if dictation_quotes(store, quotes):
        forget_dictation(store)


def clear_tellings(store: Store, facts: Collection[Fact]) -> None:
    """The calls that told these facts, and the forecasts that named a home town unasked."""
    for turn in {fact.told for fact in facts if fact.told}:
        _blank(store, f"turn = ? AND {_OWN_CALLS}", turn)
    query = "SELECT id, heard, speech FROM journal WHERE instr(tool, 'weather_') = 1"
    for town in {f.value.partition(",")[0] for f in facts if f.preference == Preference.PLACE}:
        for entry, heard, speech in store.execute(query).fetchall():
            if {*words_of(town)} <= {*words_of(speech)} - {*words_of(heard)}:
                _blank(store, "id = ?", entry)


def clear_spelling(store: Store, heard: str) -> None:
    """The calls that taught or dropped it. Each keeps it under what is misheard, to be undone."""
    query = "SELECT id, undo FROM journal WHERE instr(tool, 'dictation_') = 1"
    for entry, undo in store.execute(query).fetchall():
        former = json.loads(undo)
        if isinstance(former, dict) and heard in map(str.casefold, former):
            _blank(store, "id = ?", entry)
            store.execute("UPDATE journal SET undo = 'null' WHERE id = ?", [entry])


def clear_own_calls(store: Store) -> None:
    _blank(store, _OWN_CALLS)


def clear_forgetting(store: Store, facts: Collection[Fact]) -> None:
    """The "forget" that is under way, and earlier ones that were about these and got a no."""
    told = [{*terms(fact.text)} for fact in facts]
    query = "SELECT id, args, status FROM journal WHERE tool = 'memory_forget'"
    for entry, args, status in store.execute(query).fetchall():
        about = {*terms(str(json.loads(args).get("about", "")))}
        if status == "unknown" or (about and any(about <= each for each in told)):
            _blank(store, "id = ?", entry)


def clear_request(store: Store, turn: str) -> bool:
    """That of a turn which asked to forget. False if no call of it still had its words."""
    before = store.total_changes
    _blank(store, f"turn = ? AND {_OWN_CALLS} AND status = 'failed'", turn)
    store.execute(
        "UPDATE journal SET heard = ?1 WHERE turn = ?2 AND heard != ?1", (FORGOTTEN, turn)
    )
    return store.total_changes > before


def _clear_echoes(store: Store, heard: str, at: float) -> None:
    """A request's words also stand with its other steps, and in replies about what was done."""
    store.execute(
        f"UPDATE journal SET heard = ? WHERE heard = ? AND at BETWEEN ? AND ? AND NOT {_OWN_CALLS}",
        (FORGOTTEN, heard, at - _ONE_REQUEST, at + _ONE_REQUEST),
    )
    quoted = '"' + " ".join(heard.rstrip(".?! ").split()[:_QUOTED])
    store.execute(
        "UPDATE journal SET speech = ? WHERE at >= ? AND risk = 'read' AND instr(speech, ?)",
        (FORGOTTEN, at, quoted),
    )


def _blank(store: Store, where: str, *values: object) -> None:
    """A digest would confirm a guess, though another service's stays, to stop a double write."""
    query = f"SELECT heard, at FROM journal WHERE {_OWN_CALLS} AND heard != '' AND {where}"
    for heard, at in store.execute(query, values).fetchall():
        if heard != FORGOTTEN:
            _clear_echoes(store, heard, at)
    store.execute(
        "UPDATE journal SET heard = ?, speech = ?, args = '{}', value = NULL, omission = 'cut',"
        " digest = CASE"
        f" WHEN digest = '' OR risk = 'outward' THEN digest ELSE '-' END WHERE {where}",
        (FORGOTTEN, FORGOTTEN, *values),
    )
