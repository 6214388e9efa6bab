"""What the agent runs on when its speech models cannot be fetched: it takes typed requests."""

import asyncio
from collections.abc import AsyncGenerator, Sequence

import numpy as np

from harken._app.loading import Speech, load_speaker
from harken._core.settings import Settings
from harken._core.sound import RATE, Frame, Samples, Trouble
from harken._engines.engine import models_for
from harken._hearing.plain import Plain
from harken._hearing.recogniser import Recognition
from harken._hearing.transcriber import Transcriber
from harken._models.cache import ModelCache
from harken._models.speech_server import SpeechServerError
from harken._speaking.speaker import Speaker

_DEAF = "I can't listen without my speech models. Start me again once you're online."


class _NoRecogniser(Plain):
    """For speech that comes from a phone."""

    def hear(self, samples: Samples, names: Sequence[str]) -> Recognition:
        raise SpeechServerError(_DEAF)


class _NoVoice:
    rate = RATE

    def synthesise(self, sentence: str) -> Samples:
        return np.zeros(1, np.float32)


def speech_at_hand(settings: Settings, model_cache: ModelCache) -> Speech:
    """No hearing, and the voice only if that is on disk. This blocks."""
    has_voice = all(map(model_cache.is_present, models_for(settings.speaking)))
    speaker = load_speaker(settings, model_cache) if has_voice else Speaker(_NoVoice())
    return Speech(Transcriber(_NoRecogniser(), settings), speaker)


async def no_frames(microphone: str) -> AsyncGenerator[Frame | Trouble, None]:
    """Stands in for the microphone, which is left closed."""
    yield Trouble(_DEAF)
    await asyncio.Event().wait()
