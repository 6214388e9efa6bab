"""Accessibility trees, over AT-SPI. A level of the tree is asked about in one go."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from harken._platform.desktop import Box, Control, Tree, Window
from harken._platform.linux.bus import PROPERTIES, Bus, call, opened

Node = tuple[str, str]  # a name on the bus, and a path

_ROOT = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
_ACTIVE, _CHECKED, _EDITABLE, _EXPANDED, _FOCUSED, _PRESSED = 1, 4, 7, 10, 12, 20
_SELECTED, _SENSITIVE, _SHOWING, _MANAGES_DESCENDANTS = 23, 24, 25, 31
_MOST_NODES = 5000
_MOST_TEXT = 20_000  # characters of one control
_WALK_SECONDS = 2.0
_APP_SECONDS = 0.3  # all that a frozen app can cost the others

_CLICKABLE = frozenset(
    {"button", "push button", "toggle button", "radio button", "check box", "combo box", "link"}
    | {"menu", "menu item", "check menu item", "radio menu item", "page tab", "switch", "icon"}
    | {"list item", "tree item", "table cell", "push button menu"}
)
_HOLDS_TEXT = frozenset({"text", "entry", "terminal", "document text", "paragraph", "spin button"})
_EMBEDDED = "\ufffc"  # stands for a child in its parent's text


@dataclass(frozen=True)
class _Seen:
    node: Node
    states: int
    place: tuple[int, ...]  # its way down from the frame, which sorts into reading order

    def has(self, *states: int) -> bool:
        return any(self.states >> state & 1 for state in states)


def tree(window: Window, *, only_focused: bool = False) -> Tree:
    with _bus() as bus:
        frames = _frames_of(bus, window)
        if not frames:
            return Tree([])
        offset = _offset(bus, frames[0], window)
        silences = bus.silences  # those so far may be another app's
        seen, cut = _walk(bus, frames)
        wanted = [each for each in seen if each.has(_FOCUSED) or not only_focused]
        told = _describe(bus, wanted, offset)
        return Tree(told.controls, cut or told.cut or bus.silences > silences)


def activate(control: Control) -> bool:
    if not control.handle:
        return False
    with _bus() as bus:
        if control.editable:
            return bool(bus.ask(_call(control.handle, "Component.GrabFocus")))
        # A button that opens a dialog may answer only when that closes, so silence is no refusal.
        actions = bus.ask(_property(control.handle, "Action", "NActions"))
        press = _call(control.handle, "Action.DoAction", "i", 0)
        return bool(actions) and bus.ask(press, _APP_SECONDS) is not False


def windows() -> list[tuple[Window, bool]]:
    """Those of the apps that have a tree, and whether each is active. Their places are unknown."""
    with _bus() as bus:
        apps = _apps(bus)
        names = bus.ask_all([_name(app) for app in apps], _APP_SECONDS)
        named = {app[0]: (name or "", apps[app]) for app, name in zip(apps, names, strict=True)}
        frames, _ = _showing_children(bus, [_Seen(app, 0, ()) for app in apps], _APP_SECONDS)
        titles = bus.ask_all([_name(frame.node) for frame in frames])
    return [
        (Window("".join(frame.node), app, title or "", pid), frame.has(_ACTIVE))
        for frame, title in zip(frames, titles, strict=True)
        for app, pid in [named.get(frame.node[0], ("", 0))]
    ]


@contextmanager
def _bus() -> Iterator[Bus]:
    with opened("SESSION") as session:
        address = session.ask(call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"))
    with opened(address or "") as bus:
        yield bus


def _apps(bus: Bus) -> dict[Node, int]:
    """With their process ids."""
    apps = bus.ask(_call(_ROOT, "Accessible.GetChildren")) or []
    method = "org.freedesktop.DBus.GetConnectionUnixProcessID"
    asks = [call("org.freedesktop.DBus", "/", method, "s", name) for name, _ in apps]
    return {app: pid or 0 for app, pid in zip(apps, bus.ask_all(asks), strict=True)}


def _frames_of(bus: Bus, window: Window) -> list[_Seen]:
    """The window's own frame, then its app's open menus. A sandbox hides an app's process id."""
    apps = _apps(bus)
    own = [app for app, pid in apps.items() if pid == window.pid]
    frames, _ = _showing_children(bus, [_Seen(app, 0, ()) for app in own or apps], _APP_SECONDS)
    titles = bus.ask_all([_name(frame.node) for frame in frames])
    titled = dict(zip(frames, titles, strict=True))
    # Chromium adds its profile's name to the title.
    fitting = [f for f in frames if window.title and (titled[f] or "").startswith(window.title)]
    if own and not fitting:
        fitting = [frame for frame in frames if frame.has(_ACTIVE) or len(frames) == 1]
    best = sorted(fitting, key=lambda frame: not frame.has(_ACTIVE))[:1]
    menus = [frame for frame in frames if own and not titled[frame] and frame not in best]
    return best + menus if best else []


