"""Against a loopback server that answers as the hub does, and can break off."""

import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import close_session, constants

from harken._core.errors import HarkenError
from harken._core.settings import Settings
from harken._engines.chosen import chosen_models
from harken._models import integrity
from harken._models.cache import Model, ModelCache
from harken._models.chosen import recogniser_model, voice_model
from harken._models.downloads import HubUnavailableError
from harken._models.pins import Pin, pins_of
from harken._models.voice_check import speaker_model
from tests.proxies import Proxy, far, no_proxies  # noqa: F401 - a fixture

WEIGHTS = bytes(range(256)) * 2000
DIGEST = hashlib.sha256(WEIGHTS).hexdigest()
COMMIT = "c0ffee" * 6 + "beef"
PAGE = b"\xef\xbb\xbf\r\n<!DOCTYPE html>\n<html><body>Welcome to the hotel's Wi-Fi</body></html>"


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append("HEAD")
        self.server.paths.append(self.path)
        if self.is_busy():
            return
        held = self.path.endswith("/weights.bin") and self.path.split("/")[4] in self.server.commits
        self.send_response(200 if held else 404)
        if self.server.tag:
            self.send_header("ETag", self.server.tag)
        self.send_header("Content-Length", str(len(WEIGHTS)))
        self.end_headers()

    def is_busy(self):
        if not (status := self.server.statuses.pop(0) if self.server.statuses else None):
            return False
        self.send_response(status)
        self.send_header("Retry-After", self.server.retry_after)
        self.send_header("Content-Length", "0")
        self.end_headers()
        return True

    def do_GET(self):
        asked = self.headers["Range"]
        self.server.requests.append(asked or "all")
        if self.is_busy():
            return
        start = int(asked[6:-1]) if asked and self.server.ranges else 0
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str((self.server.length or len(WEIGHTS)) - start))
        self.send_header("Content-Type", self.server.kind)
        self.end_headers()
        self.wfile.write(self.server.body[start:])

    def log_message(self, *args):
        pass


@pytest.fixture
def hub(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, server.body, server.ranges = [], WEIGHTS, True
        server.paths, server.commits, server.statuses, server.retry_after = [], ["main"], [], "0"
        server.tag, server.length, server.kind = DIGEST, None, "application/octet-stream"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        address = (
            f"http://127.0.0.1:{server.server_port}/{{repo_id}}/resolve/{{revision}}/{{filename}}"
        )
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", address)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        yield server
        close_session()
        server.shutdown()


@pytest.fixture
def model_cache(tmp_path):
    notices, progress = [], []
    model_cache = ModelCache(
        tmp_path / "models", notices.append, lambda *step: progress.append(step)
    )
    model_cache.notices, model_cache.progress = notices, progress
    return model_cache


MODEL = Model("voice", "maker/model", "maker/model", ("weights.bin",))


def test_a_model_is_fetched_and_converted_once(hub, model_cache):
    def convert(source, target):
        (target / "small.bin").write_bytes((source / "weights.bin").read_bytes()[:5])

    model = Model("voice", "maker/model", "maker/model", ("weights.bin",), convert)
    assert (model_cache.fetch(model) / "small.bin").read_bytes() == WEIGHTS[:5]
    assert model_cache.progress[-1] == ("weights.bin", len(WEIGHTS), len(WEIGHTS))
    model_cache.fetch(model)
    assert hub.requests == ["HEAD", "all"]
    assert not list(model_cache.place(model).parent.rglob("weights.bin"))


@pytest.mark.parametrize("ranges", [True, False])
def test_an_interrupted_download_resumes(hub, model_cache, ranges):
    hub.body, hub.ranges = WEIGHTS[:200_000], ranges
    with pytest.raises(HarkenError, match="cannot download"):
        model_cache.fetch(MODEL)
    assert not model_cache.place(MODEL).exists()
    hub.body = WEIGHTS
    assert (model_cache.fetch(MODEL) / "weights.bin").read_bytes() == WEIGHTS
    assert hub.requests[-1] == "bytes=200000-"


def test_a_damaged_download_is_not_kept(hub, model_cache):
    hub.body = WEIGHTS[::-1]
    with pytest.raises(HarkenError, match="arrived damaged"):
        model_cache.fetch(MODEL)
    hub.body = WEIGHTS
    assert (model_cache.fetch(MODEL) / "weights.bin").read_bytes() == WEIGHTS


def test_a_broken_file_is_named_and_fetched_again(hub, model_cache):
    file = model_cache.fetch(MODEL) / "weights.bin"
    file.write_bytes(WEIGHTS[::-1])
    model_cache.fetch(MODEL)
    assert f"{file} is broken" in model_cache.notices[-1]
    assert file.read_bytes() == WEIGHTS


def test_a_wrong_name_is_one_line(hub, model_cache):
    with pytest.raises(HarkenError, match=r"404 for rhasspy/piper-voices/en/en_US/nobody/low/"):
        model_cache.fetch(voice_model("en_US-nobody-low"))


def test_the_owners_folder_is_used_where_it_lies(model_cache, tmp_path):
    (tmp_path / "mine.onnx").touch()
    with pytest.raises(HarkenError, match=r"mine\.onnx\.json is missing"):
        model_cache.fetch(voice_model(str(tmp_path)))
    (tmp_path / "mine.onnx.json").touch()
    assert model_cache.fetch(voice_model(str(tmp_path / "mine.onnx"))) == tmp_path


def test_a_folder_that_is_no_whisper_leaves_no_model(model_cache, tmp_path):
    model = recogniser_model(str(tmp_path))
    for name in model.files:
        (tmp_path / name).write_text("{}" if name.endswith(".json") else "\0")
    with pytest.raises(HarkenError, match="cannot convert"):
        model_cache.fetch(model)
    assert model_cache.fault(model) == "not downloaded"


@pytest.fixture
def pinned(monkeypatch):
    pins = {"weights.bin": Pin(COMMIT, DIGEST)}
    monkeypatch.setattr("harken._models.cache.pins_of", lambda repo: pins)


def stored(model_cache, model, files):
    """A model's folder, with a list of checksums that agrees with whatever is in it."""
    (place := model_cache.place(model)).mkdir(parents=True)
    for name, content in files.items():
        (place / name).write_bytes(content)
        os.utime(place / name, (1_700_000_000, 1_700_000_000))
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    (place / "checksums.json").write_text(json.dumps(checksums))
    return place


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"hearing": {"engine": "moonshine"}, "speaking": {"engine": "kokoro"}},
        {"hearing": {"engine": "parakeet"}},
    ],
)
def test_every_file_of_a_default_model_is_pinned(settings, tmp_path):
    settings = Settings.model_validate(settings)
    for model in [*chosen_models(settings), speaker_model(settings.voice_check)]:
        assert pins_of(model.source)
        for file in model.files or model.find_files(model.source, tmp_path):
            assert (len(model.pin(file).revision), len(model.pin(file).sha256)) == (40, 64)


