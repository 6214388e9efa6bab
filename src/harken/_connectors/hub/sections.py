"""Putting a connection into `config.toml`, and taking it out."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import tomlkit

from harken._connectors.hub.kinds import ConnectionSpec, owner_of
from harken._connectors.mcp.hiding import carriers_of, split_secrets
from harken._connectors.mcp.keys import ServerKeys
from harken._core.clock import Clock
from harken._core.errors import HarkenError
from harken._core.secrets import Secrets
from harken._core.settings import Settings
from harken._core.settings.editing import new_table, read_document, save_document, settings_of
from harken._core.settings.section import plain_key

Taken = dict[str, dict[str, str]]  # secrets, by their server's name and then their own


def put(
    file: Path, kind: str, name: str, values: Mapping[str, Any], *, save: bool
) -> tuple[Settings, Taken]:
    """The settings with these values, which join any that the connection has, less the secrets."""
    document = read_document(file)
    before = settings_of(document)
    sections = document.setdefault(_spelling(document, kind), tomlkit.table(is_super_table=True))
    section = sections.setdefault(name, new_table(document, sections))
    for key, value in values.items():
        if isinstance(value, dict):
            section.setdefault(_spelling(section, key), tomlkit.inline_table()).update(value)
        else:
            section[_spelling(section, key)] = value
    taken = take_secrets(document, before, [name] if kind == "mcp" else [])
    settings = settings_of(document)
    if save:
        save_document(file, document)
    return settings, taken


def take_secrets(document: Any, before: Settings, names: Collection[str]) -> Taken:
    """Puts ${secret:NAME} in the place of each secret of these MCP servers, and returns them."""
    taken: Taken = {}
    for name, server in settings_of(document).mcp.items():
        if name not in names:
            continue
        values, secrets = split_secrets(server, before.mcp.get(name))
        if secrets:
            taken[name] = secrets
            _update(document[_spelling(document, "mcp")][name], carriers_of(server), values)
    return taken


def move_secrets(file: Path, secrets: Secrets, clock: Clock) -> tuple[Settings, list[str]]:
    """The new settings, and the servers whose keys were moved. They are stored first. It blocks."""
    document = read_document(file)
    before = settings_of(document)
    taken = take_secrets(document, before, before.mcp)
    for name, server in settings_of(document).mcp.items():
        if before.mcp[name].uses_oauth and not server.uses_oauth:
            document[_spelling(document, "mcp")][name]["auth"] = "oauth"
    settings = settings_of(document)
    for name, values in taken.items():
        ServerKeys(name, settings.mcp[name], secrets, clock).keep(values)
    if taken:
        if settings_of(read_document(file)) not in (before, settings):
            raise HarkenError("it was changed meanwhile")
        save_document(file, document)
    return settings, list(taken)


def _update(section: Any, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    """Item by item, so that the rest keeps its comments and its spelling."""
    for key, value in new.items():
        written = _spelling(section, key)
        if isinstance(value, dict | list):
            for at in value if isinstance(value, dict) else range(len(value)):
                if value[at] != old[key][at]:
                    section[written][at] = value[at]
        elif value != old.get(key):
            section[written] = value


def drop(file: Path, spec: ConnectionSpec, names: Collection[str]) -> Settings:
    """With what names its tools, which would otherwise stop the next start."""
    document = read_document(file)
    _remove(document.get(_spelling(document, spec.kind), {}), spec.name)
    for section in ("permissions", "tools"):
        table = document.get(_spelling(document, section), {})
        for tool in [tool for tool in table if owner_of(tool, names) == spec.name]:
            _remove(table, tool)
    settings = settings_of(document)
    save_document(file, document)
    return settings


def _spelling(table: Mapping[str, Any], key: str) -> str:
    return next((written for written in table if plain_key(written) == key), key)


def _remove(table: Any, key: str) -> None:
    if key in table:
        del table[key]
