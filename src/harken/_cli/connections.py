"""`harken connect`, for the connections whose tools are discovered."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from harken._app import App
from harken._cli.accounts import typed, visit
from harken._cli.output import note, show
from harken._cli.pairs import values_of
from harken._cli.running import show_notice
from harken._connectors.hub.connection import ConnectionState
from harken._connectors.hub.kinds import ConnectionSpec
from harken._connectors.hub.known import KnownApp
from harken._connectors.link import THIS_COMPUTER
from harken._connectors.mcp.importing import ImportedServer, plain_name, read_servers
from harken._connectors.mcp.keys import ServerKeys
from harken._core.errors import HarkenError
from harken._core.secrets import Secrets
from harken._core.settings.connections import ComposioApp, Mcp

_NEED_NO_SIGN_IN = {"seconds", "trust_hints", "cwd"}


def line_of(state: ConnectionState) -> str:
    return "\n  ".join(
        [f"{state.name}: {state.kind}, {state.where}; {state.summary}", *state.warnings]
    )


class ConnectionCommands:
    """Each of its commands is for `run`."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._hub = app.hub

    @classmethod
    def run(
        cls, secrets: Secrets, command: Callable[["ConnectionCommands"], Awaitable[None]]
    ) -> None:
        async def work() -> None:
            app = App.open()
            app.hub.secrets = secrets
            app.host.events.subscribe(show_notice)
            try:
                await app.hub.move_secrets()
                await app.hub.load()
                await command(cls(app))
            finally:
                await app.close()

        asyncio.run(work())

    async def show(self) -> None:
        for state in self._hub.states():
            show(line_of(state))

    async def check(self, name: str) -> None:
        names = [name] if name else [spec.name for spec in self._hub.specs()]
        _report(await asyncio.gather(*map(self._hub.refresh, names)))

    async def remove(self, name: str) -> None:
        await self._hub.remove(name)
        show(f"Removed {name}. To withdraw its access too, do so in the app's own settings.")

    async def connect(self, name: str, words: Sequence[str], called: str) -> None:
        """Signs in again, changes its settings, or adds another account of the same app."""
        (spec,) = (spec for spec in self._hub.specs() if spec.name == name)
        values = values_of(spec.kind, words)
        if called:
            await self._add(spec.kind, self._unused(called), _copied(spec) | values)
        elif values and values.keys() <= _NEED_NO_SIGN_IN:
            _report([await self._hub.add(spec.kind, name, values, None)])
        elif values:
            await self._add(spec.kind, name, values)
        else:
            _warn_if_open(spec)
            _report([await self._hub.sign_in(name, visit, typed)])

    async def add_known(self, app: KnownApp, words: Sequence[str], called: str) -> None:
        kind, values = app.way(self._hub.secrets)
        if kind == "mcp" and app.token:
            note(f"{app.names[0]} needs a token, which you can make at {app.token}")
        await self._add(kind, self._unused(called or app.key), values | values_of(kind, words))

    async def add(self, kind: str, words: Sequence[str], called: str) -> None:
        values = values_of(kind, words)
        if kind == "composio" and not (called or "toolkit" in values):
            return await self._adopt_accounts(values)
        if not (called := called or values.get("toolkit", "")):
            example = "-- PROGRAM [ARGUMENT]..., or URL" if kind == "mcp" else "FILE-OR-URL"
            raise HarkenError(f"give it a name: harken connect {kind} --as NAME {example}")
        return await self._add(kind, self._unused(called), values)

    async def import_file(self, file: Path, only: str) -> None:
        servers = [
            s for s in read_servers(file, os.environ) if not only or s.name == plain_name(only)
        ]
        if not servers:
            raise HarkenError(f"{file}: it lists no server called {only}")
        taken: dict[str, ImportedServer] = {}
        for server in servers:
            if name := self._admitted(server, taken):
                taken[name] = server
        adding = (self._hub.add("mcp", name, server.values, None) for name, server in taken.items())
        states = await asyncio.gather(*adding)
        for state in states:
            show(line_of(state))
        if any(server.secrets for server in taken.values()):
            show("Whatever may be a secret is in the store of secrets, and not in the settings.")
        if not taken and any(server.left_out for server in servers):
            raise HarkenError(f"{file}: nothing was imported")

    async def forget_composio(self) -> None:
        urls = {app.url for app in [ComposioApp(), *self._app.host.settings.composio.values()]}
        found = [await self._project(url).forget_key() for url in urls]
        show("Forgot the key of Composio." if any(found) else "Composio has no key.")

    def _admitted(self, server: ImportedServer, taken: dict[str, ImportedServer]) -> str:
        """Its name here, with its secrets stored; or nothing, and it has said why."""
        names = [server.name, f"{server.name}-mcp"]
        for spec in (spec for spec in self._hub.specs() if spec.name.lower() in names):
            show(f"{spec.name}: there is one of that name already, which stays as it is")
            return ""
        name = self._free([*names, *(f"{server.name}-{n}" for n in range(2, 102))], taken)
        try:
            if not server.left_out:
                self._keep(self._hub.draft("mcp", name, server.values), server.secrets)
                return name
        except HarkenError as error:
            server.left_out = str(error).removesuffix("; nothing was changed")
        show(f"{server.name}: left out, because {server.left_out}")
        return ""

    async def _add(self, kind: str, name: str, values: dict[str, Any]) -> None:
        _warn_if_open(self._hub.draft(kind, name, values))
        has_account = "account" in values  # at Composio, so there is nothing to agree to
        _report([await self._hub.add(kind, name, values, None if has_account else visit, typed)])

    async def _adopt_accounts(self, values: dict[str, Any]) -> None:
        """Stores the key, and adds a connection for each account that has none."""
        sections = self._app.host.settings.composio
        first = next(iter(sections.values()), ComposioApp())
        values = first.model_dump(include={"url", "user"}, exclude_defaults=True) | values
        wanted = self._hub.draft("composio", self._free(f"app{n}" for n in count()), values).section
        assert isinstance(wanted, ComposioApp)
        project = self._project(wanted.url)
        from harken._connectors.composio import KEY_QUESTION, is_active

        try:
            held = await project.has_key()
            key = typed("A new API key for Composio, or nothing: " if held else KEY_QUESTION)
            if key or not held:
                await project.set_key(key, wanted.user)
            accounts = await project.accounts(wanted.user)
        finally:
            project.close()
        own = {section.account for section in sections.values()}
        apps = {(s.toolkit or name).lower() for name, s in sections.items() if not s.account}
        for account in accounts:
            toolkit = account.toolkit.slug.lower()
            show(f"{toolkit}: the account {account.id} is {account.status.lower()}")
            if is_active(account) and account.id not in own and toolkit not in apps:
                stem = plain_name(toolkit)
                name = self._free([stem, *(f"{stem}-{n}" for n in range(2, len(accounts) + 3))])
                chosen = values | {"toolkit": toolkit, "account": account.id}
                show(line_of(await self._hub.add("composio", name, chosen, None)))
        if not accounts:
            show(f"The user {wanted.user} has no accounts. Add one: harken connect composio APP")

    def _project(self, url: str) -> Any:
        try:
            from harken._connectors.composio import Project
        except ImportError as error:
            raise HarkenError('Composio is an extra; run pip install ".[composio]"') from error
        return Project(url, self._hub.secrets)

    def _keep(self, spec: ConnectionSpec, secrets: dict[str, str]) -> None:
        if isinstance(spec.section, Mcp):
            ServerKeys(spec.name, spec.section, self._hub.secrets, self._app.host.clock).keep(
                secrets
            )

    def _free(self, names: Iterable[str], taken: Iterable[str] = ()) -> str:
        return next(name for name in names if self._hub.is_free(name) and name not in taken)

    def _unused(self, name: str) -> str:
        if not self._hub.is_free(name):
            raise HarkenError(f"the name {name} is taken; give another with --as")
        return name


def _copied(spec: ConnectionSpec) -> dict[str, Any]:
    values = spec.section.model_dump(mode="json", exclude_defaults=True, exclude={"account"})
    return ({"toolkit": spec.name} if spec.kind == "composio" else {}) | values


def _warn_if_open(spec: ConnectionSpec) -> None:
    server = urlsplit(getattr(spec.section, "url", ""))
    if server.scheme == "http" and server.hostname not in THIS_COMPUTER:
        note(f"{server.hostname} is not encrypted, so others on the network could read a secret.")


def _report(states: Sequence[ConnectionState]) -> None:
    for state in states:
        show(line_of(state))
    if failed := [state.name for state in states if state.trouble]:
        raise HarkenError(f"the check failed for {', '.join(failed)}")
