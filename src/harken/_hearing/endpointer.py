"""Where speech starts and ends. It is fed numbers, and has no clock, model or I/O."""

import math
from enum import Enum, auto

from harken._hearing.chatter import Chatter

MAX_SECONDS = 25  # with its pre-roll and pause, an utterance fits Whisper's 30 s

_SHORTEST = 0.06  # seconds of speech; a click is shorter, a clipped "no" is longer
_LULL = 0.09
_REST = 0.3
_GAP = 0.5  # in talk that was dismissed, a shorter silence is still the same sentence
_RELEASE = 0.7  # of the threshold: once it has begun, speech may be less sure
_FADED_DB = 35  # under the loudest frame; the detector lingers after a word has died away
_NEARER_DB = 5  # over the chatter's peaks: another, nearer voice
_SYLLABLE_DB = 12  # under the loudest frame; a sentence has a syllable this loud every so often
_SOFT = 0.3  # seconds for which a nearer voice may sink into the chatter


class Cue(Enum):
    BEGAN = auto()
    OVERTOOK = auto()  # it began over other talk; what went before is not part of it
    LULL = auto()  # perhaps the end: worth recognising
    REST = auto()  # the last word has surely died away
    PAUSE = auto()  # the end, unless the sentence is hanging
    OVER = auto()  # the end, even so
    RESUMED = auto()
    TOO_LONG = auto()  # nothing more comes until the speech has ended


class Endpointer:
    def __init__(
        self, threshold: float, pause: float, hanging: float, longest: float = MAX_SECONDS
    ) -> None:
        self._longest = longest
        self._threshold = threshold
        self._pause = pause
        self._marks = [
            (_LULL, Cue.LULL),
            (min(_REST, pause), Cue.REST),
            (pause, Cue.PAUSE),
            (max(pause, hanging), Cue.OVER),
        ]
        self._chatter = Chatter()
        self.reset()

    def reset(self) -> None:
        self.silence = 0.0  # seconds since the last speech
        self.surest = 0.0  # the highest probability in this utterance
        self._speech = 0.0
        self._length = 0.0
        self._loudest = -100.0
        self._levels: list[float] = []  # of its speech
        self._behind = math.inf  # the chatter's peak when it began
        self._sunk = 0.0  # seconds since it last rose from that
        self._passed = 0  # marks, in this silence
        self._too_long = False
        self._dismissed = False

    @property
    def in_utterance(self) -> bool:
        return self._speech >= _SHORTEST and not self._dismissed

    def dismiss(self) -> None:
        """This is for someone else. The next cue comes after a gap, or for a nearer voice."""
        self._dismissed, self._too_long = self._speech > 0, False
        self._chatter.hear(self._levels)

    def feed(
        self, seconds: float, probability: float, level_db: float, *, claimed: bool = True
    ) -> list[Cue]:
        """Until speech is `claimed`, as being for Harken, a nearer voice takes its place."""
        if not self.in_utterance:  # talk that is heeded, as during a ring, is still there
            self._chatter.tick(seconds)
        needed = self._threshold * (_RELEASE if self._speech else 1)
        speech = probability >= needed and level_db > self._loudest - _FADED_DB
        overtakes = speech and (self._dismissed or not claimed) and self._overtakes(level_db)
        if overtakes:
            self.reset()
            self._speech, self._behind = _SHORTEST, self._chatter.peak_db
        elif self._dismissed:
            self._overhear(seconds, level_db if speech else None)
            return []
        if not speech or self._has_sunk(seconds, level_db):
            return self._on_silence(seconds) if self._speech else []
        if not self._speech:
            self._behind = self._chatter.peak_db
        self._levels.append(level_db)
        self._loudest = max(self._loudest, level_db)
        self.surest = max(self.surest, probability)
        return ([Cue.OVERTOOK] if overtakes else []) + self._on_speech(seconds)

    def _overtakes(self, level_db: float) -> bool:
        bar = self._chatter.peak_db + _NEARER_DB
        beneath = self._dismissed or (self._length > _GAP and self._loudest < bar)
        return beneath and level_db >= bar

    def _overhear(self, seconds: float, level_db: float | None) -> None:
        self.silence = self.silence + seconds if level_db is None else 0.0
        if level_db is not None:
            self._chatter.hear([level_db])
        elif self.silence >= _GAP:
            self.reset()

    def _has_sunk(self, seconds: float, level_db: float) -> bool:
        """Beside a television the detector never hears an end, so the level has to tell."""
        nearer = self._loudest >= self._behind + _NEARER_DB
        bar = min(self._behind + _NEARER_DB / 2, self._loudest - _SYLLABLE_DB)
        self._sunk = self._sunk + seconds if nearer and level_db < bar else 0.0
        return self._sunk > 0 and (self._sunk > _SOFT or self._passed > 0)

    def _on_speech(self, seconds: float) -> list[Cue]:
        began, resumed = not self.in_utterance, self._passed > 0
        self._speech += seconds
        self._length += self.silence + seconds
        self.silence, self._passed = 0.0, 0
        if self._too_long:
            self._levels.clear()
        if self._too_long or not self.in_utterance:
            return []
        if self._length > self._longest:
            self._too_long = True
            return [Cue.TOO_LONG]
        return [Cue.BEGAN] if began else [Cue.RESUMED] if resumed else []

    def _on_silence(self, seconds: float) -> list[Cue]:
        self.silence += seconds
        if self._too_long or not self.in_utterance:
            if self.silence >= (self._pause if self._too_long else _LULL):
                self.reset()
            return []
        cues = [cue for mark, cue in self._marks[self._passed :] if self.silence >= mark]
        self._passed += len(cues)
        if Cue.OVER in cues:
            self.reset()
        return cues
