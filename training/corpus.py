"""Everything that one training sees, in its proportions."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random

from harken._core.tool import Tool
from harken._core.traits import Duty, Sentence
from harken._language.tokens import Phrase
from harken._understanding.parser.tokens import MOST_WORDS
from training import catalog, public
from training.rows import EARLIER, Clause, Piece, Row
from training.variation import FRAMES, Variation, expanded

# How often each row of a source is used, and how many rows of each kind are made.
_USES = {
    **{"own": 4.5, "apps": 6, "regressions": 4},  # these last are more, and as they were written
    **{"topv2": 0.85, "massive": 2.5, "clinc150": 0.6, "sgd": 0.7, "disfl": 0.15, "domains": 0.8},
}
_MADE = {
    **{"template": 8_000, "compound": 12_000, "act": 12_000, "ban and order": 800},
    **{"rider": 2_500, "app rider": 500, "again": 12_000, "correction": 1_000, "restart": 1_000},
}
_RARE = 900  # rows with one label
_HELD_OUT = 0.02  # of the rows, to calibrate on


@dataclass(frozen=True)
class Sources:
    rows: Mapping[str, list[Row]]  # by the name of their source
    apps: Mapping[str, Mapping[str, Tool]]  # each app's tools, by their own names


def sources(data: Path | None, random: Random) -> Sources:
    """Without `data`, only the project's own rows."""
    rows = {"own": [row for file in catalog.row_files() for row in catalog.rows_in(file)]}
    described = {"apps": [app for file in catalog.app_files() for app in catalog.apps_in(file)]}
    if data:
        rows |= {"topv2": public.topv2(data, random), "massive": public.massive(data, random)}
        rows |= {"clinc150": public.clinc150(data), "disfl": public.disfl_qa(data)}
        described |= {"sgd": list(public.sgd(data)), "domains": list(public.domains(data, random))}
    for source, apps in described.items():
        rows[source] = [replace(row, app=app) for app, _, said in apps for row in said]
    return Sources(rows, {app: tools for apps in described.values() for app, tools, _ in apps})


def held_out(given: Sources, random: Random) -> tuple[Sources, list[Row]]:
    """Sets aside some rows. Those that the tests rely on are never among them."""
    needed = catalog.regressions()
    kept, aside = {}, []
    for source, rows in given.rows.items():
        marks = [random.random() < _HELD_OUT and row.text not in needed for row in rows]
        kept[source] = [row for row, mark in zip(rows, marks, strict=True) if not mark]
        aside += [row for row, mark in zip(rows, marks, strict=True) if mark]
    return replace(given, rows=kept), aside


def mixture(given: Sources, share: float, random: Random) -> list[Row]:
    """`share` is the part of a full training that is wanted."""
    every = [row for rows in given.rows.values() for row in rows]
    vary = Variation(every, catalog.built_in(), random)
    templates = list(_from_templates(vary, round(_MADE["template"] * share), random))
    rows = list(templates)
    for source, some in given.rows.items():
        some = some if source != "topv2" else _with_the_rare_twice(some)
        count = round(len(some) * _USES[source] * share)
        written = source in ("own", "apps")
        for at, row in enumerate(_drawn(some, count, random)):
            # The first use of a row is as it was written.
            rows.append(vary.reworded(row) if written and at >= len(some) else row)
    needed = catalog.regressions()
    rows += [row for row in every if row.text in needed] * round(_USES["regressions"] * share)
    rows += _Maker(given, templates, vary, share, random).rows()
    rows = [vary.misheard(row) if vary.chance(0.04) else row for row in rows]
    rows = [vary.in_figures(row) if vary.chance(0.25) else row for row in rows]
    return [vary.in_some_context(row) for row in rows if 0 < len(Phrase.of(row.text)) <= MOST_WORDS]


def _with_the_rare_twice(rows: list[Row]) -> list[Row]:
    counts = Counter(row.clauses[0].label for row in rows)
    return rows + [row for row in rows if counts[row.clauses[0].label] < _RARE]


def _drawn(rows: Sequence[Row], count: int, random: Random) -> Iterator[Row]:
    """Each once, before any is drawn again."""
    while rows and count > 0:
        yield from random.sample(rows, min(count, len(rows)))
        count -= len(rows)


