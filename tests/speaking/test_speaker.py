import numpy as np
import pytest

from harken._app.loading import load_voice
from harken._core.errors import HarkenError
from harken._core.settings import Settings
from harken._models.cache import ModelCache
from harken._models.chosen import voice_model
from harken._speaking.piper import Piper
from harken._speaking.speaker import Speaker
from harken._speaking.verbatim import spell_symbols
from tests.model_stand_ins import SHELF


class Voice:
    rate = 100

    def __init__(self):
        self.said = []

    def synthesise(self, sentence):
        self.said.append(sentence)
        return np.ones(10, np.float32)


@pytest.fixture
def voice():
    return Voice()


async def say(speaker, text, **options):
    return [sound async for sound in speaker.sounds(text, **options)]


async def test_the_first_sentence_does_not_wait_for_the_last(voice):
    await anext(Speaker(voice).sounds("One. Two. Three. Four."))
    assert voice.said in (["One."], ["One.", "Two."])


async def test_a_stock_phrase_is_synthesised_once(voice):
    speaker = Speaker(voice)
    await speaker.warm(["Paused."])
    await say(
        speaker, " ".join(f"This is long sentence {n} of a very long reply." for n in "abcdef")
    )
    assert len(await say(speaker, "Paused.")) == 1
    assert voice.said.count("Paused.") == 1


async def test_a_secret_is_never_said(voice):
    await say(Speaker(voice), "It is password=hunter2")
    await say(Speaker(voice), "It is password=hunter2", verbatim=True)
    assert "hunter" not in "".join(voice.said)


async def test_a_read_back_names_every_symbol(voice):
    await say(Speaker(voice), 'Run: "rm -rf ~/* a? `id`>[[x]]". Shall I?', verbatim=True)
    assert " ".join(voice.said) == (
        "Run: quote rm space dash rf space tilde slash star space a question mark space backtick "
        "id backtick greater-than sign open bracket open bracket x close bracket close bracket "
        "quote . Shall I?"
    )


@pytest.mark.parametrize(
    "commands", [("rm ~/tmp", "rm ~ /tmp", "rm ~/ tmp"), ("rm *.bak", "rm * .bak", "rm *. bak")]
)
def test_commands_that_differ_by_a_space_sound_different(commands):
    assert len({spell_symbols(f'Run: "{command}".') for command in commands}) == 3


class Quick(Voice):
    def pieces(self, sentence):
        for size in (2, 3, 5):
            self.said.append(size)
            yield np.full(size, size, np.float32)


async def test_a_rehearsal_makes_only_the_first_piece_and_a_stream_goes_on_from_it():
    speaker = Speaker(voice := Quick())
    await speaker.rehearse("One. Two.")
    assert voice.said == [2]
    streamed = [piece async for piece in speaker.stream("One. Two.")]
    assert (voice.said, len(streamed[0])) == ([2, 3, 5] * 2, 2)
    whole = [sound async for sound in speaker.sounds("One. Two.")]
    assert np.array_equal(np.concatenate(streamed), np.concatenate(whole))


def test_a_voice_that_cannot_be_cut_speaks_whole_sentences(tmp_path, monkeypatch):
    def cut(source, target):
        raise HarkenError("no space left")

    for name in ("mine.onnx", "mine.onnx.json"):
        (tmp_path / name).touch()
    monkeypatch.setattr("harken._engines.voices.piper.cut_voice", cut)
    monkeypatch.setattr("harken._speaking.piper.Piper", lambda file, speed: file.name)
    settings = Settings.model_validate({"speaking": {"voice": str(tmp_path)}})
    assert load_voice(settings, ModelCache(tmp_path / "shelf", print, print)) == "mine.onnx"


@pytest.mark.real
def test_the_real_voice_in_pieces_is_the_real_voice_whole():
    quick = load_voice(Settings(), SHELF)
    model = voice_model(Settings().speaking.voice)
    plain = Piper(SHELF.fetch(model) / f"{model.name}.onnx", speed=1)
    for voice in (quick, plain):
        voice._style.noise_scale = voice._style.noise_w_scale = 0
    sentence = "The kettle has boiled, and the tea is ready."
    pieces = list(quick._raw(sentence, quick._style))
    joined = np.concatenate(pieces)
    assert 0.5 < np.abs(quick.synthesise(sentence)).max() <= 1
    assert len(pieces[0]) < len(joined) / 5
    assert np.allclose(joined / np.abs(joined).max(), plain.synthesise(sentence), atol=1e-3)
