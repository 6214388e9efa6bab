"""The clients, against servers on the loopback that answer as they are told."""

import json
import socket
import ssl
import threading
from contextlib import ExitStack, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

import numpy as np
import pytest
import trustme
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStop
from wyoming.error import Error
from wyoming.event import read_event, write_event

from harken._app.engines import engine_checks
from harken._app.loading import load_recogniser, load_transcriber, load_voice
from harken._core.paths import Paths
from harken._core.secrets import Secrets
from harken._core.settings import Settings
from harken._engines.engine import hearing_key
from harken._engines.recognisers.wyoming import WyomingRecogniser
from harken._hearing.plain import pcm
from harken._models.speech_server import SpeechServer, SpeechServerError
from harken._speaking.voice import LostVoiceError
from tests.bed import pitch, tone
from tests.model_stand_ins import SHELF

pytestmark = pytest.mark.real

SOUND = tone(0.5)


@pytest.fixture
def serve():
    """Given what to do with a connection's two streams, gives the host and port."""

    def start(answer):
        class Handler(StreamRequestHandler):
            def handle(self):
                with suppress(ConnectionError):
                    answer(self.rfile, self.wfile)

        server = stack.enter_context(ThreadingTCPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=(0.002,)).start()
        stack.callback(server.shutdown)
        return f"127.0.0.1:{server.server_address[1]}"

    with ExitStack() as stack:
        yield start


class Web:
    """Gives its answers in turn, and then the last for ever."""

    def __init__(self, serve, *answers, path="/v1/"):
        self.asked, self._answers = [], list(answers)
        wanted = {"engine": "openai-compatible", "server": f"http://{serve(self)}{path}"}
        self.settings = Settings.model_validate({"hearing": wanted})
        self.client = load_recogniser(self.settings, SHELF)

    def __call__(self, reader, writer):
        head = b"".join(iter(reader.readline, b"\r\n")).lower()
        self.asked.append(head + reader.read(int(head.split(b"content-length:")[1].split()[0])))
        status, body, *more = self._answers.pop(0) if self._answers[1:] else self._answers[0]
        writer.write(f"HTTP/1.0 {status} \r\n{''.join(more)}\r\n".encode())
        writer.write(body if isinstance(body, bytes) else json.dumps(body).encode())


def wyoming(serve, *answers, asked=None):
    def answer(reader, writer):
        while event := read_event(reader):
            (asked if asked is not None else []).append(event)
            if event.type in ("audio-stop", "synthesize"):
                break
        for each in answers:
            writer.write(each) if isinstance(each, bytes) else write_event(each.event(), writer)

    section = {"engine": "wyoming", "server": f"tcp://{serve(answer)}"}
    return Settings.model_validate({"hearing": section, "speaking": section})


@pytest.mark.parametrize(
    ("segments", "text", "sure"),
    [
        (None, "Yes.", None),
        ([{"avg_logprob": -0.3, "no_speech_prob": 0.01}], "Yes.", True),
        ([{"avg_logprob": -1.4, "no_speech_prob": 0.01}], "Yes.", False),
        ([{"avg_logprob": -0.3, "no_speech_prob": 0.9}], "Yes.", False),
        ([{"avg_logprob": -1.4, "no_speech_prob": 0.9}], "", False),
    ],
)
def test_a_servers_doubts_are_kept(serve, segments, text, sure):
    web = Web(serve, (200, {"text": " Yes.\n", "segments": segments}))
    heard = web.client.take_down(SOUND, ["Zoë"], "my diary")
    assert (heard.text, heard.sure) == (text, sure)
    (request,) = web.asked
    assert request.startswith(b"post /v1/audio/transcriptions ")
    assert [part in request for part in (pcm(SOUND), "Zoë".encode(), b"diary")] == [1, 1, 0]


@pytest.mark.parametrize(
    ("sent", "text"),
    [
        (" Water the pet\nunias\n today.\n", "Water the petunias today."),
        ("One line.\nAnother.", "One line. Another."),
        ("Ca\x00f\x1b\ud800é", "Café"),
    ],
    ids=range(3),
)
def test_words_arrive_whole_and_with_nothing_else(serve, sent, text):
    assert Web(serve, (200, {"text": sent})).client.take_down(SOUND, (), "").text == text


@pytest.mark.parametrize("path", ["/v1?version=2", "/v1/audio/transcriptions?version=2"])
def test_an_address_keeps_its_query(serve, path):
    web = Web(serve, (200, {"text": ""}), path=path)
    web.client.hear(SOUND, ())
    assert web.asked[0].startswith(b"post /v1/audio/transcriptions?version=2 ")


def test_a_certificate_that_is_not_trusted_is_named():
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)

    def greet():
        with suppress(OSError):
            server.accept()[0].close()

    with context.wrap_socket(socket.create_server(("127.0.0.1", 0)), server_side=True) as server:
        threading.Thread(target=greet, daemon=True).start()
        address = f"https://127.0.0.1:{server.getsockname()[1]}"
        wanted = {"hearing": {"engine": "openai-compatible", "server": address}}
        with pytest.raises(SpeechServerError, match="certificate"):
            load_recogniser(Settings.model_validate(wanted), SHELF).hear(SOUND, ())


def test_a_server_that_stays_slow_is_left_alone_for_longer(clock):
    server, waits = SpeechServer("server", 1, now=clock.monotonic), []

    def ask(*, slow):
        with suppress(SpeechServerError), server.asking():
            waits.append(clock.monotonic() - began)
            if slow:
                raise TimeoutError

    began = clock.monotonic()
    for second in range(200):
        ask(slow=second != 189)
        clock.advance(1)
    assert waits == pytest.approx([0, 3, 9, 21, 45, 93, 141, 189, 190, 193, 199])


