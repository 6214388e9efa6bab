"""`harken connect`: accounts, connections, and the keys of models' servers."""

import asyncio
import getpass
import re
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from harken._app.engines import try_hearing
from harken._cli.accounts import KINDS, AccountCommands
from harken._cli.output import note, show
from harken._connectors.hub.kinds import KINDS as SOURCES
from harken._connectors.hub.known import known_apps, known_as
from harken._connectors.link import THIS_COMPUTER
from harken._core.errors import HarkenError
from harken._core.log import start_logging
from harken._core.model import GarbledError, ModelError, Prompt
from harken._core.paths import Paths
from harken._core.secrets import PATIENCE, KeyringError, Secrets
from harken._core.settings import Settings, load_settings
from harken._core.settings.models import Llm
from harken._core.settings.voice import Hearing
from harken._engines.engine import hearing_key
from harken._models.cache import ModelCache
from harken._models.served import Served
from harken._models.served.key import ModelKey

if TYPE_CHECKING:
    from harken._cli.connections import ConnectionCommands

    Command = Callable[[ConnectionCommands], Awaitable[None]]

_TIME_TO_UNLOCK = 60  # seconds, for someone who is there to type the keyring's password
_KEY = re.compile(r"[!-~]{1,8000}")  # what a header can carry


def run_connect(
    name: str, pairs: Sequence[str], called: str, *, check: bool, remove: bool, file: Path | None
) -> None:
    paths = Paths.find()
    settings = load_settings(paths.settings)
    secrets = Secrets(paths, _TIME_TO_UNLOCK if sys.stdin.isatty() else PATIENCE)
    sections = {"llm": settings.llm, "planner": settings.planner, "vision": settings.vision}
    keys = {section: ModelKey(section, model, secrets) for section, model in sections.items()}
    accounts, own = AccountCommands(settings, paths, secrets), _connections(settings)
    speech = hearing_key(settings.hearing, secrets)
    hears = name == "hearing" and name not in (*settings.accounts, *own)
    given = check + remove + bool(file) + bool(pairs or called)
    if given > 1 or ((name in keys or hears) and (pairs or called or check)):
        raise HarkenError("those options do not go together; see `harken connect --help`")
    if file:
        _on_hub(secrets, lambda hub: hub.import_file(file, name))
    elif check:
        _check_all(name, settings, accounts, secrets)
    elif not name and not remove and not called:
        for key in keys.values():
            show(f"{key.section}: {_state(key)}")
        _show_hearing(speech)
        accounts.show()
        if own:
            _on_hub(secrets, lambda hub: hub.show())
    elif name in keys or hears:
        _keep_key(name, speech if hears else keys[name], settings, paths, remove=remove)
    elif remove and name in settings.accounts:
        accounts.remove(name)
    elif not remove and name not in own and name in (*settings.accounts, *KINDS):
        accounts.connect(name, pairs, called)
    else:
        _on_hub(secrets, _command(name, pairs, called, settings, remove=remove))


def _command(
    name: str, pairs: Sequence[str], called: str, settings: Settings, *, remove: bool
) -> "Command":
    own, app = _connections(settings), known_as(name)
    if found := next((each for each in own if each.lower() == name.lower()), None):
        return lambda hub: hub.remove(found) if remove else hub.connect(found, pairs, called)
    if remove and name == "composio":
        return lambda hub: hub.forget_composio()
    if not remove and name in SOURCES:
        return lambda hub: hub.add(name, pairs, called)
    if not remove and app and not app.account:
        return lambda hub: hub.add_known(app, pairs, called)
    known = ", ".join([*settings.accounts, *own, "llm or planner"])
    apps = [key for key, app in known_apps().items() if not app.account]
    raise HarkenError(
        f"name a connection: {known}; or add one: {', '.join([*KINDS, *SOURCES, *apps])}"
    )


def _check_all(name: str, settings: Settings, accounts: AccountCommands, secrets: Secrets) -> None:
    """A failing account does not keep the connections from being checked."""
    own = _connections(settings)
    try:
        if name not in own and (name or settings.accounts or not own):
            accounts.check(name)
    finally:
        if name in own or (own and not name):
            _on_hub(secrets, lambda hub: hub.check(name))


