"""Typing and pressing keys, in the window that is named or else has the focus."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from harken._core.keys import Chord
from harken._core.switch import SHELL
from harken._platform import guard
from harken._platform.desktop import LackingError, Window
from harken._toolkit.harm import is_harmless, may_open_a_shell
from harken._toolkit.windows import NAMES_A_WINDOW, WindowFinder
from harken.plugin import (
    Context,
    Family,
    Flow,
    Host,
    Phrase,
    Preview,
    Result,
    Risk,
    Slot,
    ToolError,
    tool,
)

Text = Annotated[str, Field(min_length=1, max_length=10_000)]
Name = Annotated[str, Field(max_length=200, description="the app, only if one is named")]
Keys = Annotated[str, Field(max_length=80, description='such as "enter" or "ctrl+shift+t"')]

_SUMMONED_SECONDS = 60  # for which a launcher that was called up, and is not seen, may be there
_BY_APP = {"copy": "c", "paste": "v"}  # with Ctrl, and in a terminal with Shift too
_SELECTION = {("it",), ("this",), ("that",), ("the", "selection"), ("the", "selected", "text")}


class KeyboardTools(Family):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._finder = WindowFinder(host)
        self._summoned: tuple[Window | None, float] | None = None  # over which window, and when

    def slots(self) -> Mapping[str, Slot]:
        return {
            "keys": Slot(_read_keys, longest=7, model_may_write=True),
            "shortcut": Slot(_read_shortcut, longest=7),
            # Free, so that a result which "it" can stand for comes first.
            "selection": Slot(
                lambda phrase: "copy" if phrase.words in _SELECTION else None, free=True, longest=3
            ),
            "typed": Slot(_read_typed, free=True, longest=2_000),
        }

    def _preview_type(self, text: str, window: str | None = None) -> Preview:
        return self._preview(f'Type "{guard.typeable(text)}"', None, window)

    @tool(
        Risk.CHANGE,
        preview=_preview_type,
        slow_preview=True,
        storing=NAMES_A_WINDOW,
        flow=Flow(takes={"text": "text", "window": "app"}),
    )
    def type(self, text: Text, context: Context, window: Name | None = None) -> Result:
        """Type some text where the cursor is."""
        target = self._target(context, window)
        shell = context.preview.switch is SHELL
        guard.type_into(self.host.desktop(), target, text, shell=shell)
        return Result(f"Typed {self._place(target)}.")

    def _preview_press(self, keys: str, times: int = 1, window: str | None = None) -> Preview:
        said = keys.capitalize() if keys in _BY_APP else f"Press {_chord(keys, None).spoken}"
        again = f" {times} times" if times > 1 else ""
        return self._preview(said + again, keys, window)

    @tool(Risk.CHANGE, preview=_preview_press, slow_preview=True, storing=NAMES_A_WINDOW)
    def press(
        self,
        keys: Keys,
        context: Context,
        times: Annotated[int, Field(ge=1, le=50)] = 1,
        window: Name | None = None,
    ) -> Result:
        """Press a key or a keyboard shortcut."""
        target = self._target(context, window)
        chord = _chord(keys, target)
        shell = context.preview.switch is SHELL or is_harmless(chord)
        guard.press_in(self.host.desktop(), target, chord, times, shell=shell)
        if may_open_a_shell(chord):
            self._summoned = target, self.host.clock.monotonic()
        elif chord == Chord("escape"):
            self._summoned = None
        again = f" {times} times" if times > 1 else ""
        return Result(f"Pressed {chord.spoken}{again}.")

    def _preview(self, act: str, keys: str | None, name: str | None) -> Preview:
        """With no keys, it is typing. With no desktop, the target is the reason."""
        desktop = self.host.desktop()
        try:
            window, doubt = self._aim(name)
        except LackingError as error:
            return Preview(act, target=str(error))
        act = f"{act} {self._place(window)}"
        if keys and is_harmless(_chord(keys, window)):
            return Preview(act, target=window, instead=doubt)
        if self._may_be_covered(window) or guard.is_shell(desktop, window):
            readback = f"{act}, where it may run as a command"
            return Preview(readback, Risk.DESTRUCTIVE, window, SHELL, instead=doubt)
        grave = keys != "copy" if keys else guard.is_off_a_field(desktop, window)
        if_model_chosen = Risk.OUTWARD if grave else Risk.READ
        return Preview(act, target=window, if_model_chosen=if_model_chosen, instead=doubt)

    def _aim(self, name: str | None) -> tuple[Window | None, str]:
        """The window, and any reason to ask first. "In the mail" may have been part of the text."""
        desktop, front = self.host.desktop(), self._finder.front()
        if not name:
            guard.require_usable(desktop, front)
            return front, ""
        guard.require_unlocked(desktop)
        choice = self._finder.choose(name, by_title=False)
        if choice.near:
            return choice.window, f"I don't see a window for {name}."
        if choice.window != front:
            return choice.window, f"{self._finder.label(choice.window)} isn't in front."
        return front, ""

    def _target(self, context: Context, name: str | None) -> Window | None:
        """The window that was ruled on. One that was named is brought to the front."""
        target: Window | str | None = context.preview.target
        if isinstance(target, str):
            raise ToolError(target)
        if name and target:
            self._finder.bring_up(target)
        return target

    def _place(self, window: Window | None) -> str:
        return f"in {self._finder.label(window)}" if window else "with no window in front"

    def _may_be_covered(self, window: Window | None) -> bool:
        if self._summoned is None:
            return False
        under, at = self._summoned
        return window == under and self.host.clock.monotonic() - at < _SUMMONED_SECONDS


def _chord(keys: str, window: Window | None) -> Chord:
    if keys in _BY_APP:
        shifted = window and guard.is_terminal(window)
        return Chord(_BY_APP[keys], ("ctrl", "shift") if shifted else ("ctrl",))
    try:
        return Chord.parse(keys)
    except ValueError as error:
        raise ToolError(f"I don't know a key called {keys}.") from error


def _read_keys(phrase: Phrase) -> str | None:
    try:
        return str(Chord.parse(phrase.text))
    except ValueError:
        return None


def _read_shortcut(phrase: Phrase) -> str | None:
    keys = _read_keys(phrase)
    return keys if keys and Chord.parse(keys).modifiers else None


def _read_typed(phrase: Phrase) -> str | None:
    """The words as they stand, without quotes around them. "Type of" starts no order."""
    text = phrase.exact
    if len(text) > 2 and text[0] in '"\u201c' and text.rstrip(".")[-1] in '"\u201d':
        return text.rstrip(".")[1:-1]
    if text.startswith(('"', "\u201c")) and phrase.following and not {*'"\u201d'} & {*text[1:]}:
        return None  # the quotation goes on, so what follows is part of it
    return text if text and phrase.words[0] != "of" else None
