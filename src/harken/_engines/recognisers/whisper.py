"""Whisper on this computer, which is the default."""

from pathlib import Path
from typing import TYPE_CHECKING

from harken._core.settings.voice import Hearing
from harken._engines.engine import Engine
from harken._models.cache import ModelCache
from harken._models.chosen import recogniser_model

if TYPE_CHECKING:
    from harken._hearing.whisper import Whisper


def whisper_in(folder: Path, hearing: Hearing, model_cache: ModelCache) -> "Whisper":
    from harken._hearing.whisper import Whisper, fastest_whisper

    scratch = model_cache.writable("derived")
    if hearing.gpu:
        return fastest_whisper(folder, model_cache.notify, scratch)
    return Whisper(folder, "cpu", scratch)


ENGINE: Engine[Hearing, "Whisper"] = Engine(
    lambda hearing, files, model_cache: whisper_in(files[0].parent, hearing, model_cache),
    lambda hearing: [recogniser_model(hearing.model)],
)
