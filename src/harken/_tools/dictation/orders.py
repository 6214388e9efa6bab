"""The few phrases that dictation obeys. They have to stand alone, or as a closing sentence."""

from collections.abc import Iterator

from harken._core.call import Call
from harken._core.names import resemblance
from harken._language.templates import wordings
from harken._language.tokens import FILLERS, Words
from harken._toolkit.declaring import read_wording
from harken.plugin import Phrase

_WRITE = "dictation_write"
_SCRATCH = "dictation_scratch"
_LONGEST = 12  # words
_MISHEARD = 80  # of 100


def calls_for(text: str) -> list[Call]:
    wording = read_wording(__package__)["while_dictating"]
    orders = {row: tool for tool, templates in wording.items() for row in wordings(*templates)}
    phrase, calls = Phrase.of(text).without(FILLERS), list[Call]()
    while order := next(_closing(phrase, orders), None):
        start, tool = order
        calls.insert(0, Call(tool))
        phrase = phrase[:start]
    if not calls:
        return [Call(_WRITE, {"text": text})]
    while phrase.words and calls[:1] == [Call(_SCRATCH)]:  # what it is about was never typed
        ends = (at for at in reversed(range(1, len(phrase))) if set(phrase.gap(at)) & set(".?!"))
        phrase, calls = phrase[: next(ends, 0)], calls[1:]
    return ([Call(_WRITE, {"text": phrase.exact})] if phrase.words else []) + calls


def _closing(phrase: Phrase, orders: dict[Words, str]) -> Iterator[tuple[int, str]]:
    for start in range(max(0, len(phrase) - _LONGEST), len(phrase)):
        said = phrase.words[start:]
        twice = phrase.words[:start][-len(said) :] == said
        said = tuple(map(_mended, said))
        if said in orders and (not start or twice or set(phrase.gap(start)) & set(".?!,")):
            yield start, orders[said]


def _mended(word: str) -> str:
    """The recogniser often misspells the one word without which dictation cannot be left."""
    return (
        "dictation" if word != "dictating" and resemblance(word, "dictation") >= _MISHEARD else word
    )
