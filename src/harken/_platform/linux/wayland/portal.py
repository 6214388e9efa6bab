"""The desktop portals, by which GNOME and KDE offer keys, screenshots and hotkeys."""

import logging
import socket
import threading
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import unquote, urlsplit

from jeepney import MatchRule, MessageType, message_bus

from harken._core.errors import ToolError
from harken._core.keys import NAMED, Chord, keysym
from harken._platform.desktop import Direction, LackingError
from harken._platform.linux.bus import Bus, call, connect, opened

log = logging.getLogger(__name__)

Options = dict[str, tuple[str, Any]]

_SERVICE = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop")
_PORTAL = "org.freedesktop.portal"
_FIX = "This desktop has no portal for that. Install or update its xdg-desktop-portal."
_START_SECONDS = 5.0
_CONSENT_SECONDS = 15.0  # less than a tool's deadline
_EVENT_SECONDS = 2.0
_RELEASED, _PRESSED = 0, 1
_KEYBOARD_AND_POINTER = 3
_UNTIL_REVOKED = 2
_WHEEL = {"up": (0, -1), "down": (0, 1), "left": (1, -1), "right": (1, 1)}  # an axis, and a sign
_TRIGGERS = {"ctrl": "CTRL", "alt": "ALT", "shift": "SHIFT", "super": "LOGO"}


def screenshot() -> bytes:
    with opened("SESSION") as bus:
        found = _request(bus, "take a screenshot", "Screenshot.Screenshot", "s", "")
    file = Path(unquote(urlsplit(found.get("uri", "")).path))
    try:
        content = file.read_bytes()
        file.unlink()  # it was made for this request, often among the owner's pictures
    except OSError as error:
        raise ToolError("I couldn't read the screenshot that the desktop took.") from error
    return content


class RemoteControl:
    """The owner is asked once. The token that the portal gives spares them the next time."""

    def __init__(self, token: Path) -> None:
        self._token = token
        self._bus = Bus(None)
        self._session = ""
        self._lock = threading.RLock()

    def start(self) -> None:
        with self._lock:
            if self._session:
                return
            self._end()
            self._bus = connect("SESSION")
            session = _session(self._bus, "press keys", "RemoteDesktop")
            options: Options = {"types": ("u", _KEYBOARD_AND_POINTER)}
            options["persist_mode"] = ("u", _UNTIL_REVOKED)
            with suppress(OSError, ValueError):
                options["restore_token"] = ("s", str(uuid.UUID(self._token.read_text())))
            _request(
                self._bus, "press keys", "RemoteDesktop.SelectDevices", "o", session, **options
            )
            given = _request(self._bus, "press keys", "RemoteDesktop.Start", "os", session, "")
            with suppress(OSError):
                self._token.write_text(given.get("restore_token", ""))
            self._session = session

    def press(self, chord: Chord) -> None:
        symbols = [keysym(key) for key in (*chord.modifiers, chord.key)]
        with self._lock:
            self.start()
            held, whole = [], True
            for symbol in symbols:
                held.append(symbol)  # a press that gets no reply may still have arrived
                if not self._key(symbol, _PRESSED):
                    whole = False
                    break
            for symbol in reversed(held):
                if not self._key(symbol, _RELEASED):
                    whole = False
            if not whole:
                self._fail()

    def scroll(self, direction: Direction, notches: int) -> None:
        axis, sign = _WHEEL[direction]
        with self._lock:
            self.start()
            if not self._notify("NotifyPointerAxisDiscrete", "ui", axis, sign * notches):
                self._fail()

    def _key(self, symbol: int, state: int) -> bool:
        return self._notify("NotifyKeyboardKeysym", "iu", symbol, state)

    def _notify(self, method: str, signature: str, *event: int) -> bool:
        """Sends one event and waits for its reply: the portal reorders calls that overlap."""
        name = f"{_PORTAL}.RemoteDesktop.{method}"
        message = call(*_SERVICE, name, f"oa{{sv}}{signature}", self._session, {}, *event)
        return bool(self._bus.ask(message, _EVENT_SECONDS))

    def _fail(self) -> NoReturn:
        self._end()
        raise ToolError("The desktop has ended my remote control. Ask again to renew it.")

    def _end(self) -> None:
        if self._bus.connection:
            self._bus.connection.close()
        self._bus, self._session = Bus(None), ""


def shortcut(chord: Chord, pressed: Callable[[], None], fix: str) -> Callable[[], None]:
    """It counts as taken only if the desktop says that some key now triggers it."""
    ability, bus, name = "take a hotkey", connect("SESSION"), str(chord)
    key = NAMED[chord.key][0] if chord.key in NAMED else chord.key
    trigger = "+".join([*(_TRIGGERS[each] for each in chord.modifiers), key])
    shortcut = {
        "description": ("s", f"Harken, {chord.spoken}"),
        "preferred_trigger": ("s", trigger),
    }
    rule = MatchRule(type="signal", interface=f"{_PORTAL}.GlobalShortcuts", member="Activated")
    try:
        session = _session(bus, ability, "GlobalShortcuts")
        bus.ask(message_bus.AddMatch(rule))
        bind = ("GlobalShortcuts.BindShortcuts", "oa(sa{sv})s", session, [(name, shortcut)], "")
        bound = dict(_request(bus, ability, *bind).get("shortcuts", ()))
        if not bound.get(name, {}).get("trigger_description", ("s", ""))[1]:
            raise ToolError("It has no key.")
    except ToolError as error:
        if bus.connection:
            bus.connection.close()
        raise LackingError(ability, fix) from error

    def watch() -> None:
        with suppress(OSError), bus.connection:
            while True:
                signal = bus.connection.receive()
                if rule.matches(signal) and signal.body[:2] == (session, name):
                    pressed()

    def release() -> None:
        with suppress(OSError):
            bus.connection.sock.shutdown(socket.SHUT_RDWR)

    threading.Thread(target=watch, name=f"hotkey {chord}", daemon=True).start()
    return release


def _session(bus: Bus, ability: str, portal: str) -> str:
    token = ("s", f"harken{uuid.uuid4().hex}")
    found = _request(bus, ability, f"{portal}.CreateSession", "", session_handle_token=token)
    return str(found["session_handle"])


def _request(
    bus: Bus, ability: str, method: str, signature: str, *body: Any, **options: tuple[str, Any]
) -> dict[str, Any]:
    """A portal answers with a signal, after the owner has had their say."""
    if not bus.connection:
        raise LackingError(ability, _FIX)
    token, sender = f"harken{uuid.uuid4().hex}", bus.connection.unique_name[1:].replace(".", "_")
    path = f"{_SERVICE[1]}/request/{sender}/{token}"
    rule = MatchRule(type="signal", interface=f"{_PORTAL}.Request", member="Response", path=path)
    bus.ask(message_bus.AddMatch(rule))
    options["handle_token"] = ("s", token)
    message = call(*_SERVICE, f"{_PORTAL}.{method}", f"{signature}a{{sv}}", *body, options)
    try:
        with bus.connection.filter(rule) as answers:
            reply = bus.connection.send_and_get_reply(message, timeout=_START_SECONDS)
            if reply.header.message_type is MessageType.error:
                log.info("%s: %r", method, reply.body)
                raise LackingError(ability, _FIX)
            answer = bus.connection.recv_until_filtered(answers, timeout=_CONSENT_SECONDS)
    except OSError as error:
        raise LackingError(ability, "The desktop didn't answer. Allow it when it asks.") from error
    refused, results = answer.body
    if refused:
        raise LackingError(ability, "The desktop refused. Allow it when it asks.")
    return {name: value for name, (_, value) in results.items()}
