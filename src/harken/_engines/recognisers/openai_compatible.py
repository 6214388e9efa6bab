"""whisper.cpp's server, or any other that transcribes as OpenAI's does."""

import io
import json
import ssl
import wave
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import httpx2

from harken._core.log import log
from harken._core.network import http_client
from harken._core.settings.voice import Hearing
from harken._core.sound import RATE, Samples
from harken._engines.engine import Engine, Server, speech_server
from harken._hearing.plain import Plain, pcm
from harken._hearing.recogniser import Recognition
from harken._models.speech_server import MAX_BYTES, SpeechServer

_PATHS = ("/audio/transcriptions", "/inference")  # OpenAI's, and whisper.cpp's own
_NO_SPEECH = 0.6  # Whisper's own limits, for a whole window
_UNLIKELY = -1.0


class OpenAiCompatible(Plain):
    def __init__(self, settings: Hearing, server: SpeechServer) -> None:
        self._server = server
        parts = urlsplit(settings.server)
        path = parts.path.rstrip("/")
        self._url = parts._replace(
            path=path if path.endswith(_PATHS) else path + _PATHS[0]
        ).geturl()
        self._model = settings.model
        self._format = "verbose_json"  # it says how sure the model was, but not every model has it

    def hear(self, samples: Samples, names: Sequence[str]) -> Recognition:
        key = self._server.key()
        headers = {"user-agent": "harken"} | ({"authorization": f"Bearer {key}"} if key else {})
        heard = self._server.ask(lambda: self._transcribe(_wav(samples), names, headers))
        return replace(heard, text=self._server.transcript(heard.text, len(samples) / RATE))

    async def _transcribe(
        self, sound: bytes, names: Sequence[str], headers: dict[str, str]
    ) -> Recognition:
        form = {"model": self._model, "language": "en", "temperature": "0"}
        form |= {"prompt": f"{', '.join(names)}."} if names else {}
        status, body = await self._post(sound, form | {"response_format": self._format}, headers)
        if status in (400, 422) and self._format != "json":
            status, body = await self._post(sound, form | {"response_format": "json"}, headers)
            self._format = "json" if status == 200 else self._format
        if status != 200:
            raise self._explained(status)
        answer = json.loads(body)
        if answer.get("error"):  # whisper.cpp sends some with the status 200
            raise self._server.fault("reported an error")
        return _recognition(answer)

    async def _post(
        self, sound: bytes, form: dict[str, str], headers: dict[str, str]
    ) -> tuple[int, bytes]:
        """A redirect is not followed, so it gets neither the key nor the speech."""
        files, body = {"file": ("speech.wav", sound, "audio/wav")}, bytearray()
        try:
            async with (
                http_client(timeout=None) as client,
                client.stream("POST", self._url, data=form, files=files, headers=headers) as reply,
            ):
                async for chunk in reply.aiter_bytes():
                    body += chunk
                    if len(body) > MAX_BYTES:
                        raise ValueError("the answer is too long")
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            if _is_distrust(error):
                raise self._server.fault("has a certificate that I don't trust") from error
            raise ConnectionError from error
        return reply.status_code, bytes(body)

    def _explained(self, status: int) -> Exception:
        log.warning("speech server: status %d", status)
        if status in (401, 403):
            return self._server.refusal()
        if 300 <= status < 400:
            return self._server.fault("sent me to another address, which I didn't follow")
        if status in (400, 404, 405, 422):
            return self._server.fault("doesn't know that address or that model")
        busy = status in (429, 503)
        return self._server.fault("is busy, or its allowance is used up" if busy else "failed")


def _is_distrust(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _unwrapped(text: str) -> str:
    """whisper.cpp ends a line every 60 letters, even inside a word. Its words bring their space."""
    return text.replace("\n", "") if text.startswith(" ") and text.endswith("\n") else text


def _recognition(answer: dict[str, Any]) -> Recognition:
    text, parts = _unwrapped(answer["text"]).strip(), answer.get("segments") or []
    odds = [part["avg_logprob"] for part in parts if part.get("avg_logprob") is not None]
    if not odds:
        return Recognition(text, sure=None)
    silent = any((part.get("no_speech_prob") or 0) > _NO_SPEECH for part in parts)
    doubts = silent, min(odds) < _UNLIKELY
    return Recognition("" if all(doubts) and len(parts) == 1 else text, sure=not any(doubts))


def _wav(samples: Samples) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, len(samples), "NONE", ""))
        wav.writeframes(pcm(samples))
    return file.getvalue()


ENGINE: Engine[Hearing, OpenAiCompatible] = Engine(
    lambda hearing, *_: OpenAiCompatible(hearing, speech_server(hearing)),
    server=Server(("http", "https"), "http://localhost:8080/v1"),
)
