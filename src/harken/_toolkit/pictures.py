"""Screenshots as files. Only their own folder is written or read."""

import io
import itertools
import os
from datetime import datetime
from pathlib import Path

import platformdirs

from harken._core.errors import ToolError
from harken._platform import ocr
from harken._platform.desktop import Box, Shot

_MOST_PIXELS = 40_000_000


def folder() -> Path:
    return platformdirs.user_pictures_path() / "Screenshots"


def png(shot: Shot) -> bytes:
    file = io.BytesIO()
    shot.image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def save(shot: Shot, now: datetime) -> Path:
    """Under a new name, for the owner's eyes alone."""
    stem = f"Screenshot {now:%Y-%m-%d %H-%M-%S}"
    names = (f"{stem} ({n})" if n > 1 else stem for n in itertools.count(1))
    paths = (folder() / f"{name}.png" for name in names)
    try:
        folder().mkdir(parents=True, exist_ok=True)
        path = next(path for path in paths if not os.path.lexists(path))
        path.touch(0o600, exist_ok=False)
        path.write_bytes(png(shot))
    except OSError as error:
        raise ToolError(f"I couldn't save the screenshot: {error.strerror}.") from error
    return path


def load(name: str) -> bytes:
    try:
        path = (folder() / name).resolve()
        if path.parent != folder().resolve() or path.suffix != ".png" or not path.is_file():
            raise ToolError("I have no such screenshot.")
        return path.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:
        raise ToolError("I can't read that screenshot.") from error


def words_in(content: bytes) -> str:
    from PIL import Image

    try:
        image = Image.open(io.BytesIO(content), formats=["PNG"])
        if image.width * image.height > _MOST_PIXELS:
            raise ToolError("That picture is too large for me to read.")
        image.load()
    except (OSError, Image.DecompressionBombError) as error:
        raise ToolError("I can't read that picture.") from error
    scale = 2 if image.height > 1600 else 1  # such a screen has its letters doubled already
    return ocr.text(Shot(image, Box(0, 0, image.width // scale or 1, image.height // scale)))
