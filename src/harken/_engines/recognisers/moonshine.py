"""Moonshine, whose work grows with the speech and has no fixed window."""

import json
import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from harken._core.settings.voice import Hearing
from harken._core.sound import FRAME, RATE, Samples, level_db
from harken._engines.engine import Engine
from harken._hearing.plain import Plain
from harken._hearing.recogniser import Recognition
from harken._models.cache import Model
from harken._models.locating import model_in, source_of
from harken._models.runtime import session_of

_MOONSHINE = "onnx-community/moonshine-base-ONNX"
_SIZES = {288: "tiny", 416: "base"}  # by the model's width
_TOKENS_A_SECOND = 7  # faster than anyone talks, so only a loop gets this far
_MARGIN = 3  # frames of silence that are kept at each end


class Moonshine(Plain):
    def __init__(self, encoder: Path, decoder: Path, config: Path, tokenizer: Path) -> None:
        from moonshine_onnx import MoonshineOnnxModel

        size = _SIZES.get(json.loads(config.read_bytes()).get("hidden_size"))
        if not size:
            raise ValueError("it is neither Moonshine tiny nor Moonshine base")
        self._model = MoonshineOnnxModel(str(encoder.parent), size)
        # The library takes no options, and its own sessions spin.
        self._model.encoder, self._model.decoder = session_of(encoder), session_of(decoder)
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()

    def hear(self, samples: Samples, names: Sequence[str]) -> Recognition:
        samples = _trimmed(samples)
        sound = np.pad(samples, (0, max(0, RATE // 2 - len(samples))))[None]
        limit = 8 + math.ceil(len(samples) / RATE * _TOKENS_A_SECOND)
        (tokens,) = self._model.generate(sound, limit)
        text = self._tokenizer.decode(tokens[1:], skip_special_tokens=True)
        return Recognition(text, partial(self._score, sound), sure=None)

    def _score(self, sound: Samples, texts: Sequence[str]) -> list[float]:
        (encoded,) = self._model.encoder.run(None, {"input_values": sound})
        return [self._likelihood(encoded, text) for text in texts]

    def _likelihood(self, encoded: Samples, text: str) -> float:
        """With the end of the text, or "resume" would fit "resume timer" as well as the whole."""
        model, said = self._model, self._tokenizer.encode(text, add_special_tokens=False).ids
        nothing = np.zeros((0, model.num_key_value_heads, 1, model.head_dim), np.float32)
        inputs = {name: nothing for name in model.decoder_input_names if name.startswith("past")}
        given = {
            "input_ids": [[model.decoder_start_token_id, *said]],
            "encoder_hidden_states": encoded,
            "use_cache_branch": [False],
        }
        logits = model.decoder.run(["logits"], inputs | given)[0][0]
        logits -= logits.max(axis=1, keepdims=True)
        chosen = logits[np.arange(len(logits)), [*said, model.eos_token_id]]
        return float((chosen - np.log(np.exp(logits).sum(axis=1))).sum())


def _trimmed(samples: Samples) -> Samples:
    """After half a second of silence, Moonshine takes every other single word for nothing."""
    levels = np.array([level_db(samples[at : at + FRAME]) for at in range(0, len(samples), FRAME)])
    if not len(levels):
        return samples
    peak, floor = levels.max(), np.percentile(levels, 10)
    loud = np.flatnonzero(levels >= np.clip(floor + 6, peak - 45, peak - 15))
    return samples[max(0, loud[0] - _MARGIN) * FRAME : (loud[-1] + 1 + _MARGIN) * FRAME]


def _models(hearing: Hearing) -> list[Model]:
    name = hearing.own_model or _MOONSHINE
    weights = "onnx/encoder_model.onnx", "onnx/decoder_model_merged.onnx"
    source = source_of("hearing.model", name, _MOONSHINE)
    return [model_in("recogniser", name, source, *weights, "config.json", "tokenizer.json")]


ENGINE = Engine(lambda hearing, files, _: Moonshine(*files), _models, "moonshine_onnx")
