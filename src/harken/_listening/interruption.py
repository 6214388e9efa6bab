"""When speech over Harken's voice pauses it, and when it goes on. It has no clock or I/O."""

from dataclasses import dataclass

LONGEST_HOLD = 10.0  # seconds; whoever talks for longer is not talking to Harken
TOLERANCE = 3.0  # seconds of pauses in vain
FORGIVEN = 0.1  # of a second, in each second


@dataclass
class Interruption:
    """Pauses in vain run up a debt, and while that is high nothing pauses the voice.

    So a television, or a canceller that fails, can take only a tenth of the time.
    """

    holding: bool = False  # the voice is to be silent

    _held: float = 0
    _debt: float = 0
    _least: float = 1  # what a pause in vain costs; it doubles, so that every reply gets to its end
    _echo: bool = False

    @property
    def armed(self) -> bool:
        return self._debt < TOLERANCE

    def feed(self, seconds: float, *, saying: bool, speech: bool, in_utterance: bool) -> None:
        """`saying` is whether Harken has something to say, even if that is paused."""
        if not saying:
            self._least = 1
        if not self.holding:
            self._debt = max(0, self._debt - FORGIVEN * seconds)
            if saying and speech and in_utterance and self.armed:
                self.holding, self._held, self._echo = True, 0, False
            return
        self._held += seconds
        if not saying:
            self.holding = False
        elif not in_utterance or self._held >= LONGEST_HOLD:
            self.holding = False
            self._debt += max(self._least, self._held, 2 * TOLERANCE * self._echo)
            self._least = min(2 * self._least, LONGEST_HOLD)

    def was_echo(self) -> None:
        """It paused for its own words, and would only do so again."""
        self._echo = True

    def was_meant(self) -> None:
        self.holding, self._debt, self._least = False, 0, 1
