"""Whether a value that a model wrote stands on the request, or was made up.

A small model would rather guess than leave a gap. A value that is dropped here gets asked for, so
a doubtful one is dropped.
"""

import math
import re
from itertools import pairwise, takewhile
from typing import Any

from rapidfuzz import fuzz, process

from harken._core.call import Args
from harken._core.model import Form
from harken._core.schemas import Schema, properties, required
from harken._language.figures import quantities
from harken._language.numbers import read_number
from harken._language.tokens import Words, spaced, word_set, words

_PATH = re.compile(r"(?=[/~]|.*\.[a-z]\w*$)(?P<top>[^/:]*)/(?P<rest>.+)")
_SAID_PATH = re.compile(r"""(?<![^\s"'(])~?/[^\s"')]+""")
_SAME_PATH = 80  # percent alike
_ONE = word_set("a an each every per last next past")
_SWITCHING = word_set("on off enable disable yes no true false")
_GLUE = word_set("a an and as at be by for if in is it of or that the this to whether with")
_ASKING = word_set("me my please can could you am pm")
_OPERATORS = word_set("plus minus times over to the power of sqrt cbrt dot equals")


def grounded(args: Args, form: Form, text: str) -> dict[str, Any]:
    """The arguments, and the parts of them, that the request gives."""
    return _Request(text, form).fields(args, form.schema)


