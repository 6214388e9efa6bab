"""A reply of any shape, reduced to the few words that answer the request."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from harken._connectors.remote_tools.rows import (
    NAMES,
    TEXTS,
    label_of,
    name_of,
    person_of,
    short,
    unwrapped,
)
from harken._connectors.remote_tools.signatures import OperationKind, Signature
from harken._connectors.remote_tools.terms import GLUE, parts, term, term_set
from harken._core.call import Args
from harken._language.lists import say_list, say_some
from harken._language.numerals import cardinal
from harken._language.tokens import words

_FEW = 6  # fields, which are all said
_ALWAYS = ("state", "status", *TEXTS)
_NOISE = re.compile(r"(?:^|_)(?:urls?|href|uri|links|node_id|etag|avatar|ok)$")
_ASKED_AS = {
    said: term_set(keys)
    for said, keys in {
        "opened": "user author creator",
        "wrote": "user author creator",
        "created": "user author creator",
        "made": "user author creator",
        "stars": "stargazers",
        "open": "state status",
        "closed": "state status",
        "due": "date on",
        "owns": "owner",
        "public": "private",
    }.items()
}
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT")
_COUNTING = term_set("count total num")
_MOST_KEPT, _DEEPEST = 40, 3


def say_rows(rows: Sequence[Args], noun: str, place: str, *, cut: bool) -> str:
    if not rows:
        return f"I found no {_plural(noun)}{place}."
    count = f"{cardinal(len(rows))} {_plural(noun) if rows[1:] else noun}"
    if cut:
        count = f"at least {count}"
    labels = [(label_of(row) or short(_flat(row))).rstrip(".") for row in rows]
    return f"{count[0].upper()}{count[1:]}{place}: {say_some(labels)}."


def say_thing(value: Any, signature: Signature, heard: str) -> str:
    """The fields that the question names, else the few that say most."""
    if not isinstance(value, Mapping):
        return "Yes." if value is None else _said(value)
    thing = unwrapped(value)
    fields = {key: thing[key] for key in thing if key not in NAMES and not _NOISE.search(key)}
    label = label_of(thing)
    asked = _asked(fields, heard, signature, name_of(thing)[:200])
    if not label and not asked:
        return f"{_flat(fields)}."
    few = list(fields) if len(fields) <= _FEW else [key for key in _ALWAYS if key in fields]
    keys = asked or [key for key in few if _said(fields[key]) not in label and key != "id"]
    told = [f"{_key(key)}: {short(_said(fields[key])) or 'none'}" for key in keys[: 2 * _FEW]]
    return " ".join(f"{each[:1].upper()}{each[1:].rstrip('.')}." for each in [label, *told] if each)


def say_change(value: Any, signature: Signature, args: Args) -> str:
    """What the app says that there is now."""
    if not isinstance(value, Mapping):
        return f"Done. {short(value, 300)}" if isinstance(value, str) and value else "Done."
    thing = unwrapped(value)
    if not (label := label_of(thing)):
        return "Done."
    if signature.operation is OperationKind.CREATE:
        called = f" {label}".rstrip(".") if name_of(thing) else ""
        return f"Created the {signature.noun}{called}."
    changed = {key: thing[key] for key in args if key in thing and _said(thing[key]) not in label}
    changes = f"; {_flat(changed)}" if changed else ""
    return f"Done: {label.rstrip('.')}{changes}."


def compact(value: Any, depth: int = _DEEPEST) -> Any:
    """For a later step or a planner: without addresses, empty fields or deep nesting."""
    if isinstance(value, list):
        return [compact(item, depth) for item in value[:_MOST_KEPT]]
    if not isinstance(value, Mapping):
        return value
    if depth < _DEEPEST and (label := person_of(value)):
        return {"id": value["id"], "name": label} if "id" in value else label
    kept = {key: item for key, item in value.items() if item not in (None, "", [], {})}
    fields = (
        key for key in kept if depth and (key in ("html_url", "uri") or not _NOISE.search(key))
    )
    return {key: compact(kept[key], depth - 1) for key in fields}


def _asked(fields: Args, heard: str, signature: Signature, label: str) -> list[str]:
    """The thing's own name asks for nothing, though a repository called website has a website."""
    asking = [word for word in words(heard) if word not in words(label)]
    said = (
        {term(word) for word in asking if word not in GLUE} - signature.subjects - {signature.verb}
    )
    if "when" in asking:
        said |= term_set("at on date") | term_set("created" if term("open") in said else "")
    else:
        said |= {key for word in asking for key in _ASKED_AS.get(word, ())}
    terms = {key: {*map(term, parts(key))} - _COUNTING for key in fields}
    named = [key for key in fields if terms[key] and terms[key] <= said]
    return [key for key in named if term(key) not in term_set("number id repo")]


def _flat(fields: Args) -> str:
    return "; ".join(list(_pairs(fields, _DEEPEST))[: 2 * _FEW]) or "It gave nothing"


def _pairs(fields: Args, depth: int) -> Iterator[str]:
    for key, value in fields.items():
        if isinstance(value, Mapping) and not person_of(value) and depth:
            yield from (f"{_key(key)} {pair}" for pair in _pairs(value, depth - 1))
        elif said := _said(value):
            yield f"{_key(key)} {short(said)}"


def _key(key: str) -> str:
    return short(" ".join(parts(key)))


def _said(value: Any) -> str:
    if isinstance(value, list):
        flat = [item for item in value[:_MOST_KEPT] if not isinstance(item, list)]
        return say_list(filter(None, map(_said, flat)))
    if isinstance(value, Mapping):
        return person_of(value) or label_of(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str) and _TIMESTAMP.match(value):
        return say_moment(value)
    return "" if value is None else str(value)


def say_moment(text: str) -> str:
    """A timestamp in words. One that ends in Z is in no zone of note, so it gets the owner's."""
    try:
        at = datetime.fromisoformat(text)
        at = at.astimezone() if text.endswith("Z") else at
    except (ValueError, OverflowError, OSError):
        return text
    return f"{at.day} {at:%B %Y} at {at.hour}:{at:%M}"


def _plural(noun: str) -> str:
    return re.sub(r"(?<=[^aeiou])ys$", "ies", re.sub(r"(ch|sh|x|s)s$", r"\1es", f"{noun}s"))