@pytest.mark.parametrize("held", [COMMIT, "main"])
def test_the_pinned_revision_is_asked_for_and_a_mirrors_newest_will_do(
    hub, model_cache, pinned, held
):
    hub.commits = [held]
    assert (model_cache.fetch(MODEL) / "weights.bin").read_bytes() == WEIGHTS
    assert (COMMIT in hub.paths[0], held in hub.paths[-1]) == (True, True)


def test_a_file_that_was_changed_upstream_is_refused(hub, model_cache, pinned):
    hub.body = WEIGHTS[::-1]
    hub.tag = hashlib.sha256(hub.body).hexdigest()
    with pytest.raises(HarkenError, match="not the version"):
        model_cache.fetch(MODEL)
    assert not model_cache.is_present(MODEL)


def test_a_busy_hub_is_tried_again(hub, model_cache):
    hub.statuses = [429, 503, None, 502]
    assert (model_cache.fetch(MODEL) / "weights.bin").read_bytes() == WEIGHTS
    assert hub.requests == ["HEAD", "HEAD", "HEAD", "all", "all"]


@pytest.mark.parametrize(("wait", "tries"), [("0", 5), ("3600", 1)])
def test_a_hub_that_stays_busy_is_called_busy(hub, model_cache, wait, tries):
    hub.statuses, hub.retry_after = [503] * 9, wait
    with pytest.raises(HubUnavailableError, match=r"the hub is busy.* later$"):
        model_cache.fetch(MODEL)
    assert len(hub.requests) == tries


def test_quitting_ends_the_wait_for_a_busy_hub(hub, model_cache):
    hub.statuses, hub.retry_after = [429], "30"
    model_cache.give_up()
    with pytest.raises(HarkenError, match="interrupted"):
        model_cache.fetch(MODEL)


@pytest.mark.parametrize("body", [PAGE, b"<h1>Blocked</h1>", b'{"error": "quota"}', b"Denied"])
@pytest.mark.parametrize("tag", ["", 'W/"5e1-x"'])
def test_what_is_no_model_is_not_kept_though_nothing_says_what_to_expect(
    hub, model_cache, body, tag
):
    hub.body, hub.length, hub.tag = body, len(body), tag
    with pytest.raises(HarkenError, match="came in place of maker/model/weights"):
        model_cache.fetch(MODEL)
    assert model_cache.fault(MODEL) == "not downloaded"
    hub.body, hub.length = WEIGHTS, None
    assert (model_cache.fetch(MODEL) / "weights.bin").read_bytes() == WEIGHTS


