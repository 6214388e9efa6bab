"""The well-known apps, and how each is connected."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources
from pathlib import PurePath
from typing import Any
from urllib.parse import urlsplit

import yaml

from harken._connectors.hub.kinds import ConnectionSpec
from harken._core.secrets import Secrets
from harken._core.settings.connections import Mcp, composio_key
from harken._core.settings.openapi import OpenApiSection


@dataclass(frozen=True)
class KnownApp:
    key: str  # the name that its connection gets
    names: Sequence[str]
    mcp: str = ""
    token: str = ""
    composio: str = ""
    account: str = ""
    things: str = ""
    see: str = ""

    def called(self, name: str) -> str:
        """As its maker writes that name, which a recogniser may have split."""
        return next(each for each in self.names if each.replace(" ", "") == name.replace(" ", ""))

    def way(self, secrets: Secrets) -> tuple[str, dict[str, Any]]:
        """The kind of connection and its settings, with no typing if that can be."""
        if self.composio and (not self.mcp or has_composio(secrets)):
            return "composio", {"toolkit": self.composio}
        return "mcp", {"url": self.mcp} | ({"auth": "bearer"} if self.token else {})

    def is_behind(self, spec: ConnectionSpec) -> bool:
        """The owner may have connected it in a way and under a name of their own."""
        if self.account:  # a server for Google Maps is no Gmail
            return False
        match spec.section:
            case Mcp(command=command) if command:
                where = [PurePath(part).name for part in command]
            case OpenApiSection(base_url=url):  # anybody's description may be kept at GitHub
                where = [urlsplit(url or "").hostname or ""]
            case _:
                where = [spec.where]
        found = re.findall(r"[a-z]+", " ".join([spec.name, *where]).lower())
        return any(word.startswith(name.lower()) for word in found for name in self.names)


@cache
def known_apps() -> dict[str, KnownApp]:
    text = resources.files(__package__).joinpath("known.yaml").read_bytes()
    entries = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return {key: KnownApp(key, **entry) for key, entry in entries.items()}


def known_as(name: str) -> KnownApp | None:
    apps = known_apps().values()
    return next((app for app in apps if name.lower() in map(str.lower, app.names)), None)


def has_composio(secrets: Secrets) -> bool:
    return secrets.has(composio_key())
