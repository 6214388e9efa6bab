"""NVIDIA Riva: Parakeet as NVIDIA hosts it, or a Riva server of the owner's."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from harken._core.log import log
from harken._core.proxy import proxy_for
from harken._core.settings.voice import Hearing
from harken._core.sound import RATE, Samples
from harken._engines.engine import Engine, Server, speech_server
from harken._hearing.plain import Plain, pcm
from harken._hearing.recogniser import Recognition
from harken._models.speech_server import SpeechServer

_PARAKEET = "d3fe9151-442b-4204-a70d-5fcc597fd610"  # NVIDIA's function for parakeet-tdt-0.6b-v2
# A new channel does not inherit an old back-off.
_OPTIONS = [("grpc.use_local_subchannel_pool", 1)]


class Riva(Plain):
    def __init__(self, settings: Hearing, server: SpeechServer) -> None:
        from riva.client import AudioEncoding, RecognitionConfig

        self._server = server
        self._address = urlsplit(settings.server)
        self._hosted = (self._address.hostname or "").endswith(".nvidia.com")
        self._function = (settings.own_model or _PARAKEET) if self._hosted else ""
        self._config = RecognitionConfig(
            encoding=AudioEncoding.LINEAR_PCM,
            sample_rate_hertz=RATE,
            audio_channel_count=1,
            language_code="en-US",
            max_alternatives=1,
            enable_automatic_punctuation=True,
            model="" if self._hosted else settings.own_model,
        )
        self._service: Any = None

    def hear(self, samples: Samples, names: Sequence[str]) -> Recognition:
        """Riva's confidence has another scale for each kind of model, so it is not used."""
        import grpc
        from riva.client.proto.riva_asr_pb2 import RecognizeRequest

        metadata = self._metadata()
        request = RecognizeRequest(config=self._config, audio=pcm(samples))
        with self._server.asking():
            service = self._service = self._service or self._connect()
            try:  # `offline_recognize` takes no deadline
                reply = service.stub.Recognize(request, self._server.seconds, metadata)
            except grpc.RpcError as error:
                self._service = None
                service.auth.channel.close()
                raise self._explained(error.code()) from None
        texts = (each.transcript for result in reply.results for each in result.alternatives[:1])
        text = self._server.transcript(" ".join(texts), len(samples) / RATE)
        return Recognition(text, sure=None)

    def _metadata(self) -> list[tuple[str, str]]:
        key = self._server.key()
        if self._hosted and not key:
            raise self._server.refusal()  # NVIDIA would be sent the speech, only to refuse it
        pairs = {"function-id": self._function, "authorization": key and f"Bearer {key}"}
        return [(name, value) for name, value in pairs.items() if value]

    def _connect(self) -> Any:
        from riva.client import ASRService, Auth

        secure, place = self._address.scheme == "https", self._address.netloc
        uri = place if self._address.port else f"{place}:{443 if secure else 80}"
        proxy = proxy_for(self._address.scheme, self._address.hostname or "", self._address.port)
        way: tuple[str, str | int] = ("grpc.enable_http_proxy", 0)
        if proxy and proxy.url.startswith("http:"):  # gRPC knows no other kind
            way = ("grpc.http_proxy", proxy.url)
        return ASRService(Auth(use_ssl=secure, uri=uri, options=[*_OPTIONS, way]))

    def _explained(self, code: Any) -> Exception:
        log.warning("speech server: %s", code.name)
        match code.name:
            case "DEADLINE_EXCEEDED":
                return TimeoutError()
            case "UNAVAILABLE":
                return ConnectionError()
            case "UNAUTHENTICATED" | "PERMISSION_DENIED":
                return self._server.refusal()
            case "RESOURCE_EXHAUSTED":
                return self._server.fault("is busy, or its allowance is used up")
            case "NOT_FOUND" | "INVALID_ARGUMENT":
                return self._server.fault("doesn't know that model")
        return self._server.fault("reported an error")


ENGINE: Engine[Hearing, Riva] = Engine(
    lambda hearing, *_: Riva(hearing, speech_server(hearing)),
    library="riva",
    server=Server(("http", "https"), "http://localhost:50051", "https://grpc.nvcf.nvidia.com"),
)
