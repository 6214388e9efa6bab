"""A Kokoro voice."""

import tempfile
import zipfile
from pathlib import Path

import numpy as np

from harken._core.settings.voice import Speaking
from harken._core.sound import Samples
from harken._engines.engine import Engine
from harken._models.cache import Model, ModelCache
from harken._models.locating import model_in, source_of, voice_in
from harken._models.runtime import session_of

_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
_STYLE = (-1, 1, 256)  # a vector for each length of sentence


class Kokoro:
    rate = 24_000

    def __init__(self, model: Path, voices: Path, name: str, speed: float) -> None:
        import kokoro_onnx

        self._style = _read_style(voices, name)
        # A name begins with its accent, as in bf_emma.
        self._accent = "en-gb" if Path(name).name.startswith(("bf_", "bm_")) else "en-us"
        self._speed = speed
        with tempfile.TemporaryDirectory() as folder:  # the library insists on a NumPy file
            np.save(file := Path(folder, "voice.npy"), self._style)
            self._model = kokoro_onnx.Kokoro.from_session(session_of(model), str(file))

    def synthesise(self, sentence: str) -> Samples:
        sounds = self._model.tokenizer.phonemize(sentence, self._accent)
        if not any(map(str.isalpha, sounds)):
            return np.zeros(0, np.float32)
        samples, _ = self._model.create(sounds, self._style, self._speed, is_phonemes=True)
        return np.asarray(samples, np.float32)


def _read_style(file: Path, name: str) -> Samples:
    """The hub has a file of bare numbers for each voice, and kokoro-onnx one archive of all."""
    if not zipfile.is_zipfile(file):
        return np.fromfile(file, np.float32).reshape(_STYLE)
    with np.load(file) as voices:
        if name not in voices:
            raise ValueError(f"it has no voice {name}, but it has {', '.join(sorted(voices))}")
        return np.asarray(voices[name], np.float32)


def _models(speaking: Speaking) -> list[Model]:
    """The weights and the voice are apart, so that another voice is a small download."""
    name, voice = speaking.model or _KOKORO, _voice_name(speaking)
    source = source_of("speaking.model", name, _KOKORO)
    weights, style = "onnx/model.onnx", f"voices/{voice}.bin"
    if isinstance(source, Path):  # perhaps with the two files that kokoro-onnx publishes
        weights = min((file.name for file in source.glob("*.onnx")), default=weights)
        style = min((file.name for file in source.glob("voices*.bin")), default=style)
    return [model_in("voice model", name, source, weights), voice_in(voice, name, source, style)]


def _voice_name(speaking: Speaking) -> str:
    return speaking.own_voice or "af_heart"


def _load(speaking: Speaking, files: list[Path], _: ModelCache) -> Kokoro:
    return Kokoro(files[0], files[1], _voice_name(speaking), speaking.speed)


ENGINE = Engine(_load, _models, "kokoro_onnx")
