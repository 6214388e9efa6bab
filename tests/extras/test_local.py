"""The engines that run on this computer, each through its real library."""

import json
import socket
from importlib.resources import files

import numpy as np
import pytest
import yaml

from harken._app.loading import load_recogniser, load_voice
from harken._core.errors import HarkenError
from harken._core.sound import RATE
from harken._engines.engine import models_for
from harken._language.tokens import words
from tests.extras.bench import BED, TIMER, hears_a_timer, sends_after, settings, spoken, understood
from tests.model_stand_ins import SHELF

pytestmark = pytest.mark.real


@pytest.fixture
def unplugged(monkeypatch):
    def refuse(*address, **options):
        pytest.fail(f"it turned to the network: {address}")

    def unplug():
        monkeypatch.setattr(socket, "getaddrinfo", refuse)
        monkeypatch.setattr(socket.socket, "connect", refuse)

    return unplug


@pytest.fixture(scope="module")
def moonshine():
    return load_recogniser(settings(hearing={"engine": "moonshine"}), SHELF)


class TestMoonshine:
    def test_the_command_hears_with_it(self, moonshine, tmp_path):
        assert hears_a_timer('[hearing]\nengine = "moonshine"', tmp_path)

    def test_the_small_one_loads_from_a_folder(self, unplugged):
        tiny = {"engine": "moonshine", "model": "onnx-community/moonshine-tiny-ONNX"}
        folder = SHELF.fetch(*models_for(settings(hearing=tiny).hearing))
        sound = spoken("What time is it?")
        unplugged()
        recogniser = load_recogniser(settings(hearing=tiny | {"model": str(folder)}), SHELF)
        assert words(recogniser.take_down(sound, (), "").text) == words("What time is it?")

    def test_what_was_said_scores_above_its_start_and_above_other_words(self, moonshine):
        heard = moonshine.recognise(spoken(TIMER), (), careful=False)
        said, *others = heard.score([heard.text, "Set a timer.", "Set a timer for nine hours."])
        assert said > max(others) + 7

    @pytest.mark.parametrize("length", [0, 1, RATE])
    def test_silence_is_never_sure(self, moonshine, length):
        assert not moonshine.recognise(np.zeros(length, np.float32), (), careful=False).sure

    @pytest.mark.parametrize(("answer", "sent"), [("Yes.", True), ("Yeah.", True), ("No.", False)])
    async def test_it_hears_an_answer(self, moonshine, host, answer, sent):
        assert await sends_after(answer, host, moonshine) == sent


class TestKokoro:
    WANTED = {"engine": "kokoro", "voice": str(BED / "af_heart.bin")}  # noqa: RUF012

    def test_whisper_understands_it(self):
        voice = load_voice(settings(speaking=self.WANTED), SHELF)
        assert understood(voice, "The kitchen window is open.")
        assert len(voice.synthesise("...")) == 0

    def test_a_folder_as_kokoro_onnx_publishes_it(self, tmp_path, unplugged):
        weights, _ = models_for(settings(speaking=self.WANTED).speaking)
        (tmp_path / "kokoro-v1.0.onnx").symlink_to(SHELF.fetch(weights) / "model.onnx")
        with (tmp_path / "voices-v1.0.bin").open("wb") as file:
            np.savez(file, af_heart=np.fromfile(BED / "af_heart.bin", "f4").reshape(-1, 1, 256))
        unplugged()
        wanted = {"engine": "kokoro", "model": str(tmp_path)}
        slow, fast = (
            len(load_voice(settings(speaking=wanted | {"speed": speed}), SHELF).synthesise("Okay."))
            for speed in (0.8, 1.6)
        )
        assert slow > 1.2 * fast > 0
        with pytest.raises(HarkenError, match="no voice bf_emma, but it has af_heart"):
            load_voice(settings(speaking=wanted | {"voice": "bf_emma"}), SHELF)


