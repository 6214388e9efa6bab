"""A family of tools, and what it is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from harken._connectors.hub import Hub
from harken._core.call import Call
from harken._core.check import Check
from harken._core.clock import Clock
from harken._core.events import Events
from harken._core.model import Models
from harken._core.paths import Paths
from harken._core.scribe import Scribe
from harken._core.settings import Settings
from harken._core.settings.section import FamilySection
from harken._core.slot import Slot
from harken._core.store import Store
from harken._core.switch import Switch
from harken._language.region import Region
from harken._language.time.reference import Reference
from harken._platform.arrivals import Arrivals
from harken._platform.desktop import Desktop
from harken._routines.compiler import Compiler
from harken._toolkit.mentions import TIME, Mentions


@dataclass
class Host:
    """What every family is given."""

    settings: Settings  # replaced when the owner changes them, so read them when they are needed
    paths: Paths
    clock: Clock
    store: Store  # for `async` tools only: it belongs to the event loop
    events: Events
    agent_is_running: Callable[[], bool]
    models: Models
    desktop: Callable[[], Desktop] = Desktop  # the same one each time, chosen at the first call
    arrivals: Arrivals = field(default_factory=Arrivals)
    hub: Hub = field(init=False, repr=False, compare=False)  # the app sets it
    compiler: Compiler = field(init=False, repr=False, compare=False)  # likewise

    @cached_property
    def mentions(self) -> Mentions:
        return Mentions(self.clock)

    def frame(self, **settings: Any) -> Reference:
        """What a time that is said now is read by. `settings` are further fields of `Reference`."""
        anchor = self.mentions.recall(TIME)
        return Reference(self.clock.now(), self.region, anchor=anchor, **settings)

    @property
    def region(self) -> Region:
        return self.settings.region.resolved(self.clock.now().tzinfo)


class Family:
    """Some tools, and all that they share. Making one must do no I/O that can fail."""

    sections: Sequence[type[FamilySection]] = ()  # its own tables in `config.toml`
    switches: Sequence[Switch] = ()  # and its own keys under [switches]
    while_locked = False  # whether its tools run while the screen is locked
    early = False  # whether all its tools stay on this machine, and every undo of theirs is exact

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def service(self) -> str:
        """The remote service that its tools call, where that depends on the settings."""
        return ""

    def slots(self) -> Mapping[str, Slot]:
        """The kinds of value that this family adds to the grammar."""
        return {}

    async def silencer(self) -> Call | None:
        """The call that ends the noise that this family is making now, if any."""
        return None

    def scribe(self) -> Scribe | None:
        """If this family takes dictation: what a new voice loop hands the phrases to."""
        return None

    async def watch(self) -> None:
        """Runs for as long as the agent does."""

    def settings_changed(self) -> None:
        """Drops what it has built from the old ones."""

    def forget(self, before: float) -> None:
        """Deletes what it keeps to undo calls from before this time, in seconds since the epoch."""

    def limits(self) -> list[str]:
        """What `harken status` adds, in plain sentences, about where this family may write."""
        return []

    def checks(self) -> list[Check]:
        """What `harken doctor` says about this family."""
        return []
