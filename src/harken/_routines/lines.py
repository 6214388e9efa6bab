"""Steps as a person writes them, one a line. A routine's file holds these.

version: 1
open the terminal                  # a sentence of the grammar
a bit softer -> volume_down {}     # or some words, and the call that they mean
"""

import json
import re
from dataclasses import dataclass, field, replace

from harken._core.call import Call

VERSION = 1
HEADER = f"version: {VERSION}"
LONGEST = 4_000  # characters in a line

_BY_MODEL, _FROM_OUTSIDE = "[by model]", "[from outside]"
_VERSION = re.compile(r"version\s*[:=]?\s*(\d{1,9})", re.IGNORECASE)
_BULLET = re.compile(r"\s*(?:(?:[-*\u2022]|\d{1,3}[.)])\s+)?")
_COMMENT = re.compile(r"(?:^|(?<=\s))#(?:\s|$)|^#")
_SET_OFF = re.compile(r"(?:\s\s|\t)#(?:\s|$)")
_CALL = re.compile(r"(?:^|(?:->|\u2192)\s*)([A-Za-z][A-Za-z0-9-]*_[\w./-]+)\s*(\{.*)?$")


@dataclass(frozen=True)
class Line:
    said: str
    call: Call | None = None  # an argument that is null stands for "it"
    model_chosen: bool = False
    tainted: bool = False
    number: int = field(default=0, compare=False)  # in its file, from 1
    fault: str = ""  # why it cannot be read
    body: str = field(default="", compare=False)  # as it stands in its file
    comment: str = field(default="", compare=False)  # with the space before it

    @property
    def title(self) -> str:
        return self.said or (self.call.tool.replace("_", " ") if self.call else "")


def parse(text: str) -> list[Line]:
    """Every line that is no comment, blank or version. One that cannot be read says why."""
    lines = []
    for number, row in enumerate(text.split("\n"), start=1):
        _, body, comment = parts_of(row)
        if version := _VERSION.fullmatch(body):
            if int(version[1]) != VERSION:
                fault = f"it is version {version[1]}, and this Harken reads version {VERSION}"
                return [Line(body, number=number, fault=fault)]
        elif body:
            lines.append(replace(_line(body), number=number, body=body, comment=comment))
    return lines


def parts_of(row: str) -> tuple[str, str, str]:
    """What stands before the step, the step, and its comment with the space before that."""
    bullet = _BULLET.match(row)
    lead, rest = (bullet[0], row[bullet.end() :]) if bullet else ("", row)
    comment = _COMMENT.search(rest)
    body = rest[: comment.start() if comment else None].rstrip()
    return lead, body, rest[len(body) :]


def uncut(line: Line) -> Line | None:
    """The line with its "#" taken as one of its words. None where that plainly starts a comment.

    It plainly does after two spaces or a tab.
    """
    if line.call or line.tainted or line.model_chosen or not line.comment.startswith(" # "):
        return None
    cut = _SET_OFF.search(line.comment)
    more = line.comment[: cut.start() if cut else None].rstrip()
    body = line.body + more
    return replace(_line(body), number=line.number, body=body, comment=line.comment[len(more) :])


def written(line: Line) -> str:
    """Reading it back gives the same call and provenance, whatever the words hold."""
    body = line.said
    if line.call:
        said = " ".join(re.sub(r"->|[#\u2192{\[]", " ", line.said).split())
        args = json.dumps(dict(line.call.args), ensure_ascii=False).replace("#", "\\u0023")
        body = f"{said} -> {line.call.tool} {args}".lstrip()
    if line.model_chosen:
        body += f" {_BY_MODEL}"
    return f"{body} {_FROM_OUTSIDE}" if line.tainted else body


def _line(body: str) -> Line:
    if len(body) > LONGEST:
        return Line(body[:40], fault=f"it is longer than {LONGEST:,} characters")
    marks = set()
    while mark := next((m for m in (_BY_MODEL, _FROM_OUTSIDE) if body.lower().endswith(m)), ""):
        marks.add(mark)
        body = body[: -len(mark)].rstrip()
    line = Line(body, model_chosen=_BY_MODEL in marks, tainted=_FROM_OUTSIDE in marks)
    if not (found := _CALL.search(body)):
        return line
    line = replace(line, said=body[: found.start()].strip())
    try:
        return replace(line, call=Call(found[1], json.loads(found[2] or "{}")))
    except (ValueError, RecursionError):
        fault = f'the arguments of {found[1]} are not JSON, such as {{"name": "value"}}'
        return replace(line, said=line.said or found[1], fault=fault)