def test_a_sign_in_page_does_not_cost_what_has_come_so_far(hub, model_cache):
    hub.body = WEIGHTS[:200_000]
    with pytest.raises(HarkenError, match="cannot download"):
        model_cache.fetch(MODEL)
    hub.body, hub.length, hub.kind, hub.ranges = PAGE, len(PAGE), "text/html", False
    with pytest.raises(HarkenError, match="a web page"):
        model_cache.fetch(MODEL)
    hub.body, hub.length, hub.kind, hub.ranges = WEIGHTS, None, "binary/octet-stream", True
    model_cache.fetch(MODEL)
    assert hub.requests[-1] == "bytes=200000-"


def test_a_page_that_was_stored_as_a_model_is_replaced(hub, model_cache):
    place = stored(model_cache, MODEL, {"weights.bin": PAGE})
    assert not model_cache.is_present(MODEL)
    assert "is a web page" in model_cache.fault(MODEL)
    hub.tag = ""
    model_cache.fetch(MODEL)
    assert (place / "weights.bin").read_bytes() == WEIGHTS


def test_only_the_bad_file_of_a_model_is_fetched_again(hub, model_cache, monkeypatch):
    good = b'{"rate": 22050}'
    pins = {"about.json": Pin(COMMIT, hashlib.sha256(good).hexdigest())}
    pins["weights.bin"] = Pin(COMMIT, DIGEST)
    monkeypatch.setattr("harken._models.cache.pins_of", lambda repo: pins)
    model = Model("voice", "maker/model", "maker/model", ("about.json", "weights.bin"))
    stored(model_cache, model, {"about.json": good, "weights.bin": WEIGHTS[:999]})
    assert "not the version" in model_cache.fault(model)
    assert (model_cache.fetch(model) / "about.json").read_bytes() == good
    assert hub.requests.count("all") == 1


def test_good_files_are_kept_and_read_again_only_when_they_change(
    hub, model_cache, pinned, monkeypatch
):
    file = stored(model_cache, MODEL, {"weights.bin": WEIGHTS}) / "weights.bin"
    read, checksum = [], integrity.checksum
    monkeypatch.setattr(integrity, "checksum", lambda path: read.append(path) or checksum(path))
    model_cache.fetch(MODEL)
    model_cache.fetch(MODEL)
    assert (read, hub.requests) == ([file], [])

    file.write_bytes(WEIGHTS[1:] + b"?")
    assert model_cache.fault(MODEL, thorough=False) == f"{file} is broken"


def test_silent_damage_that_a_full_check_finds_is_mended_at_the_next_start(hub, model_cache):
    file = stored(model_cache, MODEL, {"weights.bin": WEIGHTS}) / "weights.bin"
    model_cache.fetch(MODEL)
    file.write_bytes(WEIGHTS[1:] + b"?")
    os.utime(file, (1_700_000_000, 1_700_000_000))
    assert model_cache.fault(MODEL) == f"{file} is broken"
    model_cache.fetch(MODEL)
    assert file.read_bytes() == WEIGHTS


def test_a_page_that_the_owner_saved_as_a_model_is_named(model_cache, tmp_path):
    (tmp_path / "mine.onnx").write_bytes(WEIGHTS)
    (tmp_path / "mine.onnx.json").write_bytes(PAGE)
    with pytest.raises(HarkenError, match=r"mine\.onnx\.json is a web page"):
        model_cache.fetch(voice_model(str(tmp_path)))


@pytest.mark.parametrize(
    ("name", "content"),
    [("vocab.txt", b"<unk> 0\n<pad> 1\n"), ("tokenizer.json", b'{"added": ["<html>", "<p>"]}')],
)
def test_a_vocabulary_is_not_taken_for_a_page(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert integrity.impostor(tmp_path / name, name) is None


@pytest.mark.parametrize("kind", ["http", "socks"])
@pytest.mark.usefixtures("no_proxies")
def test_a_download_goes_through_the_proxy(hub, model_cache, monkeypatch, kind):
    address = far(constants.HUGGINGFACE_CO_URL_TEMPLATE)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", address)
    with Proxy(kind) as proxy:
        monkeypatch.setenv("all_proxy", proxy.url)
        assert (model_cache.fetch(MODEL) / "weights.bin").read_bytes() == WEIGHTS
