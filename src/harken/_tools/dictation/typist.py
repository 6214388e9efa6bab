"""The state of a dictation: where its text goes, what has been typed, and what could not be."""

import asyncio
import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from harken._core.call import Call
from harken._core.events import Dictating
from harken._core.switch import SHELL
from harken._memory.facts import Facts
from harken._memory.last_dictation import forget_dictation, keep_dictation, last_dictation
from harken._memory.spellings import Spelling, Spellings
from harken._platform import guard
from harken._platform.desktop import Window
from harken._tools.dictation import orders
from harken._tools.dictation.cursor import Aim, comes_to_show, erase, field_text, take_aim
from harken._tools.dictation.page import DictatedText, Piece
from harken._tools.dictation.prose import Insertion, command_line, compose, one_line, spaced
from harken.plugin import Host, ToolError

_TRUSTED = 120  # seconds for which a cursor that cannot be seen is taken to be where it was left
_SAME_INPUT = 0.1  # seconds by which two readings of one input's time may differ
_RECOVERY = 'I kept the words. Say "type that again" where you want them.'


class Typist:
    """It is the voice loop's `Scribe`."""

    def __init__(self, host: Host) -> None:
        self.on = False
        self.taught = Spellings(host.store)
        self._host = host
        self._page = DictatedText()
        self._kept = DictatedText()  # phrases that could not be typed
        self._latest = self._page  # whichever of the two got the last phrase
        self._typed_at = -math.inf
        self._input_at: float | None = None  # the desktop's last input, after Harken's own keys
        self._spellings: list[Spelling] = []

    @property
    def written(self) -> str:
        return self._latest.text

    def vocabulary(self) -> Sequence[str]:
        spelt = [spelling.written for spelling in self.taught.all()]
        return [*spelt, *Facts(self._host.store).names()]

    def obstacle(self) -> str:
        try:
            guard.require_unlocked(self._host.desktop())
            self._host.desktop().focused()
        except ToolError as error:
            return str(error)
        return ""

    def switch(self, on: bool) -> Call:
        return Call("dictation_start" if on else "dictation_stop")

    def calls_for(self, text: str) -> Sequence[Call]:
        # Read here, since a phrase's preview runs in a thread, where the store is out of reach.
        given = self._host.settings.dictation.replacements
        self._spellings = [*(Spelling(*pair) for pair in given.items()), *self.taught.all()]
        return orders.calls_for(text)

    async def begin(self) -> None:
        """It keeps to the window that has the focus, or else to the first that takes a phrase."""
        if why := await asyncio.to_thread(self.obstacle):
            raise ToolError(why)
        aim = await asyncio.to_thread(self.aim, anywhere=True)
        self._page = self._latest = self._fresh_page(aim.window)
        self._kept = DictatedText()
        await self._turn(on=True)

    async def end(self) -> None:
        await self._turn(on=False)

    def aim(self, *, anywhere: bool = False) -> Aim:
        meant = None if anywhere else self._page.window
        return take_aim(self._host.desktop(), meant, self._host.settings.switches.is_on(SHELL.key))

    def line(self, heard: str) -> str:
        """What a phrase comes to in a terminal."""
        return command_line(heard, self._page.before if self._trusted else "", self._spellings)

    async def write(self, heard: str, aim: Aim) -> Piece | None:
        """A phrase that is not typed is kept."""
        try:
            return await self._write(heard, aim)
        except ToolError as error:
            self._kept.add(self._compose(heard, self._kept))
            self._note(self._kept)
            if why := await asyncio.to_thread(self.obstacle):
                await self.end()
                raise ToolError(f"{why} Dictation is over, and I kept the last words.") from error
            raise ToolError(f"{error} {_RECOVERY}") from error

    async def write_again(self, text: str, aim: Aim) -> None:
        """The dictation goes on in this window."""
        page = self._fresh_page(aim.require())
        await self._look(page, aim)
        text = one_line(text) if aim.shell else spaced(page.before, text)
        await self._type(page, aim, Insertion(text))
        self._page, self._kept = page, DictatedText()
        self._note(page)

    def doubtful_phrase(self) -> str:
        """The last phrase, if Backspace might take other words in its place."""
        page = self._page
        typed = page is self._latest and page.pieces and not self.aim().shell
        return page.pieces[-1].insertion.text if typed and not self._knows_cursor() else ""

    async def scratch(self, piece_id: str | None = None, *, confirmed: bool = False) -> None:
        page = self._latest
        if not page.pieces or piece_id not in (None, page.pieces[-1].id):
            raise ToolError("There's no phrase of mine left to take back there.")
        if page is self._page:
            await asyncio.to_thread(self._unwrite, page.pieces[-1], confirmed)
        page.drop()
        self._note(page)

    def last(self) -> str:
        return last_dictation(self._host.store)

    def forget(self, before: float) -> None:
        forget_dictation(self._host.store, before)

    @property
    def _trusted(self) -> bool:
        return self._host.clock.monotonic() - self._typed_at < _TRUSTED

    def _fresh_page(self, window: Window | None) -> DictatedText:
        return DictatedText(
            window, (self._page.before if window == self._page.window and self._trusted else "")
        )

    async def _write(self, heard: str, aim: Aim) -> Piece | None:
        page, window = self._page, aim.require()
        await self._look(page, aim)
        insertion = Insertion(self.line(heard)) if aim.shell else self._compose(heard, page)
        if insertion.joins and not await asyncio.to_thread(self._drop_guess, window):
            insertion = self._compose(heard, replace(page, pieces=[]))
        if not insertion.text:
            return None
        piece = await self._type(page, aim, insertion)
        self._note(page)
        return piece

    async def _look(self, page: DictatedText, aim: Aim) -> None:
        if page.readable and not aim.shell:
            page.see(await asyncio.to_thread(field_text, self._host.desktop(), aim.require()))
        else:
            page.see(None)

    async def _type(self, page: DictatedText, aim: Aim, insertion: Insertion) -> Piece:
        desktop, window = self._host.desktop(), aim.require()
        await asyncio.to_thread(guard.type_into, desktop, window, insertion.text, shell=aim.shell)
        if page.readable:
            page.readable = await asyncio.to_thread(comes_to_show, desktop, window, insertion.text)
        page.window, self._typed_at = window, self._host.clock.monotonic()
        self._input_at = await asyncio.to_thread(desktop.last_input)
        return page.add(insertion)

    def _knows_cursor(self) -> bool:
        """The field shows its text, or no key or pointer has been touched since Harken typed."""
        if self._page.readable:
            return True
        before, now = self._input_at, self._host.desktop().last_input()
        untouched = before is not None and now is not None and abs(now - before) < _SAME_INPUT
        return untouched and self._trusted

    def _erase(self, window: Window, count: int, *, confirmed: bool = False) -> None:
        page = self._page
        if not (confirmed or self._knows_cursor()):
            raise ToolError("I can't tell where the cursor is by now, so I left those words.")
        typed = page.pieces[-1].insertion.text
        erase(self._host.desktop(), window, typed, count, readable=page.readable)
        self._input_at = self._host.desktop().last_input()

    def _drop_guess(self, window: Window) -> bool:
        try:
            self._erase(window, 1)
        except ToolError:  # the mark stays, and whatever else is wrong will stop the typing too
            return False
        return True

    def _unwrite(self, piece: Piece, confirmed: bool) -> None:
        aim = self.aim()
        window = aim.require()
        if aim.shell:
            raise ToolError("I delete nothing in a terminal.")
        self._erase(window, len(piece.insertion.text), confirmed=confirmed)
        if piece.replaced:
            guard.type_into(self._host.desktop(), window, piece.replaced)
            self._input_at = self._host.desktop().last_input()

    def _compose(self, heard: str, page: DictatedText) -> Insertion:
        style = self._host.settings.dictation
        return compose(heard, page.before, style, self._spellings, page.guess)

    def _note(self, page: DictatedText) -> None:
        """What was never typed comes first, since it exists nowhere else."""
        self._latest = page
        text = (self._kept.text or self._page.text).lstrip(" ")
        keep_dictation(self._host.store, text, self._host.clock.now().timestamp())

    async def _turn(self, *, on: bool) -> None:
        self.on = on
        self._host.events.emit(Dictating(on))
        with suppress(ToolError):  # it works as well with no notification
            news = "Dictation is on." if on else "Dictation is off."
            await asyncio.to_thread(self._host.desktop().notify, "Harken", news)
