"""The soak's agent, and the ways in which it is spoken to."""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing

import numpy as np
from soak_script import Line

from harken._app import App
from harken._app.agent import Agent
from harken._app.loading import Speech
from harken._audio.files import read_audio
from harken._audio.loudspeaker import Loudspeaker
from harken._audio.microphone import Microphone
from harken._core.sound import FRAME, RATE, Frame, Samples, Trouble
from harken._core.state import State
from harken._dialogue.report import Reporter
from harken._models.cache import ModelCache
from harken._speaking.playback import ECHO

SILENCE = np.zeros(FRAME, np.float32)
USUAL_PAUSE = RATE // FRAME  # frames
LONGEST_PAUSE = 3 * RATE // FRAME  # frames; by then any utterance has ended
UNHEARD = 10  # seconds after live speech
AHEAD = 1.0  # seconds; more than Harken allows for its echo
POLL = 0.005


class Skipping(Loudspeaker):
    """Plays a sound only while the room is live."""

    live = True

    async def play(self, samples: Samples, rate: int) -> None:
        if self.live:
            await super().play(samples, rate)

    async def speak(self, pieces: AsyncIterator[Samples], rate: int) -> None:
        if self.live:
            await super().speak(pieces, rate)
        else:
            async for _ in pieces:  # every sentence is still synthesised
                pass


class Room:
    """The real microphone stays open throughout, but is passed on only while the room is live."""

    def __init__(self, app: App, speech: Speech, model_cache: ModelCache, play: Callable) -> None:
        """`play` starts a file playing into the microphone, and returns its process."""
        self.loudspeaker = Skipping()
        self.agent = Agent(app, speech, model_cache, self.loudspeaker, self._frames)
        self._play = play
        self._queue: asyncio.Queue[Frame | Trouble] = asyncio.Queue(1)
        self._turns: list[dict] = []
        app.host.events.subscribe(Reporter(self._turns.append))

    async def type(self, line: Line) -> list[dict]:
        self._begin(live=False)
        self.agent.type(line.text)
        await until(lambda: self._turns)  # typed words are always answered
        return await self._hurry_to_rest()

    async def feed(self, line: Line) -> list[dict]:
        """As fast as the agent takes the frames."""
        self._begin(live=False)
        await self._inject(SILENCE)  # it notices that its own voice has ended
        self._call(line)
        samples = np.concatenate(list(read_audio(line.sound)))
        for frame in np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME):
            await self._inject(frame)
        for number in range(LONGEST_PAUSE):
            if number < USUAL_PAUSE or not self._answered:
                await self._inject(SILENCE)
        return await self._hurry_to_rest()

    async def speak(self, line: Line) -> list[dict]:
        """Through the sound server, in real time."""
        player = await self.start_speaking(line)
        await until(lambda: player.poll() is not None)
        deadline = time.monotonic() + UNHEARD
        await until(lambda: self._answered or time.monotonic() > deadline)
        await self.rest()
        return self._turns.copy()

    async def start_speaking(self, line: Line):
        pause = 2 * ECHO if self.loudspeaker.live else AHEAD
        self._begin(live=True)
        await asyncio.sleep(pause)
        self._call(line)
        return self._play(line.sound)

    async def rest(self) -> None:
        await until(lambda: not self._busy)

    async def fall_silent(self) -> None:
        """Until the agent is idle, and a moment more."""
        self._begin(live=False)
        while not self.agent.state.at_rest:
            await asyncio.sleep(FRAME / RATE)
            await self._inject(SILENCE)
        await asyncio.sleep(1)

    @property
    def _answered(self) -> bool:
        """A pause after the wake word makes a turn of its own, which is not the request's."""
        return any(turn["heard"] for turn in self._turns)

    @property
    def _busy(self) -> bool:
        agent = self.agent
        return agent.state is State.THINKING or agent.activity in ("working", "speaking")

    def _begin(self, *, live: bool) -> None:
        self._turns.clear()
        self.loudspeaker.live = live
        self.agent.captioned = live  # they are made by the clock

    def _call(self, line: Line) -> None:
        if not line.wakes:
            self.agent.attempt(self.agent.listen)  # as the hotkey does

    async def _hurry_to_rest(self) -> list[dict]:
        await self._inject(SILENCE)
        while self._busy:
            await asyncio.sleep(POLL)
            await self._inject(SILENCE)
        return self._turns.copy()

    async def _inject(self, samples: Samples) -> None:
        """Dated a little ahead, since a reply that was not played has no echo to wait out."""
        await self._queue.put(Frame(samples, time.monotonic() + AHEAD))
        await self._queue.join()

    async def _frames(self, name: str) -> AsyncGenerator[Frame | Trouble, None]:
        passing = asyncio.create_task(self._pass_on(name))
        try:
            while True:
                yield await self._queue.get()
                self._queue.task_done()
        finally:
            passing.cancel()
            await asyncio.wait([passing])

    async def _pass_on(self, name: str) -> None:
        async with aclosing(Microphone(name, self.agent.app.host.clock).frames()) as frames:
            async for item in frames:
                if self.loudspeaker.live or isinstance(item, Trouble):
                    await self._queue.put(item)


async def until(predicate: Callable[[], object]) -> None:
    """With no limit of its own: the caller decides what is a hang."""
    while not predicate():  # noqa: ASYNC110
        await asyncio.sleep(POLL)
