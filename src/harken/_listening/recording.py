"""Sends a recording through the microphone's own pipeline."""

import itertools
from collections.abc import Iterable, Iterator

import numpy as np

from harken._core.clock import Clock
from harken._core.sound import FRAME, RATE, Frame, Samples
from harken._listening.voice_loop import VoiceLoop

_SILENCE = np.zeros(FRAME, np.float32)
_LINGER = 10  # frames of silence in which the detector may still notice the last word


async def hear_recording(
    blocks: Iterable[Samples], loop: VoiceLoop, clock: Clock, *, realtime: bool
) -> None:
    """Unless `realtime`, the recording waits for Harken, so no result depends on its speed."""
    start = clock.monotonic()
    silence = itertools.takewhile(lambda _: loop.in_utterance, itertools.repeat(_SILENCE))
    frames = itertools.chain(_frames(blocks), [_SILENCE] * _LINGER, silence)
    for number, samples in enumerate(frames, start=1):
        if realtime:
            at = start + number * FRAME / RATE
            await clock.sleep(at - clock.monotonic())
        else:
            await loop.settled()
            at = clock.monotonic()
        await loop.feed(Frame(samples, at))
    await loop.settled()


def _frames(blocks: Iterable[Samples]) -> Iterator[Samples]:
    rest = _SILENCE[:0]
    for block in blocks:
        rest = np.concatenate([rest, block])
        whole = len(rest) - len(rest) % FRAME
        yield from rest[:whole].reshape(-1, FRAME)
        rest = rest[whole:]
    yield np.pad(rest, (0, FRAME - len(rest)))
