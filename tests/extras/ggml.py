"""Writes Whisper from its makers' safetensors as the file that whisper.cpp loads."""

import json
import struct

import numpy as np
from safetensors.numpy import load_file

from harken._hearing.mel import mel_filters
from harken._models.cache import Model

RENAMED = {
    "model.": "",
    ".layers.": ".blocks.",
    "self_attn_layer_norm": "attn_ln",
    "encoder_attn_layer_norm": "cross_attn_ln",
    "final_layer_norm": "mlp_ln",
    "encoder.layer_norm": "encoder.ln_post",
    "decoder.layer_norm": "decoder.ln",
    "self_attn": "attn",
    "encoder_attn": "cross_attn",
    "q_proj": "query",
    "k_proj": "key",
    "v_proj": "value",
    "out_proj": "out",
    "fc1": "mlp.0",
    "fc2": "mlp.2",
    "embed_positions.weight": "positional_embedding",
    "embed_tokens": "token_embedding",
}
SHAPE = """vocab_size max_source_positions d_model encoder_attention_heads encoder_layers
    max_target_positions d_model decoder_attention_heads decoder_layers num_mel_bins"""


def numbers(*values):
    return struct.pack(f"<{len(values)}i", *values)


def tokens(file):
    """A tokenizer's file spells each byte as a printable character."""
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = [byte for byte in range(256) if byte not in printable]
    byte_of = {chr(b): b for b in printable} | {chr(256 + n): b for n, b in enumerate(others)}
    vocabulary = json.loads(file.read_bytes())["model"]["vocab"]
    return [bytes(map(byte_of.get, token)) for token in sorted(vocabulary, key=vocabulary.get)]


def tensor(name, array):
    for old, new in RENAMED.items():
        name = name.replace(old, new)
    half = array.ndim > 1 and "positional" not in name
    array = array[:, None] if "conv" in name and array.ndim == 1 else array
    head = numbers(array.ndim, len(name), half, *array.shape[::-1])
    return head + name.encode() + array.astype("<f2" if half else "<f4").tobytes()


def convert(source, target):
    config = json.loads((source / "config.json").read_bytes())
    filters, vocabulary = mel_filters(config["num_mel_bins"]), tokens(source / "tokenizer.json")
    with (target / "model.bin").open("wb") as file:
        file.write(numbers(0x67676D6C, *map(config.get, SHAPE.split()), 1, *filters.shape))
        file.write(filters.astype(np.float32).tobytes() + numbers(len(vocabulary)))
        file.writelines(numbers(len(token)) + token for token in vocabulary)
        file.writelines(tensor(*each) for each in load_file(source / "model.safetensors").items())


FILES = ("config.json", "tokenizer.json", "model.safetensors")
TINY = Model("test model", "whisper-tiny-ggml", "openai/whisper-tiny", FILES, convert)
