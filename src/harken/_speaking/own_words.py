"""Whether a transcript may be Harken's own words, come back through the microphone."""

from rapidfuzz import fuzz

from harken._language.tokens import words

_RUN = 3  # words
_CUT_SHORT = 5  # letters from which the end may be missing; "stop" is no echo of "stopped"
_ALIKE = 80  # percent; an echo is seldom heard word for word


def is_from(heard: str, said: str) -> bool:
    """Also if it only opens with them, since somebody else may have spoken next."""
    found, own = words(heard), " ".join(words(said))
    opening = " ".join(found[:_RUN])
    whole_word = " " if len(opening) < _CUT_SHORT else ""
    if f" {opening}{whole_word}" in f" {own} ":
        return True
    text = " ".join(found)
    likeness = fuzz.partial_ratio if len(text) <= len(own) else fuzz.ratio
    return len(found) >= _RUN and likeness(text, own) >= _ALIKE
