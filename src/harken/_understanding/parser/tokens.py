"""A request and its context, as the encoder takes them."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from harken._language.tokens import Phrase, name_words
from harken._understanding.parser.vocabulary import Vocabulary

MOST_WORDS = 120
POSITIONS = 512
SHORT = 5  # words; the app in front bears only on a request as short as "go back"
ANSWERED = "answer"  # in place of a tool's name, after a general question

_CONTEXT_WORDS = 4
_QUOTES = '"`\u201c\u201d'


class Gap(IntEnum):
    """What stands before a word. It is a mark on the word, which is cheaper than a token."""

    SPACE = 0
    NOTHING = 1
    SYMBOL = 2
    COMMA = 3
    STOP = 4
    QUESTION = 5
    COLON = 6


class Case(IntEnum):
    LOWER = 0
    TITLE = 1
    UPPER = 2


class Segment(IntEnum):
    REQUEST = 0
    QUOTED = 1
    INSIDE_A_WORD = 2
    LAST_TOOL = 3
    ASKING_TOOL = 4
    APP = 5


_PAUSES = {"?": Gap.QUESTION, ".!;\n": Gap.STOP, ":-\u2013\u2014": Gap.COLON, ",": Gap.COMMA}


@dataclass(frozen=True)
class Setting:
    """What the parser is told of the conversation."""

    tool: str = ""  # that the last turn called, without its connection's name
    asking: bool = False  # its read-back or question is open
    app: str = ""  # in front
    source: str = ""  # the connection of that tool


@dataclass(frozen=True)
class Tokens:
    pieces: list[int]
    marks: list[tuple[Gap, Case, Segment]]  # for each piece
    firsts: list[int]  # for each word of the request, the place of its first piece


def tokens_of(phrase: Phrase, setting: Setting, vocabulary: Vocabulary) -> Tokens:
    """The context comes last, so that the request's words keep their positions."""
    tokens = Tokens([vocabulary.first], [(Gap.SPACE, Case.LOWER, Segment.REQUEST)], [])
    quoted = False
    for at, word in enumerate(phrase.words):
        gap, pieces = phrase.gap(at), vocabulary.pieces(word)
        quoted ^= _quotation_marks(gap) % 2 == 1
        case = _case(phrase[at : at + 1].text)
        tokens.firsts.append(len(tokens.pieces))
        tokens.pieces.extend(pieces)
        tokens.marks.append((_gap(gap or (" " if at == 0 else "")), case, Segment(quoted)))
        tokens.marks.extend([(Gap.SPACE, Case.LOWER, Segment.INSIDE_A_WORD)] * (len(pieces) - 1))
    ending = phrase.rest[len(phrase.text) :]
    tokens.pieces.append(vocabulary.last)
    tokens.marks.append((_gap(f"{ending} "), Case.LOWER, Segment.REQUEST))
    tool_part = Segment.ASKING_TOOL if setting.asking else Segment.LAST_TOOL
    app = setting.app if len(phrase) <= SHORT else ""
    for name, part in ((setting.tool, tool_part), (app, Segment.APP)):
        for word in name_words(name)[:_CONTEXT_WORDS]:
            tokens.pieces.extend(vocabulary.pieces(word))
            tokens.marks.extend([(Gap.SPACE, Case.LOWER, part)] * len(vocabulary.pieces(word)))
    return tokens


@lru_cache(maxsize=20_000)
def _quotation_marks(gap: str) -> int:
    """An apostrophe inside a word is in no gap, so a single one beside a space quotes too."""
    return sum(map(gap.count, _QUOTES)) + len(re.findall(r"(?:^|\s)'|'(?:\W|$)", gap))


@lru_cache(maxsize=1024)
def _gap(gap: str) -> Gap:
    if not gap:
        return Gap.NOTHING
    if not any(map(str.isspace, gap)):
        return Gap.SYMBOL
    for marks, pause in _PAUSES.items():
        if any(mark in gap for mark in marks):
            return pause
    return Gap.SYMBOL if gap.strip(f" '{_QUOTES}") else Gap.SPACE


def _case(written: str) -> Case:
    if not written[:1].isupper():
        return Case.LOWER
    return Case.UPPER if len(written) > 1 and written.isupper() else Case.TITLE
