"""Lines from standard input, without blocking the event loop."""

import asyncio
import logging
import os
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress

from harken._cli.system import take_input
from harken._dialogue.request import MAX_REQUEST

log = logging.getLogger(__name__)


async def typed_lines() -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue(1)

    def read() -> None:
        with suppress(RuntimeError, CancelledError):  # the loop has ended, and nobody is waiting
            for line in _lines():
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()

    # A daemon, since a read from a terminal cannot be interrupted.
    threading.Thread(target=read, name="keyboard", daemon=True).start()
    while (line := await lines.get()) is not None:
        yield line


def _lines() -> Iterator[str | None]:
    """A line past the limit comes once, cut just past it, and the rest of it is skipped."""
    try:
        # A reader of its own: Python cannot exit while a thread holds the lock of `sys.stdin`.
        with os.fdopen(take_input(), encoding="utf-8-sig", errors="replace") as source:
            while line := source.readline(MAX_REQUEST + 2):
                yield line.removesuffix("\n")
                while line and not line.endswith("\n"):
                    line = source.readline(65_536)
    except OSError as error:
        log.info("no standard input: %s", error)
    yield None