def _connections(settings: Settings) -> list[str]:
    return [name for kind in SOURCES for name in getattr(settings, kind)]


def _on_hub(secrets: Secrets, command: "Command") -> None:
    from harken._cli.connections import ConnectionCommands

    ConnectionCommands.run(secrets, command)


def _keep_key(
    name: str, key: ModelKey[Llm | Hearing], settings: Settings, paths: Paths, *, remove: bool
) -> None:
    if remove:
        _forget(name, key)
    elif isinstance(key.settings, Hearing):
        _connect_hearing(key, settings, paths)
    else:
        _connect(key, key.settings, paths)


def _show_hearing(key: ModelKey[Hearing]) -> None:
    if _takes_a_key(key.settings) or key.secrets.has(key.section):
        show(f"hearing: {_state(key)}")


def _takes_a_key(settings: Llm | Hearing) -> bool:
    if isinstance(settings, Hearing):
        return settings.server.lower().startswith("http")
    return settings.provider != "embedded"


def _state(key: ModelKey[Llm | Hearing]) -> str:
    try:
        given_for = key.given_for()
        wanted = key.origin if _takes_a_key(key.settings) else ""
    except HarkenError as error:
        return f"unknown, because {error}"
    if not given_for:
        return f"no key for {wanted}" if wanted else "no server is set, so it needs no key"
    if given_for != wanted:
        return f"a key for {given_for}, unused while the settings point elsewhere"
    return f"a key for {given_for}"


def _forget(name: str, key: ModelKey[Llm | Hearing]) -> None:
    try:
        had = key.secrets.delete(key.section)
        show(f"Forgot the key of {name}." if had else f"{name} has no key.")
    except KeyringError as error:
        raise HarkenError(f"forgot the key, but {error}, so delete its copy there") from error


def _connect_hearing(key: ModelKey[Llm | Hearing], settings: Settings, paths: Paths) -> None:
    if not _takes_a_key(key.settings):
        raise HarkenError(
            f"first set the engine riva or openai-compatible under [hearing] in {paths.settings}"
        )
    _store(key, paths)
    try:
        try_hearing(settings, ModelCache(paths.models, note, lambda *step: None))
    except HarkenError as error:
        raise HarkenError(f"the check failed. {error}") from error
    show("The speech server answered.")


def _connect(key: ModelKey[Llm | Hearing], settings: Llm, paths: Paths) -> None:
    if not _takes_a_key(settings):
        raise HarkenError(f"first set a provider under [{key.section}] in {paths.settings}")
    given = _store(key, paths)
    try:
        asyncio.run(_check(settings, given))
    except ModelError as error:
        raise HarkenError(f"the check failed. {error} The detail is in {paths.log}") from error
    show(f"{settings.model} answered.")


def _store(key: ModelKey[Llm | Hearing], paths: Paths) -> str:
    if key.origin.startswith("http:") and urlsplit(key.origin).hostname not in THIS_COMPUTER:
        note(f"{key.origin} is not encrypted, so others on the network could read the key.")
    given = _ask(f"Key for {key.origin}: ")
    if key.set(given):
        show(f"Stored the key for {key.origin} in the system keyring.")
    else:
        show(f"No keyring took the key, so it is in an owner-only file in {key.secrets.folder}.")
    paths.make_data_folder()
    start_logging(paths)
    return given


def _ask(question: str) -> str:
    given = ""
    with suppress(EOFError, UnicodeDecodeError):
        given = getpass.getpass(question) if sys.stdin.isatty() else sys.stdin.read(10_000)
    given = given.strip().removeprefix("\ufeff")
    if not _KEY.fullmatch(given):
        raise HarkenError(
            "a key is one word of plain letters, digits and marks; nothing was stored"
        )
    return given


async def _check(settings: Llm, key: str) -> None:
    model = Served(settings, lambda: key)
    try:
        async with aclosing(model.write(Prompt("", "Say OK.", longest=4))) as words:
            await anext(words)
    except GarbledError as error:  # such as a web page, from a wrong base_url
        raise ModelError("The server answered, but not as a language model does.") from error
    finally:
        await model.close()
