"""The models that the settings name, as objects.

Their runtimes are imported where they are needed, so that a typed request never waits for them.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, cast

import numpy as np

from harken._core.embedding import Embedder
from harken._core.errors import HarkenError
from harken._core.model import Models
from harken._core.paths import Paths
from harken._core.settings import Settings
from harken._core.settings.voice import Hearing
from harken._core.sound import Samples
from harken._engines.engine import resolved
from harken._engines.loading import load_engine, loading
from harken._engines.recognisers.whisper import whisper_in
from harken._models.cache import Model, ModelCache
from harken._models.chosen import (
    embedder_model,
    second_model,
    wake_model,
)
from harken._models.embedded import Embedded
from harken._models.served import served_model

if TYPE_CHECKING:
    from harken._hearing.recogniser import Recogniser
    from harken._hearing.second import SecondOpinion
    from harken._hearing.transcriber import Opening, Transcriber
    from harken._hearing.voices.verifier import SpeakerVerifier
    from harken._hearing.whisper import Whisper
    from harken._speaking.speaker import Speaker
    from harken._speaking.voice import Voice


@dataclass(frozen=True)
class Speech:
    """The warm models of hearing and speaking."""

    transcriber: "Transcriber"
    speaker: "Speaker"
    verifier: "SpeakerVerifier | None" = None


def models_of(settings: Settings, paths: Paths, model_cache: ModelCache) -> Models:
    sections = {"llm": settings.llm, "planner": settings.planner, "vision": settings.vision}
    served = {
        name: served_model(name, section, paths)
        for name, section in sections.items()
        if section.provider != "embedded"
    }
    model = served.get("llm") or Embedded(settings.llm, model_cache)
    planner = served.get("planner") or served.get("llm")
    embedder = describer = cache(lambda: load_embedder(settings, model_cache))
    if settings.understanding.embedder != Settings().understanding.embedder:
        describer = cache(lambda: load_embedder(Settings(), model_cache))
    return Models(embedder, model, planner, served.get("vision"), describer)


def load_embedder(settings: Settings, model_cache: ModelCache) -> Embedder:
    from threadpoolctl import threadpool_limits

    from harken._models.embedder import OnnxEmbedder

    threadpool_limits(1, "blas")  # after each product, more would spin on the recogniser's cores
    model = embedder_model(settings.understanding.embedder)
    file = model_cache.fetch(model) / Path(model.files[0]).name
    scratch = model_cache.writable("vectors")
    kept = scratch / "vectors.sqlite" if scratch else Path(":memory:")
    with loading(file):
        return OnnxEmbedder(file, kept)


def load_transcriber(settings: Settings, model_cache: ModelCache) -> "Transcriber":
    """A server is not tried, so that Harken starts while it is down."""
    from harken._hearing.transcriber import Transcriber

    hearing, recogniser = settings.hearing, load_recogniser(settings, model_cache)
    opening = getattr(recogniser, "opening", None)
    if resolved(hearing).server:
        opening = _local_opening(settings, model_cache)
    else:
        recogniser.recognise(np.zeros(1, np.float32), (), careful=False)
    return Transcriber(recogniser, settings, _second_opinion(hearing, model_cache), opening)


def _local_opening(settings: Settings, model_cache: ModelCache) -> "Opening":
    """It runs in the recogniser's thread, where a download would hold up every request."""
    model = wake_model()
    whisper = cache(lambda: _whisper(settings.hearing, on_disk(model, model_cache), model_cache))

    def fetch() -> None:
        try:
            model_cache.fetch(model)
            whisper()
        except HarkenError as error:
            model_cache.notify(f"I can't hear the wake word: {error}.")

    fetch_meanwhile = cache(lambda: Thread(target=fetch, name="wake model").start())

    def opening(samples: Samples, phrase: str) -> str:
        try:
            return whisper().opening(samples, phrase)
        except HarkenError:
            fetch_meanwhile()
            raise

    if settings.wake.enabled:
        fetch()
    return opening


def _second_opinion(hearing: Hearing, model_cache: ModelCache) -> "SecondOpinion | None":
    from harken._hearing.second import SecondOpinion

    if not (model := second_model(hearing)):
        return None
    folder = cache(lambda: on_disk(model, model_cache))
    return SecondOpinion(
        lambda: _whisper(hearing, folder(), model_cache),
        model_cache.place(model).exists,
        model_cache.notify,
        lambda: model_cache.fetch(model),
    )


def on_disk(model: Model, model_cache: ModelCache) -> Path:
    """Its folder, for where nothing may wait for a download."""
    if fault := model_cache.fault(model, thorough=False):
        raise HarkenError(f"cannot load the {model.role} {model.name}: {fault}")
    return model_cache.place(model)


def load_speaker(settings: Settings, model_cache: ModelCache) -> "Speaker":
    from harken._speaking.speaker import Speaker

    return Speaker(load_voice(settings, model_cache))


def load_recogniser(settings: Settings, model_cache: ModelCache) -> "Recogniser":
    return cast("Recogniser", load_engine(settings.hearing, model_cache))


def load_voice(settings: Settings, model_cache: ModelCache) -> "Voice":
    return cast("Voice", load_engine(settings.speaking, model_cache))


def _whisper(hearing: Hearing, folder: Path, model_cache: ModelCache) -> "Whisper":
    with loading(folder):
        return whisper_in(folder, hearing, model_cache)
