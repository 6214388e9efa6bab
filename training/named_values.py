"""Tools put together from parts of the made-up apps, and rows that name each value that they give.

With few schemas the parser learns their arguments by heart. These can only be told by their names.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from harken._core.call import Risk
from harken._core.tool import Tool
from harken._language.lexicon import is_plural
from harken._language.tokens import name_words, words
from training import catalog
from training.rows import Clause, Piece, Row
from training.variation import FRAMES, expanded

_APPS, _TOOLS, _ROWS = 300, 4, 5  # tools in an app, and rows for a tool
_LONGEST_NAME = 3  # words
_BLANK = re.compile(r"\{(name|value)(\d)\}")

App = tuple[str, dict[str, Tool], list[Row]]


@dataclass(frozen=True)
class _Argument:
    name: str
    field: Mapping[str, Any]
    spans: Sequence[Piece]  # that rows have given it

    @property
    def is_number(self) -> bool:
        return self.field["type"] in ("integer", "number")

    def called(self, random: Random) -> str:
        """By its name, the end of that, or its description."""
        name = name_words(self.name)
        described = words(re.sub(r"(?i)^(the|an?) ", "", self.field.get("description", "")))
        ways = [name, name, name[-1:], described]
        return " ".join(
            random.choice([way for way in ways if 0 < len(way) <= _LONGEST_NAME] or [name])
        )


def apps_from(made_up: Sequence[App], random: Random) -> Iterator[App]:
    arguments = _arguments(made_up)
    plain = [each for each in arguments if each.spans]
    numbers = [each for each in plain if each.is_number]
    models = [(name, tool) for _, tools, _ in made_up for name, tool in tools.items()]
    for at in range(_APPS):
        app, tools, rows = f"assembled{at}", {}, []
        for name, model in dict(random.sample(models, _TOOLS)).items():
            drawn = random.sample(random.choice([plain, plain, numbers]), random.randint(2, 5))
            given = list({each.name: each for each in drawn}.values())
            unused = random.sample(arguments, random.randint(0, 2))
            schema = {
                "type": "object",
                "properties": {each.name: each.field for each in (*unused, *given)},
                "required": [each.name for each in given if random.random() < 0.7],
            }
            reads = model.risk is Risk.READ
            tools[name] = catalog.described(app, name, model.description, schema, reads=reads)
            rows += [_row(name, model.description, given, random) for _ in range(_ROWS)]
        yield app, tools, rows


def _arguments(made_up: Sequence[App]) -> list[_Argument]:
    """Only a short text or a number has spans, since only such a value can stand anywhere."""
    found = []
    for _, tools, rows in made_up:
        spans = defaultdict(list)
        for clause in (clause for row in rows for clause in row.clauses):
            for piece in clause.pieces:
                if piece.argument not in clause.values and len(words(piece.text)) <= 4:
                    spans[clause.label, piece.argument].append(piece)
        for label, tool in tools.items():
            for name, field in tool.parameters["properties"].items():
                single = field["type"] in ("string", "integer", "number")
                found.append(_Argument(name, field, spans[label, name] if single else ()))
    return found


def _row(label: str, description: str, arguments: Sequence[_Argument], random: Random) -> Row:
    frames = FRAMES["named_values"]
    left = random.sample(arguments, random.randint(max(1, len(arguments) - 2), len(arguments)))
    pieces, links = [Piece(description.partition(".")[0])], frames["first"]
    while left:
        count = 2 if len(left) > 1 and random.random() < 0.15 else 1
        said, left = left[:count], left[count:]
        pieces.append(Piece(f"{expanded(links, random)} ".replace("_", " ")))
        pieces += _named(said, random)
        links = frames["between" if len(left) > 1 else "last"]
    return Row((Clause(label, tuple(piece for piece in pieces if piece.text)),))


def _named(arguments: Sequence[_Argument], random: Random) -> Iterator[Piece]:
    """Such as "a depth of 5", "the Ranger class" or "width and height of 4 and 9"."""
    frames, names = FRAMES["named_values"], [each.called(random) for each in arguments]
    if len(arguments) > 1:
        template = frames["pair"]
    elif arguments[0].is_number:
        counted = is_plural(names[0].split()[-1]) and random.random() < 0.6
        template = frames["count"] if counted else random.choice(frames["number"])
    else:
        template = random.choice(frames["text"])
    text, *rest = _BLANK.split(expanded(template, random))
    yield Piece(text)
    for blank, place, text in zip(rest[0::3], rest[1::3], rest[2::3], strict=True):
        at = int(place)
        yield Piece(names[at]) if blank == "name" else random.choice(arguments[at].spans)
        yield Piece(text)
