"""Grammar commands, typed and spoken, alone and while a job keeps the language model busy.

    python benchmarks/jobs.py [--rounds N]

It exits 1 if a median is over 1.5 times its usual value, or if the job made no headway.
"""

import argparse
import asyncio
import os
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from sandbox import sandbox

from harken._app import App
from harken._audio.files import read_audio, write_wav
from harken._background.runner import Runner
from harken._core.call import Call
from harken._core.events import CallStarted, Event, Heard, Synthesised
from harken._core.paths import Paths
from harken._core.script import Script
from harken._dialogue.request import Request
from harken._dialogue.turn import Turn
from harken._jobs.jobs import MOST_STEPS
from harken._listening.attention import Attention
from harken._listening.recording import hear_recording
from harken._models.cache import ModelCache

# They touch only Harken's own store, so nothing happens on the real desktop.
COMMANDS = (
    "What time is it?",
    "Set a timer for five minutes.",
    "What's the date?",
    "Cancel all timers.",
)
TEXT = (
    "On day {0} the crew surveyed the north pier, found {0} rotten planks, and ordered oak from "
    "the yard. The tide kept them off the slipway until noon, so the winch was greased instead."
)
GAP = 1.5  # seconds between commands, so that each one finds the model at work again
LIMIT = 1.5


class Bench:
    """It is also the job's herald, and never finds a quiet moment."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._kind = ""
        self._ended: dict[str, float] = {}
        self._times: dict[tuple[str, str, str], float] = {}
        app.host.events.subscribe(self._note)

    def is_quiet(self, *, to_ask: bool = False) -> bool:
        return False

    async def prepare(self, model_cache: ModelCache, folder: Path) -> None:
        app = self.app
        speech = await app.load_speech(model_cache)
        await app.warm_up()
        self._talk = app.conversation(speech.speaker)
        self._loop = app.voice_loop(speech, self._talk, Attention(always=True), None)
        self.runner = Runner(app.host, self._talk, self, app.job_conversation)
        self._clips = [folder / f"{number}.wav" for number in range(len(COMMANDS))]
        rate = speech.speaker.rate
        for text, path in zip(COMMANDS, self._clips, strict=True):
            samples = np.concatenate([piece async for piece in speech.speaker.sounds(text)])
            write_wav(path, np.pad(samples * 0.5, (rate // 4, 0)), rate)

    async def measure(self, rounds: int) -> dict[str, list[float]]:
        """Milliseconds from the end of each request to its first call, and to its first sound."""
        clock, self._times = self.app.host.clock, {}
        for text, clip in [*zip(COMMANDS, self._clips, strict=True)] * rounds:
            await asyncio.sleep(GAP)
            self._kind = "typed"
            await Turn(self._talk).finish(Request.typed(text, clock.monotonic()))
            await asyncio.sleep(GAP)
            self._kind = "spoken"
            await hear_recording(read_audio(clip), self._loop, clock, realtime=True)
        found = defaultdict(list)
        for (kind, stage, turn), at in self._times.items():
            found[f"{kind}, to {stage}"].append(1000 * (at - self._ended[turn]))
        return found

    def _note(self, at: float, event: Event) -> None:
        if isinstance(event, Heard):
            self._ended[event.turn] = event.ended_at
        elif isinstance(event, CallStarted | Synthesised):
            stage = "action" if isinstance(event, CallStarted) else "audio"
            self._times.setdefault((self._kind, stage, event.turn), at)


async def compare(rounds: int, folder: Path) -> bool:
    model_cache = ModelCache(Paths.find().models, print, lambda *_: None)
    bench = Bench(app := App.open(model_cache))
    try:
        await bench.prepare(model_cache, folder)
        running = asyncio.create_task(bench.runner.run())
        await bench.measure(1)  # a first run is slow
        alone = await bench.measure(rounds)
        calls = tuple(Call("agent_summarise", {"text": TEXT.format(n)}) for n in range(MOST_STEPS))
        number = app.jobs.start("sum up the log", Script(calls, ("sum up",) * len(calls))).id
        beside = await bench.measure(rounds)
        job = app.jobs.job(number)
        running.cancel()
        await asyncio.wait([running])
    finally:
        await app.close()
    within = True
    for name in alone:
        (usual, usual90), (busy, busy90) = (
            np.percentile(m[name], [50, 90]) for m in (alone, beside)
        )
        within &= bool(busy <= LIMIT * usual)
        print(
            f"{name}: p50 {usual:.1f} ms alone, {busy:.1f} ms beside the job ({busy / usual:.2f} "
            f"times); p90 {usual90:.1f} and {busy90:.1f} ms; {len(beside[name])} commands"
        )
    print(f"The job was {job.state}, with {job.step} summaries written. {job.report}")
    return within and job.state == "running" and job.step > 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with sandbox() as box:
        os.environ.update(box.environment)
        sys.exit(0 if asyncio.run(compare(rounds, box.folder)) else 1)


if __name__ == "__main__":
    main()
