"""A real Harken in this process, with a home of its own. Typed turns go in, and JSON comes out."""

import asyncio
import logging
import os
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock
from zoneinfo import ZoneInfo

from benchmarks.sandbox import Sandbox, sandbox
from harken._app import App
from harken._app.families import built_in
from harken._app.loading import Speech, models_of
from harken._app.store_faults import store_for
from harken._audio.files import read_audio
from harken._connectors.remote_tools import tools_from
from harken._connectors.source import Offer
from harken._core.events import CallEnded, Event, Events, Understood
from harken._core.model import Form, LanguageModel, ModelError, Prompt
from harken._core.paths import Paths
from harken._core.plan import Route, Status
from harken._core.settings import Settings
from harken._core.switch import SHELL
from harken._core.tool import Tool
from harken._dialogue.report import Reporter
from harken._dialogue.request import Request
from harken._dialogue.turn import Turn
from harken._listening.attention import Attention
from harken._listening.recording import hear_recording
from harken._models.cache import ModelCache
from harken._toolkit.family import Host
from tests.fake_desktop import FakeDesktop

log = logging.getLogger(__name__)

CRASHED = "crashed"  # in the place of a route
NOW = datetime(2027, 1, 2, 11, tzinfo=ZoneInfo("America/Denver"))  # a Saturday
# With the shell on, any request that no tool fits would go to the language model.
SWITCHES = {each.key: each is not SHELL for kind in built_in() for each in kind.switches}

Json = dict[str, Any]


class FixedClock:
    """The wall time stands still. What is measured, and waited for, takes real time."""

    def __init__(self) -> None:
        self.time = NOW

    def now(self) -> datetime:
        return self.time

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class WatchedModel:
    """Notes that the language model was asked. Where it is left out, asking it fails at once."""

    def __init__(self, model: LanguageModel, *, left_out: bool) -> None:
        self._model = model
        self.left_out = left_out
        self.asked = False

    @property
    def room(self) -> int:
        return self._model.room

    def count(self, text: str) -> int:
        return self._model.count(text)

    async def prepare(self) -> None:
        """It is loaded at its first use."""

    async def close(self) -> None:
        """It outlasts each app, and `WatchedModels.close` ends it."""

    async def fill(self, request: str, form: Form, *, again: bool = False) -> Json:
        self._note()
        return await self._model.fill(request, form, again=again)

    def write(self, prompt: Prompt) -> AsyncGenerator[str, None]:
        self._note()
        return self._model.write(prompt)

    def _note(self) -> None:
        self.asked = True
        if self.left_out:
            raise ModelError("The language model is left out.")


class WatchedModels:
    """The default models, loaded once for all the apps of a run."""

    def __init__(self, *, language: bool) -> None:
        paths = Paths.find()
        self.model_cache = ModelCache(paths.models, print, lambda *step: None)
        self._real = models_of(Settings(), paths, self.model_cache)
        self.language = WatchedModel(self._real.model, left_out=not language)
        self.given = replace(self._real, model=self.language)

    async def close(self) -> None:
        await self._real.model.close()