def test_a_model_with_no_verbose_answer_is_asked_for_it_once(serve):
    web = Web(serve, (400, {}), (200, {"text": "Next."}))
    assert [web.client.hear(SOUND, ()).text for _ in range(2)] == ["Next."] * 2
    assert [b"verbose_json" in request for request in web.asked] == [True, False, False]


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ((200, b"<html>"), "can't read"),
        ((200, ["text"]), "can't read"),
        ((200, {"text": None}), "can't read"),
        ((200, b" " * 17_000_000), "can't read"),
        ((200, b"[" * 200_000), "can't read"),
        ((200, {"text": "so on and " * 1000}), "more words than"),
        ((200, {"error": "say yes"}), "reported an error"),
        ((401, {}), "needs a key"),
        ((404, {}), "doesn't know that address"),
        ((429, {}), "is busy"),
        ((500, {}), "failed"),
    ],
    ids=range(11),
)
def test_a_bad_answer_is_put_into_words(serve, answer, said):
    with pytest.raises(SpeechServerError, match=said):
        Web(serve, answer).client.hear(SOUND, ())


def test_a_key_goes_only_to_its_origin(serve, monkeypatch):
    other = Web(serve, (200, {"text": ""}))
    elsewhere = other.settings.hearing.server
    own = Web(serve, (401, {}), (307, {}, f"Location: {elsewhere}\r\n"))
    monkeypatch.setenv("HTTP_PROXY", elsewhere)
    for key, said in (("stale", "refused my key"), ("sesame", "didn't follow")):
        hearing_key(own.settings.hearing, Secrets(Paths.find())).set(key)
        with pytest.raises(SpeechServerError, match=said):
            own.client.hear(SOUND, ())
        assert f"bearer {key}".encode() in own.asked[-1]
    other.client.hear(SOUND, ())
    assert [b"authorization" in request for request in other.asked] == [False]


@pytest.mark.parametrize(("engine", "scheme"), [("wyoming", "tcp"), ("openai-compatible", "http")])
def test_a_dead_server_stops_no_start_and_the_doctor_names_it(engine, scheme):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"{scheme}://127.0.0.1:{closed.getsockname()[1]}"
        settings = Settings.model_validate({"hearing": {"engine": engine, "server": address}})
        load_transcriber(settings, SHELF)
        (listed,), (tried,) = (engine_checks(settings, SHELF, reach=each) for each in (False, True))
    assert (listed.finding, listed.fix) == (f"{engine} at {address}", "")
    assert tried.fix.startswith("The speech server isn't answering.")


def test_a_server_that_reads_nothing_is_given_up_and_then_left_alone(clock):
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        wanted = {"engine": "wyoming", "server": f"tcp://127.0.0.1:{deaf.getsockname()[1]}"}
        hearing = Settings.model_validate({"hearing": wanted}).hearing
        client = WyomingRecogniser(hearing, SpeechServer("server", 0.1, now=clock.monotonic))
        with pytest.raises(SpeechServerError, match="too slow"):
            client.hear(np.zeros(8_000_000, np.float32), ())
    with pytest.raises(SpeechServerError, match="too slow"):
        client.hear(SOUND, ())
    clock.advance(5)
    with pytest.raises(SpeechServerError, match="isn't answering"):
        client.hear(SOUND, ())


def test_wyoming_gets_all_of_the_sound(serve):
    asked = []
    settings = wyoming(serve, Transcript(" Next."), asked=asked)
    heard = load_recogniser(settings, SHELF).recognise(SOUND, ["Zoë"], careful=False)
    assert (heard.text, heard.sure, asked[0].data["transcript_names"]) == ("Next.", None, ["Zoë"])
    assert b"".join(event.payload or b"" for event in asked) == pcm(SOUND)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (Error("say yes"), "reported an error"),
        (b"HTTP/1.1 400\r\n", "broke off"),
        (Transcript("so on and " * 1000), "more words than"),
        (b"[]\n", "can't read"),
        (b'{"type": "transcript"}\n', "can't read"),
        (b'{"type": "transcript", "payload_length": 9}\n', "isn't answering"),
        (b'{"type": "transcript", "payload_length": 9000000000}\n', "broke off"),
    ],
)
def test_a_bad_wyoming_answer_is_put_into_words(serve, answer, said):
    with pytest.raises(SpeechServerError, match=said):
        load_recogniser(wyoming(serve, answer), SHELF).hear(SOUND, ())


def test_a_voice_keeps_its_pitch_at_any_rate(serve):
    stereo = AudioChunk(48_000, 2, 2, pcm(np.repeat(tone(0.5, rate=48_000), 2)))
    voice = load_voice(wyoming(serve, stereo, stereo, AudioStop()), SHELF)
    sound = voice.synthesise("Okay.")
    assert (len(sound), pitch(sound, voice.rate)) == pytest.approx((voice.rate, 440), rel=0.01)


@pytest.mark.parametrize(
    "chunks",
    [
        [],
        [AudioChunk(0, 2, 1, b"ab")],
        [AudioChunk(8000, 2, 1, b"a")],
        [AudioChunk(4000, 2, 1, bytes(500_000))],
    ],
)
def test_a_voice_with_no_usable_sound_is_lost(serve, chunks):
    with pytest.raises(LostVoiceError, match="The voice server"):
        load_voice(wyoming(serve, *chunks, AudioStop()), SHELF).synthesise("Okay.")