class _Request:
    def __init__(self, text: str, form: Form) -> None:
        self._words = words(text)
        self._text = text
        self._numbers = quantities(text)
        self._purpose = _parts(f"{form.name} {form.description}")

    def fields(self, args: Args, schema: Schema) -> dict[str, Any]:
        kept = {}
        for name, value in args.items():
            field = properties(schema).get(name, {})
            if (part := self._kept(value, field, name)) is not None:
                kept[name] = part
        spare = {name for name in kept.keys() - required(schema) if self._is_spent(name, kept)}
        return {n: v for n, v in kept.items() if n not in spare and not self._is_echo(v, kept)}

    def _kept(self, value: Any, schema: Schema, name: str) -> Any:
        if isinstance(value, dict):
            fields = self.fields(value, schema)
            return fields if fields and fields.keys() >= {*required(schema)} else None
        if isinstance(value, list):
            items = [self._kept(item, schema.get("items", {}), name) for item in value]
            kept = [item for item in items if item is not None]
            # A part of some numbers or conditions would mean something else.
            is_sound = len(kept) == len(items) or all(isinstance(item, str) for item in value)
            return kept if kept and is_sound else None
        is_free = isinstance(value, str) and "enum" not in schema
        if is_free and value not in re.findall(r"['\"](\w+)['\"]", schema.get("description", "")):
            value = self._as_said(value)
        return value if self._stands(value, schema, name) else None

    def _as_said(self, value: str) -> str:
        """Without the folders and capitals that a model adds: /home/Todo.md is not todo.md."""
        if said := self._path_as_said(value):
            return said
        while value not in self._text and (path := _PATH.fullmatch(value)):
            if any(map(self._has, _content(path["top"]))):
                break
            value = path["rest"]
        is_kept = value in self._text or value.isupper()  # a code, such as USD
        return value if is_kept else self._quoted(value) or value

    def _path_as_said(self, value: str) -> str:
        """The full path in the request that this is a faulty copy of, or else nothing.

        A path that the request spells out, at once or as a folder and a name, is no faulty copy.
        """
        folder, _, name = value.rpartition("/")
        if not folder:
            return ""
        if self._has_apart(value) or (f" {folder}" in self._text and self._has_apart(name)):
            return value
        paths = [path.rstrip(".,;:!?") for path in _SAID_PATH.findall(self._text)]
        nearest = process.extractOne(value, paths, scorer=fuzz.ratio, score_cutoff=_SAME_PATH)
        return nearest[0] if nearest else ""

    def _has_apart(self, text: str) -> bool:
        """Whether the request holds it, and not as a piece of a longer path."""
        pattern = rf"(?<![\w/~.-]){re.escape(text)}(?![\w/-]|\.\w)"
        return bool(text and re.search(pattern, self._text))

    def _stands(self, value: Any, schema: Schema, name: str) -> bool:
        about = _parts(f"{name} {schema.get('description', '')}")
        if schema.get("enum") == [value]:
            return True  # there was nothing to choose
        if isinstance(value, bool):
            own = {*_parts(name), *(word for word in about if not _among(word, self._purpose))}
            return any(map(self._has, own - _GLUE)) or not _SWITCHING.isdisjoint(self._words)
        if isinstance(value, int | float):
            return self._has_number(value) or (value == 1 and self._counts_one(about))
        if "enum" in schema:
            return self._has_choice(str(value), [str(choice) for choice in schema["enum"]])
        return isinstance(value, str) and self._has_text(value)

    def _has_text(self, value: str) -> bool:
        """Half of its words will do, as in "Paris, France", but a date needs every number."""
        if not value.strip() or self._is_bare_request(value):
            return False
        if self._quoted(value):
            return True
        numerals = [float(digits) for digits in re.findall(r"[0-9]+(?:\.[0-9]+)?", _bare(value))]
        if not all(number == 0 or self._has_number(number) for number in numerals):
            return False
        found = [self._has(word) for word in _content(value)] + [True for n in numerals if n]
        said = [word for word in _content(value) if self._has(word)]
        if not (all(found) or numerals) and all(_among(word, self._purpose) for word in said):
            return self._abbreviates(value)  # "a hotel" does not give "The Grand Hotel"
        return 0 < len(found) <= 2 * sum(found) or self._abbreviates(value)

    def _is_bare_request(self, value: str) -> bool:
        """All of "remind me at six", which says nothing to be reminded of."""
        if words(value) != self._words:
            return False
        said = [w for w in _content(value) if w not in _ASKING and read_number((w,)) is None]
        return bool(said) and all(_among(word, self._purpose) for word in said)

    def _has_choice(self, value: str, choices: list[str]) -> bool:
        """One word that tells it from the other choices will do. A symbol has no one wording."""
        if not any(map(str.isalnum, value)):
            return True
        own = {*_parts(value)}
        shared = {word for choice in choices if choice != value for word in _parts(choice)}
        telling = any(map(self._has, own - shared - _GLUE))
        return telling or bool(self._quoted(value.replace("_", " "))) or self._abbreviates(value)

    def _quoted(self, value: str) -> str:
        """The value as the request spells it, if it holds it."""
        found = re.search(rf"(?<!\w){re.escape(value)}(?!\w)", self._text, re.IGNORECASE)
        return found[0] if found else ""

    def _has(self, word: str) -> bool:
        return _among(word, self._words)

    def _has_number(self, value: float) -> bool:
        return abs(value) < 1e300 and any(math.isclose(value, n) for n in self._numbers)

    def _counts_one(self, about: Words) -> bool:
        """As in "a double room", for a number of rooms."""
        after = (self._words[at + 1 : at + 3] for at, w in enumerate(self._words) if w in _ONE)
        return any(_among(word, about) for some in after for word in some if word not in _GLUE)

    def _abbreviates(self, value: str) -> bool:
        """As "USD" does "US dollars", "GBP" "British pounds", and "fr" does "French"."""
        if not re.fullmatch(r"[A-Z]{2,5}|[a-z]{2}", value):
            return False
        letters = re.compile(".*".join(dict.fromkeys(value.lower())))
        names = [word for word in self._words if not _among(word, (*self._purpose, *_GLUE))]
        if any((one[0] + two[0]).upper() == value[-2:] for one, two in pairwise(names)):
            return True
        return any(letters.match("".join(names[at : at + 2])) for at in range(len(names)))

    def _is_spent(self, name: str, args: Args) -> bool:
        """A numeral that was said once, and that an earlier argument has taken."""
        numeral, earlier = str(args[name]), takewhile(lambda other: other != name, args)
        taken = (words(str(args[other])) for other in earlier)
        is_single = numeral.isdigit() and self._words.count(numeral) == 1
        return is_single and any(numeral in some for some in taken)

    def _is_echo(self, value: Any, args: Args) -> bool:
        """For "write to Priya", a message that is just that, or "Hi Priya"."""
        if not isinstance(value, str):
            return False
        others = [other for other in args.values() if isinstance(other, str) and other != value]
        if all(map(self._has, _content(value))):
            return words(value) == self._words and any(map(self._quoted, others))
        said = {word for word in _content(value) if self._has(word)}
        return bool(said) and any(said == {*_content(other)} for other in others)


def _parts(text: str) -> Words:
    """Words, also those of an identifier."""
    return words(spaced(text))


def _bare(text: str) -> str:
    return re.sub(r"(?<=\d),(?=\d{3})", "", text)


def _content(value: str) -> list[str]:
    """Single letters are left out, as the "T" of a timestamp must be."""
    parts = (word for word in _parts(value) if len(word) > 1 and not word[0].isdigit())
    return [word for word in parts if word not in _GLUE and word not in _OPERATORS]


def _among(word: str, others: Words) -> bool:
    return any(_alike(word, other) for other in others)


def _alike(one: str, other: str) -> bool:
    """Allows for another ending."""
    size = max(3, min(len(one.rstrip("s")), len(other.rstrip("s")), 5))
    return one[:size] == other[:size]
