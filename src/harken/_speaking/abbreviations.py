"""Abbreviations: what they stand for, and which full stops belong to one."""

import re

_MONTHS = "January February March April May June July August September October November December"
MONTHS = _MONTHS.split()

_IN_FULL = {
    "Dr": "Doctor",
    "Mr": "Mister",
    "Mrs": "Missus",
    "Ms": "Miz",
    "Prof": "Professor",
    "Capt": "Captain",
    "Rev": "Reverend",
    "Jr": "Junior",
    "Sr": "Senior",
    "St": "Street",
    "Mt": "Mount",
    "Ave": "Avenue",
    "Rd": "Road",
    "Blvd": "Boulevard",
    "Dept": "Department",
    "Inc": "Incorporated",
    "Ltd": "Limited",
    "Corp": "Corporation",
    "Fig": "Figure",
    "Sept": "September",
    "approx": "approximately",
    "cf": "compare",
    "e.g": "for example",
    "i.e": "that is",
    "etc": "et cetera",
    "vs": "versus",
} | {month[:3]: month for month in MONTHS if len(month) > 4}
_IN_FULL |= {short.capitalize(): full for short, full in _IN_FULL.items() if short.islower()}

_SHORT = re.compile(rf"\b({'|'.join(map(re.escape, _IN_FULL))})\.(?!\w)")
_SAINT = re.compile(r"\bSt\.? (?=[A-Z])")
_NUMBER_SIGN = re.compile(r"\bNo\. ?(?=\d)|(?<!\w)#(?=\d)")
_INITIALS = re.compile(r"(?<![\w.'\u2019°])(?:(?:[A-Z]\.){2,8}|[A-Z]\.(?= [A-Z]))")
_DOTTED = re.compile(r"(?:^|[^\w'\u2019°])(?:[A-Z]|(?:[A-Za-z]{1,2}\.)+[A-Za-z])\.$")


def ends_in_abbreviation(word: str, following: str) -> bool:
    """Whether the word's last full stop is its own. `following` is the next word's first sign."""
    word = word[-16:]
    short = _SHORT.search(word)
    if short and short.end() == len(word):
        return True
    return bool(_DOTTED.search(word)) or (word.endswith("No.") and following.isdigit())


def in_full(text: str) -> str:
    """Leaves no full stop but a sentence's, since the voice pauses at each."""
    text = _NUMBER_SIGN.sub("number ", _SAINT.sub("Saint ", text))
    text = _SHORT.sub(
        lambda short: _IN_FULL[short[1]] + ("." if short.end() == len(text) else ""), text
    )
    # With spaces between the letters, the voice would take an A for the article.
    return _INITIALS.sub(lambda initials: initials[0][:-1].replace(".", "-"), text)