def write_parakeet(folder, suffix, certainty):
    """Graphs with Parakeet's inputs and outputs, which say "go on" whatever they hear."""
    import onnx

    logits = np.zeros((3, 5), np.float32)  # by last token: go, on, blank; then two durations
    logits[2, 0] = logits[0, 1] = logits[1, 2] = certainty
    logits[:, 4] = 1
    graphs = {
        "encoder": """(float[B,128,T] audio_signal, int64[B] length)
            => (float[B,128,T] outputs, int64[B] encoded_lengths)
            { outputs = Identity(audio_signal) encoded_lengths = Identity(length) }""",
        "decoder_joint": f"""(float[B,128,1] encoder_outputs, int32[B,1] targets,
            int32[B] target_length, float[2,B,4] input_states_1, float[2,B,4] input_states_2)
            => (float[B,1,5] outputs, float[2,B,4] output_states_1, float[2,B,4] output_states_2)
            <float[3,5] table = {{{", ".join(map(str, logits.flat))}}}>
            {{ outputs = Gather(table, targets) output_states_1 = Identity(input_states_1)
               output_states_2 = Identity(input_states_2) }}""",
    }
    for name, graph in graphs.items():
        model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 17]> g {graph}')
        onnx.save(model, folder / f"{name}-model{suffix}.onnx")
    (folder / "vocab.txt").write_text("\u2581go 0\n\u2581on 1\n<blk> 2\n", encoding="utf-8")
    config = {"model_type": "nemo-conformer-tdt", "features_size": 128, "subsampling_factor": 8}
    (folder / "config.json").write_text(json.dumps(config))


@pytest.mark.parametrize(("suffix", "certainty", "sure"), [(".int8", 9, True), ("", 0.1, False)])
def test_parakeet_decodes_a_stand_in(tmp_path, unplugged, suffix, certainty, sure):
    write_parakeet(tmp_path, suffix, certainty)
    unplugged()
    wanted = settings(hearing={"engine": "parakeet", "model": str(tmp_path)})
    heard = load_recogniser(wanted, SHELF).recognise(np.zeros(1, np.float32), (), careful=False)
    assert (heard.text, heard.sure) == ("go on", sure)


def test_pocket_tts_speaks_with_random_weights(tmp_path, unplugged):
    """The library's English model, whole, but untrained."""
    import safetensors.torch
    import torch
    from pocket_tts import export_model_state

    from harken._engines.voices.pocket_tts import model_class

    pieces = ["<unk>", *"\u2581Hi.,;:!?", *(f"w{number}" for number in range(3990))]
    model = {"type": "Unigram", "vocab": [[piece, -1.0] for piece in pieces], "unk_id": 0}
    spaces = {"type": "Metaspace", "replacement": "\u2581", "prepend_scheme": "always"}
    described = {"version": "1.0", "model": model, "pre_tokenizer": spaces, "decoder": spaces}
    (tmp_path / "tokenizer.json").write_text(json.dumps(described))
    config = yaml.safe_load((files("pocket_tts") / "config/english.yaml").read_bytes())
    config["weights_path"] = None
    config["flow_lm"]["lookup_table"]["tokenizer_path"] = str(tmp_path / "tokenizer.json")
    (tmp_path / "untrained.yaml").write_text(yaml.safe_dump(config))
    torch.manual_seed(0)
    untrained = model_class().load_model(config=tmp_path / "untrained.yaml")
    safetensors.torch.save_file(untrained.state_dict(), tmp_path / "model.safetensors")
    state = untrained.get_state_for_audio_prompt(torch.randn(1, 12_000) / 10)
    export_model_state(state, tmp_path / "alba.safetensors")
    unplugged()
    voice = load_voice(settings(speaking={"engine": "pocket-tts", "model": str(tmp_path)}), SHELF)
    sound = voice.synthesise("Hi.")
    assert (voice.rate, sound.dtype, sound.ndim) == (24_000, np.float32, 1)
    assert len(sound)
    assert np.isfinite(sound).all()
