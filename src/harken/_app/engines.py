"""What `harken doctor` and `harken models` say of the speech engines."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from harken._app.loading import load_recogniser
from harken._core.check import Check
from harken._core.errors import HarkenError
from harken._core.settings import Settings
from harken._core.sound import RATE
from harken._engines.engine import S, engine_for, missing_extra, resolved
from harken._models.cache import ModelCache
from harken._models.served.key import origin


def engine_checks(settings: Settings, model_cache: ModelCache, *, reach: bool) -> Iterator[Check]:
    """The extras that are missing, and the servers. With `reach`, each server is tried."""
    hear = partial(try_hearing, settings, model_cache) if reach else None
    speak = partial(_try_voice, settings, model_cache) if reach else None
    yield from _checks("recogniser", settings.hearing, hear)
    yield from _checks("voice", settings.speaking, speak)


def _checks(role: str, section: S, attempt: Callable[[], object] | None) -> Iterator[Check]:
    engine, address = section.engine, resolved(section).server
    if fix := missing_extra(section):
        yield Check(role, f"the engine {engine} is an extra", f"Run `{fix}`.")
    elif address:
        found = f"{engine} at {address if address.startswith('unix:') else origin(address)}"
        yield _tried(role, found, attempt) if attempt else Check(role, found)
    if section.server and not address:
        yield Check(role, f"`server` is not used, as {engine} runs on this computer")


def try_hearing(settings: Settings, model_cache: ModelCache) -> None:
    """Sends a second of silence. Raises `HarkenError` unless that is answered."""
    load_recogniser(settings, model_cache).recognise(np.zeros(RATE, np.float32), (), careful=False)


def _try_voice(settings: Settings, model_cache: ModelCache) -> None:
    """With no files, so that nothing is downloaded for it."""
    speaking = resolved(settings.speaking)
    engine_for(speaking).load(speaking, [], model_cache).synthesise("Okay.")


def _tried(role: str, found: str, attempt: Callable[[], object]) -> Check:
    try:
        attempt()
    except HarkenError as error:
        return Check(role, found, f"{error} Mend that, then run `harken doctor` again.")
    return Check(role, f"{found}, answering")