def _walk(bus: Bus, level: list[_Seen]) -> tuple[list[_Seen], bool]:
    """Also whether a limit left some out."""
    seen: list[_Seen] = []
    cut = False
    deadline = time.monotonic() + _WALK_SECONDS
    while level and len(seen) < _MOST_NODES and (left := deadline - time.monotonic()) > 0:
        level, too_many = _showing_children(bus, level, left)
        seen += level
        cut |= too_many
    # A menu's items hang from both the menu bar and the window that shows them.
    distinct = {each.node: each for each in seen}.values()
    return sorted(distinct, key=lambda each: each.place), cut or bool(level)


def _showing_children(
    bus: Bus, parents: Sequence[_Seen], seconds: float
) -> tuple[list[_Seen], bool]:
    """Also whether there were too many to look at."""
    finite = [parent for parent in parents if not _is_endless(bus, parent)]
    broods = bus.ask_all([_call(each.node, "Accessible.GetChildren") for each in finite], seconds)
    children = [
        (node, (*parent.place, order))
        for parent, brood in zip(finite, broods, strict=True)
        for order, node in enumerate(brood or ())
        if node[0]
    ]
    too_many = len(finite) < len(parents) or len(children) > _MOST_NODES
    children = children[:_MOST_NODES]
    states = bus.ask_all([_call(node, "Accessible.GetState") for node, _ in children], seconds)
    seen = (
        _Seen(node, bits[0] if bits else 0, place)
        for (node, place), bits in zip(children, states, strict=True)
    )
    return [each for each in seen if each.has(_SHOWING)], too_many


def _is_endless(bus: Bus, parent: _Seen) -> bool:
    """A spreadsheet has a billion cells, and would hang making an object for each."""
    if not parent.has(_MANAGES_DESCENDANTS):
        return False
    count = bus.ask(_property(parent.node, "Accessible", "ChildCount"))
    return count is None or not 0 <= count <= _MOST_NODES


def _offset(bus: Bus, frame: _Seen, window: Window) -> tuple[int, int]:
    """An app that does not know where it is, as on Wayland, counts from its own corner."""
    extents = bus.ask(_extents(frame.node))
    if not extents or extents[:2] != (0, 0):
        return 0, 0
    box, (_, _, width, height) = window.box, extents
    border, spare = (box.width - width) // 2, box.height - height
    # What the window has more of is borders and a title bar. What the app has more of is shadow.
    return box.x + border, box.y + (spare - border if spare > 0 else spare // 2)


def _describe(bus: Bus, seen: Sequence[_Seen], offset: tuple[int, int]) -> Tree:
    roles = bus.ask_all([_call(each.node, "Accessible.GetRoleName") for each in seen])
    names = bus.ask_all([_name(each.node) for each in seen])
    telling = [
        (each, role, name or "")
        for each, role, name in zip(seen, roles, names, strict=True)
        if role and (name or role in _HOLDS_TEXT | _CLICKABLE or each.has(_EDITABLE))
    ]
    boxes = bus.ask_all([_extents(each.node) for each, _, _ in telling])
    texts, cut = _texts(bus, [each.node for each, role, _ in telling if role in _HOLDS_TEXT])
    controls = [
        Control(
            name=name.strip(),
            role=role,
            box=Box(box[0] + offset[0], box[1] + offset[1], *box[2:]) if box else Box(0, 0, 0, 0),
            text=texts.get(each.node, ""),
            clickable=role in _CLICKABLE and each.has(_SENSITIVE),
            editable=each.has(_EDITABLE),
            focused=each.has(_FOCUSED),
            checked=each.has(_CHECKED, _PRESSED, _SELECTED, _EXPANDED),
            handle=each.node,
        )
        for (each, role, name), box in zip(telling, boxes, strict=True)
    ]
    return Tree(controls, cut)


def _texts(bus: Bus, nodes: Sequence[Node]) -> tuple[dict[Node, str], bool]:
    """Also whether any was too long."""
    sizes = bus.ask_all([_property(node, "Text", "CharacterCount") for node in nodes])
    asks = [
        _call(node, "Text.GetText", "ii", 0, min(size or 0, _MOST_TEXT))
        for node, size in zip(nodes, sizes, strict=True)
    ]
    texts = zip(nodes, bus.ask_all(asks), strict=True)
    cut = any((size or 0) > _MOST_TEXT for size in sizes)
    return {node: (text or "").replace(_EMBEDDED, "") for node, text in texts}, cut


def _call(node: Node, method: str, signature: str = "", *body: Any) -> Any:
    return call(*node, f"org.a11y.atspi.{method}", signature, *body)


def _property(node: Node, interface: str, name: str) -> Any:
    return call(*node, f"{PROPERTIES}.Get", "ss", f"org.a11y.atspi.{interface}", name)


def _name(node: Node) -> Any:
    return _property(node, "Accessible", "Name")


def _extents(node: Node) -> Any:
    return _call(node, "Component.GetExtents", "u", 0)
