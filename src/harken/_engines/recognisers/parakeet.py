"""Parakeet on this computer, through onnx-asr."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from harken._core.settings.voice import Hearing
from harken._core.sound import RATE, Samples
from harken._engines.engine import Engine
from harken._hearing.plain import Plain
from harken._hearing.recogniser import Recognition
from harken._models.cache import Model
from harken._models.locating import model_in, source_of
from harken._models.runtime import ON_THE_PROCESSOR, frugal_options

_PARAKEET = "istupakov/parakeet-tdt-0.6b-v2-onnx"
_UNLIKELY = -0.7  # mean log-probability of a token: less likely than not


class Parakeet(Plain):
    def __init__(self, encoder: Path) -> None:
        """Given a folder that exists, the library never turns to the hub."""
        import onnx_asr

        folder = encoder.parent
        self._model = onnx_asr.load_model(
            json.loads((folder / "config.json").read_bytes())["model_type"],
            folder,
            quantization="int8" if ".int8" in encoder.suffixes else None,
            sess_options=frugal_options(),
            providers=ON_THE_PROCESSOR,
        ).with_timestamps()

    def hear(self, samples: Samples, names: Sequence[str]) -> Recognition:
        heard = self._model.recognize(np.pad(samples, (0, max(0, RATE // 2 - len(samples)))))
        sure = bool(np.mean(heard.logprobs) > _UNLIKELY) if heard.logprobs else None
        return Recognition(heard.text, sure=sure)


def _models(hearing: Hearing) -> list[Model]:
    name = hearing.own_model or _PARAKEET
    source = source_of("hearing.model", name, _PARAKEET)
    small = isinstance(source, str) or (source / "encoder-model.int8.onnx").exists()
    suffix = ".int8.onnx" if small else ".onnx"
    weights = (f"{part}-model{suffix}" for part in ("encoder", "decoder_joint"))
    return [model_in("recogniser", name, source, *weights, "config.json", "vocab.txt")]


ENGINE = Engine(lambda hearing, files, _: Parakeet(files[0]), _models, "onnx_asr")
