"""Which speech is meant for Harken, as a state machine. It is given the time, and does no I/O.

ASLEEP ── a reply ends ───────────────► FOLLOWING ─┐
  any ─── the hotkey, or a question ──► ASKED ─────┼─ its time runs out ─► ASLEEP
  any ─── the wake word alone ────────► CALLED ────┘
"""

from enum import Enum, Flag, auto

LISTEN_SECONDS = 8  # that it waits for a request to begin
FOLLOW_UP_SECONDS = 6  # after a reply, in which "and tomorrow?" needs no wake word
_FOLLOW_UP_LASTS = 5  # seconds that one may take, with its pause


class Mode(Enum):
    ASLEEP = auto()
    FOLLOWING = auto()  # words that lean on the last reply are meant for it
    ASKED = auto()  # the next words are a request, whoever says them
    CALLED = auto()  # they are, in a voice that may wake it


class Activity(Flag):
    """What else Harken is doing, which limits what speech may ask."""

    NONE = 0
    RINGING = auto()
    WORKING = auto()
    SPEAKING = auto()  # its own voice may be in the microphone
    DICTATING = auto()


class Admit(Enum):
    ANYTHING = auto()
    INTERRUPTIONS = auto()  # stop, snooze and the like
    FOLLOW_UPS = auto()
    STOP = auto()
    NOTHING = auto()


class Attention:
    """Others read its fields, and only its own methods change them."""

    def __init__(self, *, wake_word: bool = False, always: bool = False) -> None:
        """With `always`, every word is a request, as in a recording."""
        self.wake_word = wake_word
        self.undisturbed = False  # what comes up unasked is only shown, as during a call
        self.hearing = False  # frames are coming from the microphone
        self.mode = Mode.ASLEEP
        self.now = Activity.NONE
        self.overlap = Activity.NONE  # all that went on during the utterance under way
        self.woken = False  # that utterance opened with the wake word
        self._always = always
        self._seconds = 0.0  # until it falls asleep
        self._grace = 0.0  # seconds left for a follow-up that began in time

    @property
    def listening(self) -> bool:
        return self.mode in (Mode.ASKED, Mode.CALLED)

    @property
    def expecting(self) -> bool:
        """Whether the next words are a request, with no wake word."""
        return (self._always or self.listening) and not self._is_drowned

    @property
    def heeding(self) -> bool:
        """Whether speech without the wake word could matter."""
        return self.admit(woke=False) is not Admit.NOTHING

    @property
    def alert(self) -> bool:
        """Whether any speech could matter. If not, none is even detected."""
        return self.expecting or self.wake_word or bool(self.overlap)

    @property
    def rang(self) -> bool:
        return Activity.RINGING in self.overlap

    @property
    def spoke(self) -> bool:
        return Activity.SPEAKING in self.overlap

    @property
    def _is_drowned(self) -> bool:
        """Whether speech may be Harken's own voice, or words to be typed."""
        return self.spoke or Activity.DICTATING in self.now

    def takes_down(self, *, in_phrase: bool) -> bool:
        """Whether speech is dictation. Harken's own voice is not, nor is "snooze" to a ring."""
        return Activity.DICTATING in self.now and not self.spoke and (in_phrase or not self.rang)

    def admit(self, *, woke: bool) -> Admit:
        """Speech over Harken's own voice may be that voice, so it can only make Harken quiet."""
        if self.expecting or (woke and self.wake_word and not self._is_drowned):
            return Admit.ANYTHING
        if self.rang:
            return Admit.INTERRUPTIONS
        if self.overlap:
            return Admit.STOP
        following = self.mode is Mode.FOLLOWING or self._grace > 0
        return Admit.FOLLOW_UPS if self.wake_word and following else Admit.NOTHING

    def admit_stranger(self, *, woke: bool) -> Admit:
        """For a voice that may not wake Harken. It may still make it quiet."""
        usual = self.admit(woke=woke)
        if usual is Admit.NOTHING or (self.expecting and self.mode is not Mode.CALLED):
            return usual
        return Admit.INTERRUPTIONS if self.rang else Admit.STOP

    def configure(self, *, wake_word: bool, undisturbed: bool) -> None:
        self.wake_word, self.undisturbed = wake_word, undisturbed

    def observe(self, activity: Activity, on: bool) -> None:
        self.now = self.now | activity if on else self.now & ~activity

    def expect(self, *, by_wake_word: bool = False) -> None:
        """The next words are a request, if they begin soon enough."""
        self._enter(Mode.CALLED if by_wake_word else Mode.ASKED, LISTEN_SECONDS)

    def stop_expecting(self) -> None:
        if self.listening:
            self._enter(Mode.ASLEEP)

    def allow_follow_ups(self) -> None:
        if not self.listening:
            self._enter(Mode.FOLLOWING, FOLLOW_UP_SECONDS)

    def wake(self) -> None:
        """The speech under way opened with the wake word."""
        self.woken = self.admit(woke=True) is Admit.ANYTHING

    def end_utterance(self) -> None:
        self.woken = False

    def forget_own_voice(self) -> None:
        self.overlap &= ~Activity.SPEAKING

    def lose_frames(self) -> None:
        """Only frames count a follow-up's time down, so that ends with them."""
        self.hearing = False
        if self.mode is Mode.FOLLOWING:
            self._enter(Mode.ASLEEP)

    def tick(self, seconds: float, *, in_utterance: bool) -> None:
        """A frame of this length has come."""
        self.hearing = True
        if Activity.DICTATING in self.now:
            self._enter(Mode.ASLEEP)
            self._grace = 0
        if not in_utterance:
            self.overlap, self.woken = Activity.NONE, False
        self.overlap |= self.now & ~Activity.DICTATING
        # A request may take its time. Talk does not prolong a follow-up, as a television would.
        if Activity.SPEAKING not in self.now and not (in_utterance and self.listening):
            self._count_down(seconds)
        if in_utterance:
            self._grace = max(0, self._grace - seconds)
        else:
            self._grace = _FOLLOW_UP_LASTS if self.mode is Mode.FOLLOWING else 0

    def wait_through(self, seconds: float) -> None:
        """Counts speech that has ended. Otherwise talk that is refused would keep it listening."""
        if self.listening:
            self._count_down(seconds)

    def _count_down(self, seconds: float) -> None:
        self._seconds -= seconds
        if self._seconds <= 0:
            self._enter(Mode.ASLEEP)

    def _enter(self, mode: Mode, seconds: float = 0) -> None:
        self.mode, self._seconds = mode, seconds
