import shutil
import subprocess
import sys
from pathlib import Path

import ctranslate2
import pytest
from pydantic import ValidationError

import harken
from harken._app.applying import changed_keys, is_live
from harken._app.engines import engine_checks
from harken._app.loading import load_recogniser, load_voice
from harken._core.errors import HarkenError
from harken._core.settings import Settings
from harken._core.settings.layout import Layout
from harken._engines.chosen import chosen_models
from harken._engines.engine import models_for
from harken._hearing import whisper
from harken._models import hub, locating
from harken._models.cache import ModelCache

NOT_CODE = shutil.ignore_patterns("model", "__pycache__")
WYOMING = {"engine": "wyoming", "server": "tcp://127.0.0.1:10300"}


def settings(**sections):
    return Settings.model_validate(sections)


@pytest.fixture
def model_cache(tmp_path):
    return ModelCache(tmp_path / "shelf", print, print)


@pytest.mark.parametrize(
    ("section", "engine", "server"),
    [
        ("hearing", "wyoming", ""),
        ("hearing", "wyoming", "tcp://localhost"),
        ("hearing", "wyoming", "tcp://localhost:many"),
        ("hearing", "OpenAI compatible", "localhost:8080"),
        ("hearing", "riva", "tcp://localhost:50051"),
        ("speaking", "wyoming", "stdio://"),
    ],
)
def test_a_server_needs_a_whole_address(section, engine, server):
    with pytest.raises(HarkenError, match="needs a server, such as"):
        chosen_models(settings(**{section: {"engine": engine, "server": server}}))


def test_a_key_is_not_kept_in_an_address():
    with pytest.raises(HarkenError, match="harken connect hearing"):
        chosen_models(settings(hearing={"engine": "riva", "server": "http://me:sesame@localhost"}))


def test_an_unknown_engine_is_told_the_known_ones():
    with pytest.raises(ValidationError, match="'kokoro', 'piper', 'pocket-tts' or 'wyoming'"):
        settings(speaking={"engine": "festival"})


def test_a_new_engine_is_one_file(tmp_path):
    shutil.copytree(Path(harken.__file__).parent, tmp_path / "harken", ignore=NOT_CODE)
    (tmp_path / "harken/_engines/voices/low_hum.py").write_text(
        "from harken._engines.engine import Engine\nENGINE = Engine(lambda *given: 'hmm')\n"
    )
    program = (
        "from harken._core.settings import Settings\n"
        "from harken._engines.loading import load_engine\n"
        "print(load_engine(Settings(speaking={'engine': 'Low hum'}).speaking, None))"
    )
    ran = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert ran.stdout.strip() == b"hmm", ran.stderr


def test_a_server_with_no_engine_for_it_is_pointed_out(model_cache):
    (check,) = engine_checks(
        settings(hearing={"server": "http://localhost/v1"}), model_cache, reach=False
    )
    assert check.finding == "`server` is not used, as whisper runs on this computer"


def test_naming_an_engine_is_enough():
    chosen = chosen_models(settings(hearing={"engine": "Parakeet"}, speaking={"engine": "kokoro"}))
    assert [model.name for model in chosen[:3]] == [
        "istupakov/parakeet-tdt-0.6b-v2-onnx",
        "onnx-community/Kokoro-82M-v1.0-ONNX",
        "onnx-community/Kokoro-82M-v1.0-ONNX/af_heart",
    ]
    assert chosen_models(settings(hearing=WYOMING, speaking=WYOMING))[0].role == "spare voice"


def test_a_folder_is_used_as_it_lies(tmp_path, model_cache):
    names = ("onnx/encoder_model.onnx", "onnx/decoder_model_merged.onnx", "config.json")
    (tmp_path / "onnx").mkdir()
    for name in names:
        (tmp_path / name).touch()
    wanted = settings(hearing={"engine": "moonshine", "model": str(tmp_path)})
    (model,) = models_for(wanted.hearing)
    assert model_cache.fault(model) == f"{tmp_path / 'tokenizer.json'} is missing"
    assert locating.files_of(model, tmp_path)[:3] == [tmp_path / name for name in names]


@pytest.mark.parametrize("wrong", [{"voice": "../../voice"}, {"model": "kokoro"}])
def test_a_name_that_is_none_is_refused(wrong):
    with pytest.raises(HarkenError, match="but it should be"):
        chosen_models(settings(speaking={"engine": "kokoro"} | wrong))


def test_pocket_tts_gets_the_revisions_that_its_library_knows(model_cache, monkeypatch):
    asked = {}

    def download(repo, name, target, progress, pin, pause):
        asked[target.name] = pin.revision[:4]
        target.touch()

    monkeypatch.setattr(hub, "download", download)
    for model in models_for(settings(speaking={"engine": "pocket-tts"}).speaking):
        model_cache.fetch(model)
    assert asked == {
        "model.safetensors": "a705",
        "tokenizer.json": "00ea",
        "alba.safetensors": "a705",
    }


def test_a_missing_extra_is_named_before_anything_is_fetched(model_cache, monkeypatch, tmp_path):
    monkeypatch.setattr("harken._engines.engine.find_spec", lambda name: None)
    wanted = settings(hearing={"engine": "moonshine"}, speaking={"engine": "pocket_tts"})
    for load, extra in ((load_recogniser, "moonshine"), (load_voice, "pocket-tts")):
        with pytest.raises(HarkenError) as raised:
            load(wanted, model_cache)
        assert str(raised.value) == f'the engine {extra} is an extra; run pip install ".[{extra}]"'
    fixes = [check.fix for check in engine_checks(wanted, model_cache, reach=True)]
    assert fixes == ['Run `pip install ".[moonshine]"`.', 'Run `pip install ".[pocket-tts]"`.']
    assert not (tmp_path / "shelf").exists()


def test_a_voice_changes_at_once_and_a_recogniser_at_a_restart():
    keys = changed_keys(Settings(), settings(hearing=WYOMING, speaking=WYOMING))
    assert [key for key in keys if is_live(key, Layout([], []))] == [
        "speaking.engine",
        "speaking.server",
    ]
    assert len(keys) == 4


@pytest.mark.parametrize(
    ("cards", "works", "device", "notices"),
    [(0, True, "cpu", 0), (1, True, "cuda", 0), (1, False, "cpu", 1)],
)
def test_whisper_takes_a_card_that_works(monkeypatch, cards, works, device, notices):
    class Whisper:
        def __init__(self, folder, device="cpu", scratch=None):
            self.device = device

        def recognise(self, *args, **options):
            if not works:
                raise RuntimeError("Library libcublas.so.12 is not found")

    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: cards)
    monkeypatch.setattr(whisper, "Whisper", Whisper)
    told = []
    assert whisper.fastest_whisper(None, told.append).device == device
    assert ["libcublas" in notice for notice in told] == [True] * notices
