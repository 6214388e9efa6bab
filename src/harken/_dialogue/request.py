"""What goes into a turn, and what comes out."""

from dataclasses import dataclass

from harken._acting.confirmation import Means

MAX_REQUEST = 2_000  # characters


@dataclass(frozen=True)
class Request:
    text: str
    means: Means
    began_at: float
    ended_at: float

    @classmethod
    def typed(cls, text: str, at: float) -> "Request":
        # Bytes that were not text arrive from a terminal as lone surrogates.
        return cls(text.encode(errors="replace").decode().strip(), Means.KEYED, at, at)


@dataclass(frozen=True)
class Reply:
    text: str
    asks: bool = False  # it expects an answer, with no wake word
    verbatim: bool = False  # a read-back: every symbol in it is to be said
    spoken: bool = False  # it was said as it came
    after_wake_word: bool = False  # it answers a bare wake word
