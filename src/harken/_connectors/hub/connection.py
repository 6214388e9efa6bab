"""One connection: what is known of it, and its source, which is made at the first need."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from harken._connectors.hub import record
from harken._connectors.hub.kinds import ConnectionSpec
from harken._connectors.hub.record import Record
from harken._connectors.source import Discovery, Offer, Returned, SignInNeededError, Source, spoken
from harken._core.call import Args
from harken._core.clock import Clock
from harken._core.errors import HarkenError, ToolError
from harken._core.log import log
from harken._core.redaction import redact_output
from harken._core.tool import Tool

Visit = Callable[[str], None]
Ask = Callable[[str], str] | None

DISCOVERY_SECONDS = 120  # a first start may have to download the server


class Phase(StrEnum):
    NEW = "not yet discovered"
    READY = "ready"
    SIGNED_OUT = "signed out"
    FAILING = "failing"


@dataclass(frozen=True)
class ConnectionState:
    name: str
    kind: str
    where: str
    phase: Phase
    tools: int
    skipped: int
    cut: bool
    trouble: str
    warnings: tuple[str, ...]  # about the settings that name its tools

    @property
    def summary(self) -> str:
        count = f"{self.tools} tool{'' if self.tools == 1 else 's'}"
        if self.skipped:
            count += f", {self.skipped} skipped"
        if self.cut:
            count += ", and its list was cut short"
        if self.trouble:
            return f"{count}. {self.trouble}" if self.tools else self.trouble
        return self.phase if self.phase is Phase.NEW else count


class Connection:
    """It stands in for its source, so tools from the cache cost no import and no process."""

    def __init__(
        self,
        spec: ConnectionSpec,
        make: Callable[[], Source],
        file: Path,
        clock: Clock,
        on_change: Callable[["Connection"], Awaitable[None]],
    ) -> None:
        self.spec = spec
        self.record = Record(spec.fingerprint)
        self.keeps = True  # whether its record is written
        self.tools: list[Tool] = []
        self.warnings: tuple[str, ...] = ()
        self._make = make
        self._file = file
        self._clock = clock
        self._on_change = on_change
        self._kept: Record | None = None  # what the file held, when it had this stamp
        self._stamp: tuple[int, ...] = ()
        self._source: Source | None = None
        self._made = asyncio.Event()
        self._making = asyncio.Lock()
        self._discovering = asyncio.Lock()

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def state(self) -> ConnectionState:
        known, listing = self.record, self.record.listing or Discovery(())
        phase = Phase.READY if known.listing else Phase.NEW
        if known.trouble:
            phase = Phase.SIGNED_OUT if known.signed_out else Phase.FAILING
        return ConnectionState(
            self.name,
            self.spec.kind,
            self.spec.where,
            phase,
            len(self.tools),
            listing.skipped + len(listing.offers) - len(self.tools),
            listing.cut,
            known.trouble,
            self.warnings,
        )

    async def recall(self) -> bool:
        """Takes up what another process, or an earlier one, found. Whether the sign-in is new."""
        if (stamp := record.stamp(self._file)) == self._stamp or self._discovering.locked():
            return False
        self._stamp, before = stamp, self.record
        found = await asyncio.to_thread(record.load, self._file, self.spec.fingerprint)
        if self.record is not before or found == Record(self.spec.fingerprint):
            return False
        self.record = self._kept = found
        await self._on_change(self)
        return found.signed_in_at != before.signed_in_at

    async def refresh(self) -> None:
        """A fault becomes its state, and the tools that it had stay."""
        async with self._discovering:
            try:
                async with asyncio.timeout(DISCOVERY_SECONDS):
                    listing = await self.discover()
            except TimeoutError:
                await self.give_up()
            except HarkenError as error:
                log.info("%s was not discovered", self.name, exc_info=error.__cause__)
                await self._fail(error)
            except Exception:  # noqa: BLE001 - one source must not take the others down
                log.exception("%s was not discovered", self.name)
                said = f"Something went wrong with {spoken(self.name)}; the details are in the log."
                await self._fail(HarkenError(said))
            else:
                out = listing.signed_out
                found = replace(self.record, listing=listing, trouble=out, signed_out=bool(out))
                await self._note(replace(found, silent_at=None))

    async def give_up(self) -> None:
        said, now = f"{spoken(self.name)} didn't answer in time.", self._clock.now().timestamp()
        await self._note(replace(self.record, trouble=said, signed_out=False, silent_at=now))

    async def settled(self) -> None:
        """Waits for a discovery that is under way."""
        async with self._discovering:
            pass

    def forget(self) -> None:
        self._file.unlink(missing_ok=True)

    async def discover(self) -> Discovery:
        return await (await self._real()).discover()

    async def call(self, offer: Offer, args: Args) -> Returned:
        try:
            answer = await (await self._real()).call(offer, args)
        except SignInNeededError as error:
            await self._fail(error)
            raise
        if self.record.trouble:
            await self._note(replace(self.record, trouble="", signed_out=False))
        return answer

    async def changed(self) -> None:
        await self._made.wait()
        await (await self._real()).changed()

    async def sign_in(self, visit: Visit, ask: Ask) -> None:
        await (await self._real()).sign_in(visit, ask)
        self.record = replace(self.record, signed_in_at=self._clock.now().timestamp())

    async def sign_out(self) -> None:
        await (await self._real()).sign_out()

    async def close(self) -> None:
        source, self._source = self._source, None
        self._made.clear()
        if source:
            await source.close()

    async def _real(self) -> Source:
        async with self._making:
            try:
                self._source = self._source or await asyncio.to_thread(self._make)
            except ImportError as error:
                said = f"{spoken(self.name)} needs an extra of Harken's, which is not installed."
                raise ToolError(f'{said} Run pip install ".[{self.spec.kind}]".') from error
            self._made.set()
            return self._source

    async def _fail(self, error: HarkenError) -> None:
        said = " ".join(redact_output(str(error)).split())
        out = isinstance(error, SignInNeededError)
        await self._note(replace(self.record, trouble=said, signed_out=out, silent_at=None))

    async def _note(self, found: Record) -> None:
        self.record = found
        if self.keeps and (found != self._kept or self._stamp != record.stamp(self._file)):
            self._kept = found
            await asyncio.to_thread(record.save, self._file, found)
            self._stamp = record.stamp(self._file)
        await self._on_change(self)
