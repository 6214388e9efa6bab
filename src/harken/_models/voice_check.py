"""The speaker-embedding model that the settings name."""

import re

from harken._core.errors import HarkenError
from harken._core.paths import Paths, expand_home
from harken._core.settings.voice_check import WESPEAKER, VoiceCheck
from harken._models.cache import Model
from harken._models.locating import HUB_ID

_ROLE = "speaker model"


def speaker_model(settings: VoiceCheck) -> Model:
    """One file: WeSpeaker's ONNX, on the hub or on disk, or Resemblyzer's `pretrained.pt`."""
    name, path = settings.model, expand_home(settings.model)
    if found := re.fullmatch(rf"({HUB_ID})/(.+\.onnx)", name):
        return Model(_ROLE, name, found[1], (found[2],))
    if not path.is_absolute():
        raise HarkenError(
            f"voice_check.model is {name!r}, but it should be a file on the hub, such as "
            f"{WESPEAKER}, or the full path of one"
        )
    if path.is_dir():
        path = min([*path.glob("*.onnx"), *path.glob("*.pt")], default=path / "model.onnx")
    return Model(_ROLE, name, path.parent, (path.name,))


def enrolled_models(settings: VoiceCheck, paths: Paths) -> list[Model]:
    """None until the owner has enrolled, and none while the check is off."""
    wanted = paths.voiceprint.exists() and settings.others_cannot != "nothing"
    return [speaker_model(settings)] if wanted else []
