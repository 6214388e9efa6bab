"""Which of a language model's words may be said aloud."""

import re

from harken._language.tokens import words

_DEEDS = (
    "added|booked|called|cancell?ed|changed|closed|created|deleted|done|e-?mailed|forwarded|made|"
    "moved|muted|noted|opened|ordered|paid|paused|posted|removed|run|saved|scheduled|sent|set|"
    "started|stopped|transferred|turned|locked|unlocked|updated|written"
)
_CLAIM = re.compile(
    rf"\bI(?:['\u2019]ve| have| had)?"
    rf"(?: (?:just|now|already|also|successfully|gone ahead and))* (?:{_DEEDS})\b"
    r"|\bI(?:['\u2019]ll| will) (?:add|remind|send|set|open|turn|start|wake|save|delete|call)\b"
    rf"|\b(?:your (?:\w+ ){{1,2}}(?:is|are|was|were)|(?:is|are) now) (?:on|off|{_DEEDS})\b"
    rf"|^\W*(?:the )?(?:timer|alarm|reminder|task)s? (?:is |are )?(?:{_DEEDS})\b"
    rf"|^\W*(?:(?:okay|ok|sure|all|it['\u2019]s|that['\u2019]s)\W+)*(?:{_DEEDS})(?: it| that)?\W*$"
    rf"|\b(?:your|the) (?:\w+ ){{1,3}}(?:has|have) (?:now )?been (?:successfully )?(?:{_DEEDS})\b",
    re.IGNORECASE,
)
_DISCLAIMER = re.compile(
    r"\b(?:as|I(?: am|['\u2019]m)(?: just| only)?) an? "
    r"(?:AI|artificial|(?:large )?language model)\b.*\b(?:not|no|cannot|unable|\w+n['\u2019]t)\b",
    re.IGNORECASE,
)
_NOT_WORDS = re.compile(r"""[{}]|```|</?[\w|]+[^<>]*>|^\W*\[|"\w+"\s*:""")


def is_speech(text: str) -> bool:
    """Not JSON, code or markup, and not empty."""
    return bool(words(text)) and not _NOT_WORDS.search(text)


def disclaims(sentence: str) -> bool:
    """A model's long way of saying that it does not know."""
    return bool(_DISCLAIMER.search(sentence))


def claims_a_deed(sentence: str) -> bool:
    """Only a tool's result may say that something was done."""
    return bool(_CLAIM.search(sentence))
