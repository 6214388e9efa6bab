"""A Wyoming server's recogniser."""

from collections.abc import Iterator, Sequence
from typing import Any

from harken._core.settings.voice import Hearing
from harken._core.sound import RATE, Samples
from harken._engines.engine import Engine, Server, speech_server
from harken._hearing.plain import Plain, pcm
from harken._hearing.recogniser import Recognition
from harken._models.speech_server import SpeechServer

_CHUNK = 4096  # samples


class WyomingRecogniser(Plain):
    def __init__(self, settings: Hearing, server: SpeechServer) -> None:
        self._server = server
        self._address = settings.server
        self._model = settings.own_model or None

    def hear(self, samples: Samples, names: Sequence[str]) -> Recognition:
        from wyoming.asr import Transcript

        from harken._models.wyoming import exchange

        events = exchange(self._server, self._address, self._request(samples, names), "transcript")
        with self._server.asking():
            text = Transcript.from_event(events[-1]).text.strip()
        return Recognition(self._server.transcript(text, len(samples) / RATE), sure=None)

    def _request(self, samples: Samples, names: Sequence[str]) -> Iterator[Any]:
        from wyoming.asr import Transcribe
        from wyoming.audio import AudioChunk, AudioStart, AudioStop

        yield Transcribe(self._model, "en", transcript_names=list(names) or None).event()
        yield AudioStart(RATE, 2, 1).event()
        for start in range(0, len(samples), _CHUNK):
            yield AudioChunk(RATE, 2, 1, pcm(samples[start : start + _CHUNK])).event()
        yield AudioStop().event()


ENGINE: Engine[Hearing, WyomingRecogniser] = Engine(
    lambda hearing, *_: WyomingRecogniser(hearing, speech_server(hearing)),
    library="wyoming",
    server=Server(("tcp", "unix"), "tcp://localhost:10300"),
)
