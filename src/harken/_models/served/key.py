"""A model's address, and the key that was given for it."""

from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import urlsplit

from harken._core.errors import HarkenError
from harken._core.secrets import Secrets
from harken._core.settings.models import Llm
from harken._core.settings.voice import Hearing

S = TypeVar("S", bound=Llm | Hearing, covariant=True)

_USUAL = {
    "gemini": "https://generativelanguage.googleapis.com/v1beta/openai/",
    "anthropic": "https://api.anthropic.com",
}
_PORTS = {"http": 80, "https": 443}


def address(settings: Llm | Hearing) -> str:
    if isinstance(settings, Hearing):
        return settings.server
    return settings.base_url or _USUAL[settings.provider]


def origin(url: str) -> str:
    """The scheme, host and port, spelled one way."""
    try:
        parts = urlsplit(url)
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host:
        raise HarkenError("the base_url is not a valid address")
    place = f"{parts.scheme}://{f'[{host}]' if ':' in host else host}"
    return place if port in (None, _PORTS.get(parts.scheme)) else f"{place}:{port}"


@dataclass(frozen=True)
class ModelKey(Generic[S]):
    """A section's key. It is kept with its origin, so a new base_url is never sent the old key."""

    section: str
    settings: S
    secrets: Secrets

    @property
    def origin(self) -> str:
        return origin(address(self.settings))

    def get(self) -> str | None:
        given_for, key = self._stored()
        return key if given_for == self.origin else None

    def given_for(self) -> str:
        """The origin of the stored key, which need not be today's. Empty with no key."""
        return self._stored()[0]

    def set(self, key: str) -> bool:
        """Whether the keyring took it."""
        return self.secrets.set(self.section, f"{self.origin} {key}")

    def _stored(self) -> tuple[str, str]:
        given_for, _, key = (self.secrets.get(self.section) or "").partition(" ")
        return given_for, key
