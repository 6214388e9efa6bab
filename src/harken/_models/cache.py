"""The models on disk: each is a folder that is whole or absent, with a list of its checksums."""

import os
import re
import shutil
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock

from harken._core.errors import HarkenError
from harken._models import integrity
from harken._models.downloads import Progress
from harken._models.pins import Pin, pins_of


@dataclass(frozen=True)
class Model:
    role: str
    name: str
    source: str | Path  # a hub id, or the owner's folder
    files: tuple[str, ...]
    convert: Callable[[Path, Path], None] | None = None  # from a folder of `files`, into another
    # Where only the hub knows the files: names them, given the hub id and a folder to work in.
    find_files: Callable[[str, Path], tuple[str, ...]] | None = None
    revisions: tuple[str, ...] = ()  # one for each of `files`, where the newest will not do

    def pin(self, file: str) -> Pin:
        revision = dict(zip(self.files, self.revisions, strict=False)).get(file)
        return pins_of(str(self.source)).get(file, Pin(revision))


class ModelCache:
    def __init__(
        self,
        folder: Path,
        notify: Callable[[str], None],
        progress: Progress,
    ) -> None:
        self._folder = folder
        self.notify = notify
        self._progress = progress
        self._given_up = threading.Event()
        self.fetching: dict[Model, tuple[str, int, int]] = {}  # the latest progress of each

    def give_up(self) -> None:
        """Ends the downloads in other threads, which would otherwise keep the process alive."""
        self._given_up.set()

    def place(self, model: Model) -> Path:
        if isinstance(model.source, Path) and not model.convert:
            return model.source
        return self._folder / re.sub(r"[^\w.-]+", "--", model.name).strip("-.")

    def scratch(self, name: str) -> Path:
        """A private folder for what can be worked out again."""
        self._folder.mkdir(parents=True, exist_ok=True)
        (self._folder / name).mkdir(mode=0o700, exist_ok=True)
        return self._folder / name

    def writable(self, name: str) -> Path | None:
        """That folder, unless the models lie on a disk that is only for reading."""
        with suppress(OSError):
            if os.access(folder := self.scratch(name), os.W_OK):
                return folder
        return None

    def is_present(self, model: Model) -> bool:
        """Whether it looks ready, by no more than the first bytes of its files."""
        return self._plain_fault(model) is None

    def fault(self, model: Model, *, thorough: bool = True) -> str | None:
        """Why the model cannot be loaded as it lies, if it cannot. Touches no network.

        Unless `thorough`, files that have not changed since they last passed are not read again.
        """
        place = self.place(model)
        if (fault := self._plain_fault(model)) or place == model.source:
            return fault
        checksums = integrity.read_manifest(place) or {}
        damaged = integrity.first_damaged(place, checksums, thorough=thorough)
        return f"{damaged} is broken" if damaged else None

    def fetch(self, model: Model, watch: Progress = lambda *step: None) -> Path:
        """The model's folder, downloaded and converted first if need be. This blocks."""

        def follow(*step: Any) -> None:
            self.fetching[model] = step
            watch(*step)

        place = self.place(model)
        if self.fault(model, thorough=False) is None:
            return place
        if isinstance(model.source, Path) and (fault := _first_unfit(model.source, model.files)):
            raise HarkenError(f"cannot load the {model.role}: {fault}")
        try:
            with FileLock(f"{place}.lock"):
                # Another process may have just fetched it.
                if fault := self.fault(model, thorough=False):
                    self.notify(f"Fetching the {model.role} {model.name}: {fault}.")
                    follow(model.name, 0, 0)
                    self._build(model, place, follow)
        except OSError as error:
            raise HarkenError(f"cannot write the {model.role} to {place}: {error}") from error
        finally:
            self.fetching.pop(model, None)
        return place

    def _plain_fault(self, model: Model) -> str | None:
        place = self.place(model)
        if place == model.source:
            return _first_unfit(place, model.files)
        if not place.exists():
            return "not downloaded"
        if (checksums := integrity.read_manifest(place)) is None:
            return f"{place / integrity.MANIFEST} is broken"
        if fault := _first_unfit(place, tuple(checksums)):
            return fault
        for file in () if model.convert else model.files:
            name, pinned = Path(file).name, model.pin(file).sha256
            if pinned and checksums.get(name) != pinned:
                return f"{place / name} is not the version that Harken was made for"
        return None

    def _build(self, model: Model, place: Path, watch: Progress) -> None:
        downloads = Path(f"{place}.download")
        made = self._download(model, downloads, watch)
        if model.convert:
            source, made = made, Path(f"{place}.new")
            _remove(made)
            made.mkdir()
            model.convert(source, made)
        integrity.write_manifest(made)
        _remove(place)
        made.rename(place)
        _remove(downloads)

    def _download(self, model: Model, folder: Path, watch: Progress) -> Path:
        if isinstance(model.source, Path):
            return model.source
        from harken._models.hub import download  # slow to import, and rarely needed

        folder.mkdir(exist_ok=True)
        if not model.convert:
            _salvage(self.place(model), folder)
        advance = partial(self._advance, watch)
        for name in model.find_files(model.source, folder) if model.find_files else model.files:
            target = folder / Path(name).name
            download(model.source, name, target, advance, model.pin(name), self._pause)
        return folder

    def _pause(self, seconds: float) -> None:
        if self._given_up.wait(seconds):
            raise HarkenError("the download was interrupted")

    def _advance(self, watch: Progress, name: str, done: int, total: int) -> None:
        if self._given_up.is_set():
            raise HarkenError(f"the download of {name} was interrupted")
        watch(name, done, total)
        self._progress(name, done, total)


def _first_unfit(folder: Path, files: tuple[str, ...]) -> str | None:
    for path in (folder / name for name in files):
        try:
            if kind := integrity.impostor(path, path.name):
                return f"{path} is {kind}, and no part of a model"
        except FileNotFoundError:
            return f"{path} is missing"
        except OSError as error:
            return f"{path} cannot be read ({error.strerror})"
    return None


def _salvage(place: Path, downloads: Path) -> None:
    """Copies the undamaged files of a faulty model, so that only the others are fetched again."""
    for name, checksum in (integrity.read_manifest(place) or {}).items():
        if (place / name).is_file() and integrity.checksum(place / name) == checksum:
            shutil.copyfile(place / name, downloads / name)


def _remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
