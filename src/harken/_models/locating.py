"""Where a speech engine's files are: on the hub, or in a folder of the owner's."""

import re
from pathlib import Path

from harken._core.errors import HarkenError
from harken._core.paths import expand_home
from harken._models.cache import Model

HUB_ID = r"\w[\w.-]*/\w[\w.-]*"


def files_of(model: Model, folder: Path) -> list[Path]:
    """Given the folder that the cache gave. It keeps a download's files side by side."""
    return [folder / (name if folder == model.source else Path(name).name) for name in model.files]


def voice_in(
    voice: str, model: str, source: str | Path, file: str, pins: tuple[str, ...] = ()
) -> Model:
    if (path := expand_home(voice)).is_absolute():
        return Model("voice", voice, path.parent, (path.name,))
    if not re.fullmatch(r"\w+", voice):
        raise HarkenError(
            f"speaking.voice is {voice!r}, but it should be one of the voices of {model}, "
            "or the full path of one"
        )
    return model_in("voice", f"{model}/{voice}", source, file, pins=pins)


def source_of(setting: str, name: str, example: str) -> str | Path:
    if re.fullmatch(HUB_ID, name):
        return name
    if not (folder := expand_home(name)).is_absolute():
        raise HarkenError(
            f"{setting} is {name!r}, but it should be a hub id such as {example}, "
            "or a folder's full path"
        )
    return folder


def model_in(
    role: str, name: str, source: str | Path, *files: str, pins: tuple[str, ...] = ()
) -> Model:
    """The owner's folder may be laid out as the repository is, or hold the files side by side."""
    if isinstance(source, Path):
        files = tuple(file if (source / file).exists() else Path(file).name for file in files)
    return Model(role, name, source, files, revisions=pins)
