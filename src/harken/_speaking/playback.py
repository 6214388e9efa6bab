"""Plays one thing at a time, and knows when its own voice is in the room."""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Protocol, runtime_checkable

import numpy as np

from harken._core.clock import Clock
from harken._core.errors import HarkenError
from harken._core.events import Events, Notice
from harken._core.sound import Samples
from harken._speaking.cues import Notes, sound_of
from harken._speaking.own_words import is_from
from harken._speaking.speaker import Speaker

ECHO = 0.25  # seconds for which a room and the devices hold on to a sound
_DIES_AWAY = 0.15  # seconds after which what is left of it no longer passes for speech


class SoundOutput(Protocol):
    async def play(self, samples: Samples, rate: int) -> None: ...


@runtime_checkable
class Deck(Protocol):
    """An output that joins pieces of speech with no gap, and can pause in the middle of one."""

    async def speak(self, pieces: AsyncIterator[Samples], rate: int) -> None: ...

    def pause(self) -> None: ...

    def resume(self) -> None: ...

    def get_ready(self, rate: int) -> None: ...


class Playback:
    def __init__(
        self,
        speaker: Speaker,
        output: SoundOutput,
        events: Events,
        clock: Clock,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_change` is called whenever `busy` may have changed."""
        self.lag = 0.0  # seconds that its voice takes to reach the microphone
        self.unasked = False  # its latest words were an announcement, and no reply
        self._speaker = speaker
        self._output = output
        self._deck = output if isinstance(output, Deck) else None
        self._events = events
        self._clock = clock
        self._on_change = on_change
        self._queue = asyncio.Lock()
        self._speeches: set[asyncio.Task[bool]] = set()
        self._texts: deque[str] = deque(maxlen=2)  # an echo may be of the one before
        self._speaking = False
        self._free = asyncio.Event()  # not paused
        self._free.set()
        self._silent_at = -math.inf
        self._fault = ""

    @property
    def busy(self) -> bool:
        return bool(self._speeches)

    @property
    def can_pause(self) -> bool:
        return self._deck is not None

    def audible(self, at: float) -> bool:
        return at < self._silent_at + self.lag + ECHO

    def outlasted_by(self, ended_at: float) -> bool:
        """Whether a sound went on when its own voice had died away, and so was not that voice."""
        return ended_at > self._silent_at + self.lag + _DIES_AWAY

    def is_saying(self, text: str) -> bool:
        """Whether these words may be part of what it is saying, or has just said."""
        lately = self.busy or self.audible(self._clock.monotonic() - 1)
        return lately and is_from(text, " ".join(self._texts))

    def get_ready(self) -> None:
        if self._deck:
            self._deck.get_ready(self._speaker.rate)

    def hold(self, on: bool) -> None:
        """Pauses the speech and whatever waits behind it, or lets them go on."""
        if not self._deck or on != self._free.is_set():
            return
        if on:
            self._free.clear()
            self._deck.pause()
            self._fall_silent()
        else:
            self._free.set()
            self._deck.resume()
            self._silent_at = math.inf if self._speaking else self._silent_at

    def hush(self) -> bool:
        """False if there was nothing to stop."""
        self._free.set()
        return sum(speech.cancel() for speech in self._speeches) > 0

    async def say(self, text: str, *, verbatim: bool = False, chime: bool = False) -> bool:
        """False if it was cut off. So is a read-back at which the voice or the output failed."""
        speech = asyncio.create_task(self._say(text, verbatim, chime))
        self._speeches.add(speech)
        self._on_change()
        try:
            await asyncio.wait([speech])
        finally:
            speech.cancel()
            self._speeches.discard(speech)
            self._on_change()
        return not speech.cancelled() and (speech.result() or not verbatim)

    async def cue(self, notes: Notes) -> None:
        """It is no speech, so Harken goes on hearing. With no loudspeaker, a reply says so."""
        with suppress(HarkenError):
            await self._output.play(sound_of(notes, self._speaker.rate), self._speaker.rate)

    async def _say(self, text: str, verbatim: bool, chime: bool) -> bool:
        async with self._queue:
            self.unasked = chime
            try:
                if chime:
                    await self._free.wait()
                    await self._output.play(_chime(self._speaker.rate), self._speaker.rate)
                await self._speak(text, verbatim)
                self._fault = ""
            except HarkenError as error:
                if self._fault != str(error):  # once, not for every reply
                    self._fault = str(error)
                    self._events.emit(Notice(self._fault))
            return not self._fault

    async def _speak(self, text: str, verbatim: bool) -> None:
        await self._free.wait()
        if not self.audible(self._clock.monotonic() - 1):
            self._texts.clear()
        self._texts.append(text)
        self._speaking, self._silent_at = True, math.inf
        try:
            if self._deck:
                pieces = self._speaker.stream(text, verbatim=verbatim)
                await self._deck.speak(self._when_free(pieces), self._speaker.rate)
            else:
                async for sound in self._speaker.sounds(text, verbatim=verbatim):
                    await self._output.play(sound, self._speaker.rate)
        finally:
            self._speaking = False
            self._fall_silent()

    async def _when_free(self, sounds: AsyncIterator[Samples]) -> AsyncIterator[Samples]:
        """The pause may have come while the output was still busy with a cue."""
        async for sound in sounds:
            await self._free.wait()
            yield sound

    def _fall_silent(self) -> None:
        self._silent_at = min(self._silent_at, self._clock.monotonic())


def _chime(rate: int) -> Samples:
    """Three rising notes that ring out."""
    time = np.arange(int(0.28 * rate)) / rate
    envelope = 0.4 * np.minimum(time * 200, 1) * np.exp(-time * 14)
    notes = [np.sin(2 * np.pi * hertz * time) * envelope for hertz in (784, 988, 1319)]
    return np.concatenate(notes).astype(np.float32)
