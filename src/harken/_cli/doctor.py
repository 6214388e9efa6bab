"""`harken doctor`."""

import asyncio
import shutil
import sqlite3
from collections.abc import Iterator

from harken._app import App
from harken._app.engines import engine_checks
from harken._app.system import system_checks
from harken._app.voice_check import voice_checks
from harken._audio.microphone import input_devices, measure
from harken._cli.models import shelf_with_progress
from harken._cli.output import show
from harken._connectors.hub import Hub
from harken._connectors.hub.connection import ConnectionState
from harken._core.check import Check
from harken._core.errors import HarkenError
from harken._core.paths import Paths
from harken._core.repair import is_damaged
from harken._core.sound import Trouble
from harken._core.store import copy_store, explain
from harken._engines.chosen import chosen_models
from harken._models.voice_check import enrolled_models
from harken._tray.link import check as check_tray

_SILENT_DB = -90
_LEAST_ROOM = 1_000_000  # bytes


def run_doctor() -> bool:
    """Whether all is well."""
    well = True
    for check in _checks():
        show(f"{'FIX' if check.fix else 'ok':<4}{check.piece}: {check.finding}")
        if check.fix:
            show(f"    {check.fix}")
            well = False
    return well


def _checks() -> Iterator[Check]:
    yield from system_checks()
    try:
        app = App.open(dry_run=True, despite_faults=True)
        models = chosen_models(app.host.settings)
        models += enrolled_models(app.host.settings.voice_check, app.host.paths)
    except HarkenError as error:
        yield Check("settings and data", str(error), "Mend that, then run `harken doctor` again.")
        return
    paths = app.host.paths
    yield Check("settings", f"{paths.settings}{'' if paths.settings.exists() else ' (defaults)'}")
    yield Check("data and log", str(paths.data))
    yield _store(paths)
    with shelf_with_progress() as model_cache:
        for model in models:
            fault = model_cache.fault(model)
            fix = "Run `harken models --download`." if fault else ""
            yield Check(model.role, f"{model.name}, {fault or 'ready'}", fix)
        yield from engine_checks(app.host.settings, model_cache, reach=True)
        yield from voice_checks(app.host.settings, paths, model_cache)
    yield from _microphone(app)
    yield (
        check_tray() if app.host.settings.interface.tray else Check("tray", "off in the settings")
    )
    states = asyncio.run(_tried(app.hub))  # first, since a routine may call a connection's tool
    for family in app.families:
        yield from family.checks()
    for name, fault in app.plug_in_faults.items():
        yield Check(
            f"plug-in {name}", fault, "Upgrade it or uninstall it. All else works without it."
        )
    for state in states:
        fix = f"Mend that, then run `harken connect {state.name}`." if state.trouble else ""
        yield Check(f"connection {state.name}", state.summary, fix)
        for warning in state.warnings:
            yield Check(f"connection {state.name}", warning, f"Correct it in {paths.settings}.")


def _store(paths: Paths) -> Check:
    if not paths.store.exists():
        return Check("store", "none yet")
    if shutil.disk_usage(paths.data).free < _LEAST_ROOM:
        return Check("store", "the disk is full", f"Make room on the disk of {paths.data}.")
    again = "Mend that, then run `harken doctor` again."
    try:
        if is_damaged(paths.store):
            fix = "Quit Harken and run `harken repair`, which keeps all that can be saved."
            return Check("store", f"{paths.store} is damaged", fix)
        copy_store(paths.store).close()
    except sqlite3.Error as error:
        return Check("store", explain(error), again)
    except HarkenError as error:
        return Check("store", str(error), again)
    return Check("store", "sound")


async def _tried(hub: Hub) -> list[ConnectionState]:
    try:
        await hub.start(keep=False, afresh=True)
        return hub.states()
    finally:
        await hub.close()


def _microphone(app: App) -> Iterator[Check]:
    if devices := input_devices():
        yield Check("input devices", "; ".join(devices))
    level = asyncio.run(measure(app.host.settings.hearing.microphone, app.host.clock))
    if isinstance(level, Trouble):
        yield Check("microphone", "not usable", level.reason)
    elif level < _SILENT_DB:
        fix = "Check its mute switch. A Bluetooth headset needs its hands-free profile."
        yield Check("microphone", "input level: pure silence", fix)
    else:
        yield Check("microphone", f"input level: {level:.0f} dBFS at its peak, over one second")