class Agent:
    """Each turn's JSON gains two fields.

    `modelled` is whether it needed the language model, and `results` is what each call gave.
    """

    def __init__(self, app: App, model: WatchedModel) -> None:
        self.app, self._model = app, model
        self._talk = app.conversation()
        self._turns: list[Json] = []
        self._results: list[str] = []
        app.host.events.subscribe(Reporter(self._keep))
        app.host.events.subscribe(self._watch)

    async def ask(self, text: str) -> Json:
        """The first turn of a new conversation."""
        self._start_afresh()
        return await self.say(text)

    async def say(self, text: str) -> Json:
        """A further turn, as `harken ask` takes it."""
        try:
            await Turn(self._talk).finish(Request.typed(text, time.monotonic()))
        except Exception as error:  # counted, so that one request does not end a long run
            log.exception("a turn crashed")
            failed = {"heard": text, "route": CRASHED, "calls": [], "reply": repr(error)}
            self._keep(failed | {"ms": {"action": None}})
        return self._turns.pop()

    async def hear(self, recording: Path, speech: Speech) -> list[Json]:
        """The turns of a recording, as `harken hear` takes it."""
        self._start_afresh()
        loop = self.app.voice_loop(
            speech, self._talk, Attention(wake_word=False, always=True), None
        )
        await hear_recording(read_audio(recording), loop, self.app.host.clock, realtime=False)
        turns, self._turns = self._turns, []
        return turns

    async def connect(self, name: str, offers: Sequence[Offer]) -> list[Tool]:
        """Makes these the tools of a connection, as the hub does. Only a dry run can call them."""
        tools = tools_from(SimpleNamespace(name=name), offers, ())
        self.app.catalog.replace(name, tools)
        await self.app.warm_up(language=False)
        return tools

    def _start_afresh(self) -> None:
        self._talk.replace_question(None)
        self._talk = self.app.conversation()

    def _keep(self, turn: Json) -> None:
        modelled = self._model.asked or turn["route"] in (Route.MODEL, Route.ANSWER)
        self._turns.append(turn | {"modelled": modelled, "results": self._results})
        self._model.asked, self._results = False, []

    def _watch(self, at: float, event: Event) -> None:
        if isinstance(event, CallEnded) and event.outcome.status is Status.DONE:
            self._results.append(" ".join([event.outcome.speech, *_texts(event.outcome.value)]))
        # An answer calls no tool and takes seconds to write, so it is stopped.
        if isinstance(event, Understood) and event.plan.route is Route.ANSWER:
            asyncio.get_running_loop().call_soon(self._talk.halt)


def _texts(value: object) -> list[str]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [text for each in value for text in _texts(each)]
    return [] if value is None else [str(value)]


@contextmanager
def isolated() -> Iterator[Sandbox]:
    """Moves this process to an empty home, with no way to the screen, the sound or the keyring."""
    with sandbox() as box:
        folder = box.folder
        environment = {
            name: value
            for name, value in box.environment.items()
            if not name.startswith(("XDG_", "PULSE_", "PIPEWIRE_", "LC_"))
            and not name.endswith(("DISPLAY", "BROWSER", "SWAYSOCK", "AT_SPI_BUS_ADDRESS"))
        }
        environment |= {
            "HOME": str(folder),
            "TZ": str(NOW.tzinfo),
            "LC_TIME": "C",  # so the region is the time zone's
            "XDG_DATA_HOME": str(folder),
            "XDG_DATA_DIRS": str(folder / "none"),
            "XDG_CONFIG_DIRS": str(folder / "none"),
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{folder}/no-sound",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
        }
        with mock.patch.dict(os.environ, environment, clear=True):
            yield box


@asynccontextmanager
async def started(
    models: WatchedModels,
    settings: Mapping[str, Any] | Settings | None = None,
    *,
    dry_run: bool = True,
    desktop: FakeDesktop | None = None,
    adapt: Callable[[Tool], Tool] | None = None,
) -> AsyncIterator[Agent]:
    """Use it inside `isolated`. Settings that are not whole get every switch but the shell's on.

    `adapt` gives what stands in the catalog for each built-in tool.
    """
    if not isinstance(settings, Settings):
        settings = Settings.model_validate({"switches": SWITCHES, **(settings or {})})
    paths, clock, desktop = Paths.find(), FixedClock(), desktop or FakeDesktop()
    paths.make_data_folder()
    store = store_for(paths, dry_run=False, despite_faults=False)
    host = Host(
        settings, paths, clock, store, Events(clock), lambda: True, models.given, lambda: desktop
    )
    app = App(host, dry_run=dry_run)
    if adapt:
        app.catalog.replace("builtin", [*map(adapt, app.catalog)])
    try:
        await app.hub.start()
        await app.warm_up(language=False)
        yield Agent(app, models.language)
    finally:
        await app.close()
        store.close()
