"""The models that a name in the settings stands for."""

import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from harken._core.errors import HarkenError
from harken._core.paths import expand_home
from harken._core.settings.voice import Hearing
from harken._models.cache import Model
from harken._models.llama import sources
from harken._models.locating import HUB_ID

_LANGUAGE_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
_WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_CONVERTED_FILES = ("config.json", "tokenizer.json", "model.bin")
_SMALLER = r"openai/whisper-(tiny|base)(\.en)?"
_PIPER_NAME = r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)"


def second_model(hearing: Hearing) -> Model | None:
    """Unless the owner names another, it is only for a recogniser that is known to be smaller."""
    name = hearing.second_opinion
    smaller = hearing.engine == "whisper" and re.fullmatch(_SMALLER, hearing.model)
    if not name or not (smaller or name != Hearing().second_opinion):
        return None
    return replace(recogniser_model(name, "hearing.second_opinion"), role="second recogniser")


def wake_model() -> Model:
    """Listens for the wake word, so that a speech server is not sent the room's talk."""
    return replace(recogniser_model(Hearing().model), role="wake word's recogniser")


def recogniser_model(name: str, key: str = "hearing.model") -> Model:
    """Whisper by hub id, or a folder that holds it as safetensors or for CTranslate2."""
    folder = expand_home(name)
    if re.fullmatch(HUB_ID, name):
        return Model("recogniser", name, name, _WHISPER_FILES, _convert_whisper)
    if not folder.is_absolute():
        raise HarkenError(
            f"{key} is {name!r}, but it should be a hub id such as "
            "openai/whisper-base, or a folder's full path"
        )
    if (folder / "model.bin").exists():
        return Model("recogniser", name, folder, _CONVERTED_FILES)
    return Model("recogniser", name, folder, _WHISPER_FILES, _convert_whisper)


def voice_model(name: str) -> Model:
    """A Piper voice by name, by its path on the hub, or on disk. The first file is the model."""
    path = expand_home(name)
    if found := re.fullmatch(_PIPER_NAME, name):
        locale, language, speaker, quality = found.groups()
        file = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
        return Model("voice", name, "rhasspy/piper-voices", (file, f"{file}.json"))
    if found := re.fullmatch(rf"({HUB_ID})/(.+\.onnx)", name):
        return Model("voice", name, found[1], (found[2], f"{found[2]}.json"))
    if not path.is_absolute():
        raise HarkenError(
            f"speaking.voice is {name!r}, but it should be a Piper voice such as "
            "en_US-ljspeech-medium, or the full path of one"
        )
    if path.is_dir():
        path = min(path.glob("*.onnx"), default=path / "voice.onnx")
    return Model("voice", name, path.parent, (path.name, f"{path.name}.json"))


def embedder_model(name: str) -> Model:
    """A sentence encoder in ONNX, by hub id or in a folder. The first file is the model."""
    role, folder = "embedding model", expand_home(name)
    if re.fullmatch(HUB_ID, name):
        return Model(role, name, name, ("onnx/model_quantized.onnx", "tokenizer.json"))
    if not folder.is_absolute():
        raise HarkenError(
            f"understanding.embedder is {name!r}, but it should be a hub id such as "
            "Xenova/all-MiniLM-L6-v2, or a folder's full path"
        )
    file = min(folder.glob("*.onnx"), default=folder / "model.onnx")
    return Model(role, name, folder, (file.name, "tokenizer.json"))


def language_model(name: str) -> Model:
    """A GGUF file on the hub or on disk, or a repository or folder that holds a model."""
    role, name = "language model", name or _LANGUAGE_MODEL
    path = expand_home(name)
    if found := re.fullmatch(rf"({HUB_ID})/(.+\.gguf)", name):
        return Model(role, name, found[1], (found[2],))
    if re.fullmatch(HUB_ID, name) and not name.endswith(".gguf"):
        return Model(role, name, name, (), _make_gguf, sources.files_on_hub)
    if not path.is_absolute():
        raise HarkenError(
            f"llm.model is {name!r}, but it should be a hub id such as {_LANGUAGE_MODEL}, "
            "owner/repo/file.gguf, or the full path of a GGUF file"
        )
    if not path.is_dir():
        return Model(role, name, path.parent, (path.name,))
    if gguf := sources.best_gguf(file.name for file in path.glob("*.gguf")):
        return Model(role, name, path, (gguf,))
    return Model(role, name, path, sources.DESCRIPTIONS, _make_gguf)


def weights_of(model: Model, folder: Path) -> Path:
    """A language model's GGUF file, in the folder that the cache gave for it."""
    return folder / ("model.gguf" if model.convert else Path(model.files[0]).name)


def _make_gguf(source: Path, target: Path) -> None:
    if gguf := sources.best_gguf(file.name for file in source.iterdir()):
        (source / gguf).replace(target / "model.gguf")  # a download; the owner's is used in place
    else:
        sources.check_convertible(str(source), source)
        _convert_apart("llama.convert", "a language model", source, target)


def cut_voice(source: Path, target: Path) -> None:
    _convert_apart("piper_split", "a Piper voice", source, target)


def _convert_whisper(source: Path, target: Path) -> None:
    _convert_apart("whisper", "a Whisper model", source, target)


def _convert_apart(module: str, kind: str, source: Path, target: Path) -> None:
    """In another process, so that the agent does not keep the memory that converting takes."""
    command = [sys.executable, "-P", "-m", f"harken._models.{module}", str(source), str(target)]
    ran = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if ran.returncode:
        reason = ran.stderr.strip().rpartition("\n")[2] or f"exit status {ran.returncode}"
        raise HarkenError(f"cannot convert {source} as {kind}: {reason}")
