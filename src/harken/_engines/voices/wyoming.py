"""A Wyoming server's voice."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from harken._audio.devices import resample
from harken._core.settings.voice import Speaking
from harken._core.sound import Samples
from harken._engines.engine import Engine, Server
from harken._engines.loading import load_engine
from harken._models.cache import Model, ModelCache
from harken._models.chosen import voice_model
from harken._models.speech_server import SpeechServer, SpeechServerError
from harken._speaking.voice import LostVoiceError, Voice

_RATES = range(4_000, 192_001)
_SPARE_SECONDS = 10  # of sound, besides one for each letter; no voice is slower


class WyomingVoice:
    rate = 22_050  # the server names its own only with the sound; this is that of most

    def __init__(self, settings: Speaking, server: SpeechServer, spare: Callable[[], Voice]):
        """`spare` gives a voice on this computer, and is called once the server fails."""
        self._server = server
        self._address = settings.server
        # The default voice's name is Piper's, which another server need not know.
        self._voice = settings.own_voice
        self._spare = spare

    def synthesise(self, sentence: str) -> Samples:
        try:
            return self._ask(sentence)
        except SpeechServerError as error:
            raise LostVoiceError(str(error), self._stand_in) from error

    def _ask(self, sentence: str) -> Samples:
        from wyoming.audio import AudioChunk
        from wyoming.tts import Synthesize, SynthesizeVoice

        from harken._models.wyoming import exchange

        voice = SynthesizeVoice(self._voice) if self._voice else None
        request = Synthesize(sentence, voice).event()
        events = exchange(self._server, self._address, [request], "audio-stop")
        with self._server.asking():
            chunks = [AudioChunk.from_event(e) for e in events if AudioChunk.is_type(e.type)]
            if not any(chunk.audio for chunk in chunks):
                raise self._server.fault("sent no sound")
            samples, rate = _samples(chunks), chunks[0].rate
            if len(samples) / rate > _SPARE_SECONDS + len(sentence):
                raise self._server.fault("sent far too much sound")
            return resample(samples, rate, self.rate)

    def _stand_in(self, sentence: str) -> Samples:
        voice = self._spare()
        return resample(voice.synthesise(sentence), voice.rate, self.rate)


def _samples(chunks: list[Any]) -> Samples:
    from wyoming.audio import AudioChunk, AudioChunkConverter

    first, sound = chunks[0], b"".join(chunk.audio for chunk in chunks)
    known = first.rate in _RATES and first.width in (1, 2, 3, 4) and first.channels in (1, 2)
    if not known or len(sound) % (first.width * first.channels):
        raise ValueError("no usable sound")
    whole = AudioChunk(first.rate, first.width, first.channels, sound)
    plain = AudioChunkConverter(width=2, channels=1).convert(whole)
    return np.frombuffer(plain.audio, "<i2").astype(np.float32) / np.float32(32768)


def _models(speaking: Speaking) -> list[Model]:
    """Something has to say that the server is down."""
    return [replace(voice_model(Speaking().voice), role="spare voice")]


def _load(speaking: Speaking, _: list[Path], model_cache: ModelCache) -> WyomingVoice:
    spare = cache(lambda: load_engine(Speaking(), model_cache))
    return WyomingVoice(speaking, SpeechServer("voice server", speaking.seconds), spare)


ENGINE = Engine(_load, _models, "wyoming", Server(("tcp", "unix"), "tcp://localhost:10300"))
