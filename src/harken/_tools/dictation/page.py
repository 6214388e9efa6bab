"""What one dictation has written, phrase by phrase. It does no I/O."""

import uuid
from dataclasses import dataclass, field

from harken._platform.desktop import Window
from harken._tools.dictation.prose import Insertion


@dataclass(frozen=True)
class Piece:
    insertion: Insertion
    replaced: str  # the mark that it took off the piece before
    id: str = field(default_factory=lambda: uuid.uuid4().hex)


@dataclass
class DictatedText:
    window: Window | None = None
    before: str = ""  # the text before the cursor, as far as that is known
    text: str = ""  # all that was dictated
    readable: bool = True  # until the field is found not to tell what it holds
    pieces: list[Piece] = field(default_factory=list)  # those that can still be taken back

    @property
    def guess(self) -> str:
        return self.pieces[-1].insertion.guess if self.pieces else ""

    def see(self, held: str | None) -> None:
        """Takes in what the field holds. After the owner's own edits, it goes on from the end."""
        if held is None:
            self.readable = False
        elif len(held) != len(self.before):
            self.before, self.pieces = held, []

    def add(self, insertion: Insertion) -> Piece:
        piece = Piece(insertion, self.guess if insertion.joins else "")
        afresh = self.text[-1:].strip() and not self.before  # the last message has been sent
        gap = "\n" if afresh else ""
        self.text = self.text.removesuffix(piece.replaced) + gap + insertion.text
        self.before = self.before.removesuffix(piece.replaced) + insertion.text
        self.pieces.append(piece)
        return piece

    def drop(self) -> None:
        piece = self.pieces.pop()
        self.text = self.text.removesuffix(piece.insertion.text) + piece.replaced
        self.before = self.before.removesuffix(piece.insertion.text) + piece.replaced
