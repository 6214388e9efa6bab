"""Builds the voice check, and says how it stands."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from harken._app.loading import on_disk
from harken._core.check import Check
from harken._core.errors import HarkenError
from harken._core.paths import Paths
from harken._core.settings import Settings
from harken._core.settings.voice_check import VoiceCheck
from harken._models.cache import ModelCache
from harken._models.locating import files_of
from harken._models.voice_check import enrolled_models, speaker_model

if TYPE_CHECKING:
    from harken._hearing.voices.encoder import Encoder
    from harken._hearing.voices.verifier import SpeakerVerifier

_BARS = {
    "wake": "other voices cannot wake Harken",
    "confirm": "other voices cannot confirm",
    "both": "other voices cannot wake Harken or confirm",
}


def load_verifier(
    settings: Callable[[], Settings], paths: Paths, model_cache: ModelCache
) -> "SpeakerVerifier":
    """Fetches an enrolled owner's model now, so that no turn does. It starts even if that fails."""
    from harken._hearing.voices.verifier import SpeakerVerifier

    keeper = SpeakerVerifier(
        paths.voiceprint, lambda: settings().voice_check, lambda now: load_encoder(now, model_cache)
    )
    try:
        for model in enrolled_models(settings().voice_check, paths):
            model_cache.fetch(model)
            keeper.warm()
    except HarkenError as error:
        model_cache.notify(f"I can't check voices: {error}.")
    return keeper


def load_encoder(settings: VoiceCheck, model_cache: ModelCache) -> "Encoder":
    """From the files on this computer. It blocks."""
    from harken._hearing.voices.encoder import open_encoder

    model = speaker_model(settings)
    (file,) = files_of(model, on_disk(model, model_cache))
    return open_encoder(file)


def describe(settings: Settings, paths: Paths) -> str:
    """What is barred. It reads the print, but loads no model."""
    from harken._hearing.voices.voiceprint import read_print

    chosen = settings.voice_check
    if chosen.others_cannot == "nothing":
        return "off (voice_check.others_cannot)"
    if not read_print(paths.voiceprint):
        return "off; `harken enrol` turns it on"
    if chosen.guards_waking and not settings.wake.enabled:
        return f"{_BARS[chosen.others_cannot]}, though the wake word is off (wake.enabled)"
    return _BARS[chosen.others_cannot]


def voice_checks(settings: Settings, paths: Paths, model_cache: ModelCache) -> Iterator[Check]:
    """For `harken doctor`, which lists the model's files apart."""
    from harken._hearing.voices.voiceprint import read_print

    chosen = settings.voice_check
    try:
        finding = describe(settings, paths)
        if enrolled_models(chosen, paths) and (voiceprint := read_print(paths.voiceprint)):
            voiceprint.check_model(load_encoder(chosen, model_cache).digest)
    except HarkenError as error:
        fix = "Run `harken enrol` again, or `harken enrol --forget` to let every voice in."
        yield Check("voice check", str(error), fix)
    else:
        yield Check("voice check", finding)
