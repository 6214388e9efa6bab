"""Scripted speech on a simulated clock, through the real listener and voice loop.

A frame's samples are the number of the words that it stands for, so no model is needed.
"""

import asyncio

import numpy as np

from harken._core.sound import FRAME, RATE, Frame, Trouble
from harken._hearing.listener import Listener
from harken._hearing.phrases import Phrases
from harken._hearing.recogniser import Recognition
from harken._hearing.transcriber import Transcriber
from harken._listening.announcer import Announcer
from harken._listening.attention import Attention
from harken._listening.dictation import DictationSession
from harken._listening.replies import Replies
from harken._listening.voice_loop import VoiceLoop
from harken._speaking.playback import Playback
from tests.bed import until

BASE = 1000


class Script:
    """Both the detector and the recogniser."""

    def __init__(self):
        self.pieces = []
        self.likelier = {}  # text: its score, where the sound would favour it
        self.recognised = self.openings = 0
        self.sure = True

    def probability(self, samples):
        return (1 if self.sure else 0.9) * (samples[0] > 0)

    def reset(self):
        pass

    def recognise(self, samples, vocabulary, careful):
        self.recognised += 1
        return Recognition(self.words_in(samples), self.score, self.sure)

    def opening(self, samples, phrase):
        self.openings += 1
        return self.words_in(samples)

    def words_in(self, samples):
        numbers = dict.fromkeys(round(x * 4096) - BASE for x in samples[::FRAME] if x > 0)
        return " ".join(self.pieces[number] for number in numbers)

    def take_down(self, samples, vocabulary, before):
        self.prompt = vocabulary, before
        return self.recognise(samples, vocabulary, careful=True)

    def score(self, texts):
        return [0, *(self.likelier.get(text, -20) for text in texts[1:])]


class Stage:
    """Both the speaker and the loudspeaker. A sound lasts until `finish`."""

    rate = RATE

    def __init__(self):
        self.said = []
        self.hold = False
        self.finish = asyncio.Event()

    async def sounds(self, text, *, verbatim=False):
        self.said.append(text)
        yield np.zeros(1, np.float32)

    async def play(self, samples, rate):
        if self.hold and len(samples) == 1:
            await self.finish.wait()


class Deck(Stage):
    """A stage whose speech can be paused. `told` is what became of each reply."""

    stream = Stage.sounds

    def __init__(self):
        super().__init__()
        self.hold = True
        self.told = []

    async def speak(self, pieces, rate):
        try:
            async for _ in pieces:
                await self.finish.wait()
        except asyncio.CancelledError:
            self.told.append("cut off")
            raise
        self.finish.clear()
        self.told.append("ended")

    def pause(self):
        self.told.append("paused")

    def resume(self):
        self.told.append("resumed")

    def get_ready(self, rate):
        pass


class Room:
    def __init__(
        self,
        chat,
        *,
        detector=None,
        recogniser=None,
        stage=None,
        second=None,
        opening=None,
        **attention,
    ):
        host = chat.app.host
        self.chat, self.script, self.stage = chat, Script(), stage or Stage()
        opening = opening or (None if recogniser else self.script.opening)
        transcriber = Transcriber(recogniser or self.script, host.settings, second, opening)
        self.listener = Listener(
            detector or self.script, transcriber, chat.talk, host.settings.hearing, host.events
        )
        self.playback = Playback(self.stage, self.stage, host.events, host.clock)
        (scribe,) = filter(None, (family.scribe() for family in chat.app.families))
        phrases = Phrases(detector or self.script, host.settings.hearing)
        idle = host.settings.dictation.idle_seconds
        attention = Attention(**attention)
        replies = Replies(chat.talk, attention, self.playback)
        dictation = DictationSession(phrases, transcriber, scribe, chat.talk, replies, idle)
        self.loop = VoiceLoop(
            self.listener, chat.talk, attention, self.playback, replies, dictation
        )
        host.events.subscribe(Announcer(self.loop, chat.talk, self.playback))

    async def hear(self, *parts, seconds=0.4):
        """Words are spoken, and a number is so many seconds of silence."""
        for part in parts:
            if isinstance(part, str):
                self.script.pieces.append(part)
                level, length = (BASE + len(self.script.pieces) - 1) / 4096, seconds
            else:
                level, length = 0, part
            await self.play(np.full(max(1, round(length * RATE / FRAME)) * FRAME, level, "f4"))

    async def play(self, samples):
        clock = self.chat.clock
        for frame in samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME):
            clock.advance(FRAME / RATE)
            await self.loop.feed(Frame(frame, clock.monotonic()))
            await self.settle()

    async def unplug(self):
        await self.loop.feed(Trouble("The microphone is gone."))
        await self.settle()

    async def settle(self):
        await self.listener.settled()
        if not self.stage.hold:
            await self.loop.settled()
        for _ in range(20 if self.stage.hold else 2):
            await asyncio.sleep(0)
        if self.stage.hold and self.chat.talk.working:  # a tool's thread takes real time
            await until(lambda: not self.chat.talk.working)
            await self.settle()

    @property
    def heard(self):
        return [turn["heard"] for turn in self.chat.turns]
