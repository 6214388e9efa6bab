"""`harken hear` and `harken say`."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from harken._app.loading import load_speaker
from harken._audio.files import RecordingError, read_audio, write_wav
from harken._audio.loudspeaker import Loudspeaker
from harken._cli.models import shelf_with_progress
from harken._cli.output import note, show, show_json
from harken._cli.running import connect, running, show_notice
from harken._core.errors import HarkenError
from harken._core.paths import Paths
from harken._core.settings import load_settings
from harken._core.sound import Samples
from harken._dialogue.report import Reporter
from harken._engines.chosen import chosen_models
from harken._listening.attention import Attention
from harken._listening.recording import hear_recording
from harken._speaking.speaker import Speaker

MAX_SAY = 20_000  # characters


class _Batch:
    """Recordings, of which a bad one is named and passed over."""

    def __init__(self) -> None:
        self.failed = False

    def is_usable(self, file: str) -> bool:
        return next(self.blocks(file), None) is not None

    def blocks(self, file: str) -> Iterator[Samples]:
        """As far as it can be read."""
        try:
            yield from read_audio(Path(file))
        except RecordingError as error:
            note(f"harken: {error}")
            self.failed = True


def run_hear(files: list[str], *, as_json: bool, dry_run: bool, wake: bool, realtime: bool) -> None:
    batch, current = _Batch(), ""
    usable = list(filter(batch.is_usable, files))  # before the models load, which is slow

    def deliver(turn: dict[str, Any]) -> None:
        if as_json:
            show_json({"file": current, **turn})
        else:
            show(f"> {turn['heard']}\n{turn['reply']}")

    async def hear_all() -> None:
        nonlocal current
        async with running(dry_run=dry_run) as (app, model_cache):
            app.host.events.subscribe(Reporter(deliver))
            app.host.events.subscribe(show_notice)
            await connect(app, keep=not dry_run)
            speech = await app.load_speech(model_cache)
            if (second := speech.transcriber.second) and (realtime or not second.available):
                await second.prepare(keep=True)
            if realtime:  # the language model is too large to fetch for nothing
                *_, largest = chosen_models(app.host.settings)
                await app.warm_up(language=model_cache.place(largest).exists())
            for current in usable:
                attention = Attention(wake_word=wake, always=not wake)
                loop = app.voice_loop(speech, app.conversation(speech.speaker), attention, None)
                await hear_recording(batch.blocks(current), loop, app.host.clock, realtime=realtime)

    if usable:
        asyncio.run(hear_all())
    if batch.failed:
        raise SystemExit(1)


def run_say(text: str, output: Path | None) -> None:
    if len(text) > MAX_SAY:
        raise HarkenError(f"the text is longer than {MAX_SAY:,} characters")
    with shelf_with_progress() as model_cache:
        speaker = load_speaker(load_settings(Paths.find().settings), model_cache)
    asyncio.run(_record(speaker, text, output) if output else _play(speaker, text))


async def _record(speaker: Speaker, text: str, output: Path) -> None:
    sounds = [sound async for sound in speaker.sounds(text)]
    if not sounds:
        raise HarkenError("the text has nothing that can be said")
    write_wav(output, np.concatenate(sounds), speaker.rate)


async def _play(speaker: Speaker, text: str) -> None:
    loudspeaker = Loudspeaker()
    try:
        await loudspeaker.speak(speaker.stream(text), speaker.rate)
    finally:
        loudspeaker.close()
