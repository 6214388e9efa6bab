"""The kinds of value that any sentence can hold."""

from collections.abc import Mapping

from harken._core.slot import Slot
from harken._language.numbers import read_number, read_ordinal
from harken._language.time.lengths import read_duration, read_implied_length, seconds_in
from harken._language.tokens import Phrase, word_set

_ROUGHLY = word_set("about around like maybe exactly roughly just")


def _number(phrase: Phrase) -> int | float | None:
    number = read_number(phrase.words)
    if number is None:
        return None
    return int(number) if number.denominator == 1 else float(number)


def _duration(phrase: Phrase) -> int | None:
    """One below zero is read too, so that the tool refuses it and no other tool takes it."""
    first, rest = phrase.words[0], phrase.words[1:]
    if first in ("minus", "negative") and (seconds := read_duration(rest)):
        return -seconds
    if first == "next" and rest:
        return seconds_in(read_implied_length(rest))
    return read_duration(rest if first in _ROUGHLY else phrase.words)


def _percent(phrase: Phrase) -> int | None:
    for unit in (("percent",), ("per", "cent")):
        if phrase.words[-len(unit) :] == unit:
            phrase = phrase[: -len(unit)]
    number = _number(phrase)
    return number if isinstance(number, int) else None


COMMON_SLOTS: Mapping[str, Slot] = {
    "earlier": Slot(lambda phrase: None, longest=1),  # only a pronoun can stand for it
    "duration": Slot(_duration),
    "number": Slot(_number),
    "ordinal": Slot(lambda phrase: read_ordinal(phrase.words), longest=3),
    "percent": Slot(_percent, longest=6),
    "text": Slot(lambda phrase: phrase.text, free=True, longest=1000),
}