class _Maker:
    """Makes rows of the kinds that no source has enough of."""

    def __init__(
        self, given: Sources, templates: list[Row], vary: Variation, share: float, random: Random
    ) -> None:
        self._given, self._vary, self._share, self._random = given, vary, share, random
        own = [r for r in given.rows["own"] + templates if not (r.after or r.asked or r.front)]
        topv2 = given.rows.get("topv2", [])
        own += random.sample(topv2, min(len(topv2), len(own) // 8))
        single = [row for row in own if len(row.clauses) == 1 and len(row.text) < 70]
        self._requests = [row for row in single if _is_joinable(row, catalog.built_in())]
        self._lacking = [row for row in single if row.clauses[0].label in ("lacking", "unknown")]
        self._apps = [row for row in given.rows["apps"] if _is_joinable(row, given.apps[row.app])]
        self._orders = [row for row in self._requests if vary.is_plain_order(row)]
        self._changes = [row for row in self._orders if vary.changes(row)]

    def rows(self) -> list[Row]:
        return [*self._compounds(), *self._acts(), *self._riders(), *self._second_thoughts()]

    def _compounds(self) -> Iterator[Row]:
        vary, random, orders = self._vary, self._random, self._orders
        # A word or two before a comma are more often a remark than a request of their own.
        full = [r for r in self._requests if vary.is_plain_order(r) or len(r.text.split()) > 3]
        for row in self._some("compound", full):
            (others,) = random.choices([orders, full, self._lacking, self._apps], [55, 33, 7, 5])
            parts = [row, random.choice(others)]
            parts += random.sample(orders, random.choices([0, 1, 2, 4], [78, 17, 4, 1])[0])
            random.shuffle(parts)
            yield vary.reworded(vary.joined(parts))

    def _acts(self) -> Iterator[Row]:
        vary, random, changes = self._vary, self._random, self._changes
        for row in self._some("act", changes):
            act = random.choice(list(FRAMES["acts"]))
            if vary.can_frame(row, act):
                if vary.chance(0.08):
                    row = _as_one(vary.joined([row, random.choice(changes)]))
                yield vary.as_act(row, act)
        for row in self._some("ban and order", changes):
            if vary.can_frame(ban := random.choice(changes), "prohibition"):
                yield _ban_and_order(vary.as_act(ban, "prohibition"), row, random)

    def _riders(self) -> Iterator[Row]:
        vary, random = self._vary, self._random
        for row in self._some("rider", [row for row in self._changes if vary.is_timeless(row)]):
            row = vary.with_rider(row, random.choices(list(FRAMES["riders"]), [6, 2, 2])[0])
            yield vary.joined([random.choice(self._orders), row]) if vary.chance(0.15) else row
        undated = [row for row in self._apps if not _takes_a_time(self._tool(row))]
        for row in self._some("app rider", undated):
            yield vary.with_rider(row, random.choice(["@when", "@when", "@background"]))

    def _second_thoughts(self) -> Iterator[Row]:
        vary = self._vary
        for row in self._some("again", [*self._requests, *self._apps]):
            yield from filter(None, [vary.again(row, self._tool(row))])
        yield from map(vary.corrected, self._some("correction", self._requests))
        for row in self._some("restart", self._requests):
            yield vary.restarted(row, self._random.choice(self._orders))

    def _some(self, kind: str, rows: Sequence[Row]) -> Iterator[Row]:
        return _drawn(rows, round(_MADE[kind] * self._share), self._random)

    def _tool(self, row: Row) -> Tool:
        return self._given.apps.get(row.app, catalog.built_in())[row.clauses[0].label]


def _is_joinable(row: Row, tools: Mapping[str, Tool]) -> bool:
    """A routine's steps take in all that follows, and a "never mind" takes back all before it."""
    tool = tools.get(row.clauses[0].label)
    leans = row.after or row.asked or len(row.clauses) > 1
    return bool(
        tool and not (leans or tool.storing.quotes or tool.duty in (Duty.NEVER_MIND, Duty.REPEAT))
    )


def _takes_a_time(tool: Tool) -> bool:
    """Or a text, which a time after it would be a part of."""
    return bool(
        re.search(r"date|time|due|when|day|since|text|body|message|title", str(tool.parameters))
    )


def _as_one(row: Row) -> Row:
    return Row((Clause(row.clauses[0].label, (Piece(row.text),)),))


def _ban_and_order(ban: Row, order: Row, random: Random) -> Row:
    """With "and", the ban could cover both, so only a contrast parts them."""
    if random.random() < 0.6:
        first, second, leads = ban, order, ["just ", "but ", "instead ", "only "]
    else:
        first, second, leads = order, ban, ["but ", "and ", ""]
    (one,), (other,) = first.clauses, second.clauses
    one = replace(one, pieces=(*one.pieces, Piece(",")))
    return Row((one, replace(other, pieces=(Piece(random.choice(leads)), *other.pieces))))


def _from_templates(vary: Variation, count: int, random: Random) -> Iterator[Row]:
    """The grammar's own sentences, filled with spans from rows that their slots can read."""
    slots, tools = catalog.harken().grammar.slots, list(catalog.built_in().values())

    @cache
    def values(tool: str, kind: str, argument: str) -> list[str]:
        spans, slot = vary.values_of(tool, argument), slots[kind]
        phrases = map(Phrase.of, random.sample(spans, min(len(spans), 80)))
        return [p.text for p in phrases if 0 < len(p) <= slot.longest and slot.read(p) is not None]

    def row_of(tool: Tool, sentence: Sentence) -> Row | None:
        given = {name: EARLIER if value is None else value for name, value in sentence.args.items()}
        pieces = []
        for at, part in enumerate(re.split(r"\{(.+?)\}", expanded(sentence.template, random))):
            kind, _, argument = part.partition(":")
            if at % 2 == 0:
                pieces.append(Piece(part))
            elif kind == "earlier":
                pieces.append(Piece(random.choice(["it", "that"])))
                given[argument] = EARLIER
            elif found := values(tool.name, kind, argument or kind):
                pieces.append(Piece(random.choice(found), argument or kind))
            else:
                return None
        # A template leaves unsaid what its tool works out, such as whether "it" is an alarm.
        fields = tool.parameters["properties"]
        unsure = {name for name in fields.keys() - given if "enum" in fields[name]}
        clause = Clause(tool.name, tuple(p for p in pieces if p.text), given, "", frozenset(unsure))
        return Row((clause,))

    weights = [len(tool.phrasing.sentences) ** 0.5 for tool in tools]
    for tool in random.choices(tools, weights, k=count):
        if row := row_of(tool, random.choice(tool.phrasing.sentences)):
            yield vary.reworded(row)
