"""A voice of Kyutai's Pocket TTS."""

import tempfile
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import yaml
from tokenizers import Tokenizer

from harken._core.settings.voice import Speaking
from harken._core.sound import Samples
from harken._engines.engine import Engine
from harken._models.cache import Model
from harken._models.locating import model_in, source_of, voice_in

_POCKET = "kyutai/pocket-tts-without-voice-cloning"
# The revisions that the library's own description of the model was written for.
_POCKET_WEIGHTS = "a7056f505a4a8ca72d8b5fb1440071d6f1a35739"
_POCKET_TOKENIZER = "00eac05ed3d16bdc3f6b5d598874019c34a89214"


class Pocket:
    def __init__(self, weights: Path, tokenizer: Path, voice: Path) -> None:
        """The library's description of the model is pointed at these files, and off the hub."""
        own = weights.with_name("config.yaml")  # for a model of another shape than the English
        described = own if own.exists() else files("pocket_tts") / "config" / "english.yaml"
        config = yaml.safe_load(described.read_bytes())
        config |= {"weights_path": str(weights), "weights_path_without_voice_cloning": None}
        config["flow_lm"]["lookup_table"]["tokenizer_path"] = str(tokenizer)
        config["flow_lm"]["weights_path"] = config["mimi"]["weights_path"] = None
        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder, "model.yaml")).write_text(yaml.safe_dump(config))
            self._model = model_class().load_model(config=file)
        self._voice = self._model.get_state_for_audio_prompt(voice)
        self.rate: int = self._model.sample_rate

    def synthesise(self, sentence: str) -> Samples:
        if not any(map(str.isalnum, sentence)):
            return np.zeros(0, np.float32)
        return np.asarray(self._model.generate_audio(self._voice, sentence).numpy(), np.float32)


def model_class() -> Any:
    from pocket_tts import TTSModel
    from pocket_tts.modules import text_conditioner

    # The library accepts tokenizers 1, but calls methods that only a compiled tokenizer still has.
    text_conditioner.tokenizers = SimpleNamespace(
        Tokenizer=SimpleNamespace(from_file=lambda file: Tokenizer.from_file(file).compile())
    )
    return TTSModel


def _models(speaking: Speaking) -> list[Model]:
    name, voice = speaking.model or _POCKET, speaking.own_voice or "alba"
    source = source_of("speaking.model", name, _POCKET)
    files = [f"languages/english/{file}" for file in ("model.safetensors", "tokenizer.json")]
    state = f"languages/english/embeddings/{voice}.safetensors"
    pins = (_POCKET_WEIGHTS, _POCKET_TOKENIZER) if name == _POCKET else ()
    return [
        model_in("voice model", name, source, *files, pins=pins),
        voice_in(voice, name, source, state, pins[:1]),
    ]


ENGINE = Engine(lambda speaking, files, _: Pocket(*files), _models, "pocket_tts")
