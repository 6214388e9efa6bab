"""Riva's own client, against a server made of its own stubs."""

import threading
from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
import pytest
from riva.client.proto import riva_asr_pb2 as messages
from riva.client.proto import riva_asr_pb2_grpc as stubs

from harken._app.loading import load_recogniser
from harken._core.paths import Paths
from harken._core.secrets import Secrets
from harken._engines.engine import hearing_key
from harken._models.speech_server import SpeechServerError
from tests.extras.bench import TIMER, harken, hears_a_timer, settings
from tests.model_stand_ins import SHELF

pytestmark = pytest.mark.real

SOUND = np.full(800, 0.25, np.float32)


class Riva(stubs.RivaSpeechRecognitionServicer):
    def __init__(self):
        self.asked, self.status, self.awake = [], None, threading.Event()
        self.awake.set()
        self.port = 0

    def start(self):
        self.server = grpc.server(ThreadPoolExecutor(2))
        stubs.add_RivaSpeechRecognitionServicer_to_server(self, self.server)
        self.port = self.server.add_insecure_port(f"127.0.0.1:{self.port}")
        self.server.start()

    def Recognize(self, request, context):  # noqa: N802
        self.asked.append((request, dict(context.invocation_metadata())))
        self.awake.wait()
        if self.status:
            context.abort(self.status, "words of the server's own")
        halves = TIMER.partition(" for")[0] + " ", "for five minutes."
        return messages.RecognizeResponse(
            results=[{"alternatives": [{"transcript": half}]} for half in halves]
        )

    def settings(self, **more):
        return settings(
            hearing={"engine": "riva", "server": f"http://127.0.0.1:{self.port}"} | more
        )


@pytest.fixture
def riva():
    riva = Riva()
    riva.start()
    yield riva
    riva.awake.set()
    riva.server.stop(0).wait()


def test_the_commands_store_a_key_and_hear_with_it(riva, tmp_path):
    config = f'[hearing]\nengine = "riva"\nserver = "http://127.0.0.1:{riva.port}"'
    assert "answered" in harken(config, "connect", "hearing", given="sesame\n").stdout
    assert hears_a_timer(config, tmp_path)
    assert {metadata["authorization"] for _, metadata in riva.asked} == {"Bearer sesame"}


def test_the_sound_and_the_model_arrive(riva):
    heard = load_recogniser(riva.settings(model="mine"), SHELF).recognise(SOUND, (), careful=True)
    ((request, metadata),) = riva.asked
    assert (heard.text, heard.sure) == (TIMER, None)
    assert (request.config.model, request.config.sample_rate_hertz) == ("mine", 16_000)
    assert request.audio == b"\x00\x20" * 800
    assert {"function-id", "authorization"}.isdisjoint(metadata)


def test_nvidia_is_told_the_function_and_gets_nothing_without_a_key(riva, monkeypatch):
    hosted = settings(hearing={"engine": "riva"})
    recogniser, local = load_recogniser(hosted, SHELF), load_recogniser(riva.settings(), SHELF)
    monkeypatch.setattr(recogniser, "_connect", local._connect)
    with pytest.raises(SpeechServerError, match="needs a key"):
        recogniser.hear(SOUND, ())
    assert riva.asked == []
    hearing_key(hosted.hearing, Secrets(Paths.find())).set("sesame")
    recogniser.hear(SOUND, ())
    local.hear(SOUND, ())
    (_, at_nvidia), (_, elsewhere) = riva.asked
    assert at_nvidia["function-id"].startswith("d3fe9151")
    assert (at_nvidia["authorization"], elsewhere.get("authorization")) == ("Bearer sesame", None)


@pytest.mark.parametrize(
    ("status", "said"),
    [
        ("UNAUTHENTICATED", "needs a key"),
        ("RESOURCE_EXHAUSTED", "is busy"),
        ("INVALID_ARGUMENT", "doesn't know that model"),
        ("INTERNAL", "reported an error"),
    ],
)
def test_a_refusal_is_put_into_words(riva, status, said):
    riva.status = grpc.StatusCode[status]
    with pytest.raises(SpeechServerError, match=said):
        load_recogniser(riva.settings(), SHELF).hear(SOUND, ())


def test_a_slow_server_is_given_up(riva):
    riva.awake.clear()
    with pytest.raises(SpeechServerError, match="too slow"):
        load_recogniser(riva.settings(seconds=1), SHELF).hear(SOUND, ())


def test_a_server_that_comes_back_is_heard_at_once(riva):
    recogniser = load_recogniser(riva.settings(), SHELF)
    riva.server.stop(0).wait()
    with pytest.raises(SpeechServerError, match="isn't answering"):
        recogniser.hear(SOUND, ())
    riva.start()
    assert "five minutes" in recogniser.hear(SOUND, ()).text
