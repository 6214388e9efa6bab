"""A read-back is said whole: in a command or an address, every symbol matters."""

import re
import unicodedata

_NAMES = {
    ".": "dot",
    "-": "dash",
    "/": "slash",
    "\\": "backslash",
    "*": "star",
    "_": "underscore",
    "|": "pipe",
    "@": "at",
    "#": "hash",
    "`": "backtick",
    '"': "quote",
    "'": "quote",
    "(": "open parenthesis",
    ")": "close parenthesis",
    "[": "open bracket",
    "]": "close bracket",
    "{": "open brace",
    "}": "close brace",
    "^": "caret",
}

# Heard as they are: punctuation that ends a word, an apostrophe inside one, the closing question.
_PROSE = r"""(?<=[^\W_]|")[.,:!](?=\s|$) | (?<=[a-z])'(?=[a-z]{1,2}\b) | \?$"""
_SYMBOL = re.compile(rf"(?P<prose>{_PROSE}) | (?P<before>\s?) (?P<symbol>[^\w\s]|_)", re.VERBOSE)


def spell_symbols(text: str) -> str:
    """A space beside a symbol is said too: `rm ~ /tmp` is not `rm ~/tmp`."""

    def name(found: re.Match[str]) -> str:
        symbol = found["symbol"]
        if not symbol:
            return found[0]
        said = _NAMES.get(symbol) or unicodedata.name(symbol, "symbol").lower()
        # A space before the next symbol is said with that one.
        after = re.match(r"\s+[^\W_]", text[found.end() : found.end() + 40])
        before, behind = (
            ("space" if gap and symbol != '"' else "") for gap in (found["before"], after)
        )
        return f" {before} {said} {behind} "

    return " ".join(_SYMBOL.sub(name, text).split())
