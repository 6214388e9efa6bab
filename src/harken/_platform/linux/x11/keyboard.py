"""Keys, through XTEST. It sends a key's position, so the layout is read afresh each time."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from Xlib import X

from harken._core.errors import ToolError
from harken._core.keys import NAMED, Chord, keysym

_HELD = X.ShiftMask | X.ControlMask | X.Mod1Mask | X.Mod4Mask | X.Mod5Mask
_REMAP_SECONDS = 0.1  # for the app to take in a change to the layout


class KeyboardLayout:
    def __init__(self, display: Any) -> None:
        first, last = display.display.info.min_keycode, display.display.info.max_keycode
        rows = display.get_keyboard_mapping(first, last - first + 1)
        self._rows: dict[int, Sequence[int]] = dict(enumerate(rows, first))
        # The core protocol does not tell which of several layouts is in use.
        self.is_one = all(row[2] in (X.NoSymbol, row[0]) for row in self._rows.values())

    def key(self, symbol: int, columns: Sequence[int] = (0, 1)) -> tuple[int, bool] | None:
        """Its key, and whether it needs Shift."""
        for column in columns:
            for code, row in self._rows.items():
                if row[column] == symbol:
                    return code, bool(column % 2)
        return None

    def code(self, name: str) -> int:
        if found := self.key(keysym(name)):
            return found[0]
        raise ToolError(f"This keyboard has no {name} key.")

    def spare(self) -> int:
        for code in reversed(self._rows):
            if not any(self._rows[code]):
                return code
        raise ToolError("This keyboard layout has no such key.")


def modifiers_held(display: Any) -> bool:
    return bool(display.screen().root.query_pointer().mask & _HELD)


def press(display: Any, chord: Chord) -> None:
    layout = KeyboardLayout(display)
    held = [layout.code(name) for name in chord.modifiers]
    found = layout.key(keysym(chord.key)) if layout.is_one or chord.key in NAMED else None
    if found:
        shift = [layout.code("shift")] if found[1] and "shift" not in chord.modifiers else []
        _strike(display, [*held, *shift, found[0]])
        return
    with _lent(display, layout.spare(), chord.key) as code:
        _strike(display, [*held, code])


def type_by_keys(display: Any, text: str) -> bool:
    """False, with nothing sent, unless each character is sure to come from one key."""
    layout = KeyboardLayout(display)
    caps_lock = display.screen().root.query_pointer().mask & X.LockMask
    # In Latin-1, a character's number is its symbol's.
    if caps_lock or not layout.is_one or not text.isprintable() or max(text, default="") > "\xff":
        return False
    keys = {char: key for char in set(text) if (key := layout.key(ord(char)))}
    if len(keys) < len(set(text)):
        return False
    shift = layout.code("shift")
    for code, shifted in map(keys.__getitem__, text):
        _strike(display, [shift, code] if shifted else [code])
    return True


def _strike(display: Any, codes: Sequence[int]) -> None:
    try:
        for code in codes:
            display.xtest_fake_input(X.KeyPress, code)
    finally:
        for code in reversed(codes):
            display.xtest_fake_input(X.KeyRelease, code)
        display.sync()


@contextmanager
def _lent(display: Any, code: int, key: str) -> Iterator[int]:
    """Puts a key that the layout lacks on one that it does not use."""
    symbols = (keysym(key), keysym(key if key in NAMED else key.upper()))
    display.change_keyboard_mapping(code, [symbols])
    try:
        display.sync()
        time.sleep(_REMAP_SECONDS)
        yield code
        time.sleep(_REMAP_SECONDS)
    finally:
        display.change_keyboard_mapping(code, [(X.NoSymbol, X.NoSymbol)])
