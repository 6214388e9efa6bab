"""The owner's `config.toml`."""

import difflib
import tomllib
from pathlib import Path
from typing import TypeVar, cast, get_args

from pydantic import ConfigDict, Field, ValidationError, model_validator

from harken._core.errors import HarkenError
from harken._core.settings.accounts import Account, AccountChoice, Use
from harken._core.settings.connections import ComposioApp, ConnectionName, Mcp
from harken._core.settings.interface import Interface
from harken._core.settings.jobs import Jobs
from harken._core.settings.memory import MemorySettings
from harken._core.settings.models import Llm, Understanding
from harken._core.settings.openapi import OpenApiSection
from harken._core.settings.page import Page
from harken._core.settings.region import Home
from harken._core.settings.section import FamilySection, Sayable, Section
from harken._core.settings.tools import (
    Apps,
    Files,
    JournalSettings,
    McpServer,
    Notes,
    Permission,
    Switches,
    Wording,
)
from harken._core.settings.voice import Dictation, Hearing, Hotkeys, Speaking, Wake
from harken._core.settings.voice_check import VoiceCheck

MAX_BYTES = 1_000_000

Own = TypeVar("Own", bound=FamilySection)


class Settings(Section):
    """Harken's own tables. The families' are kept unread, until `Layout.checked` sees to them."""

    model_config = ConfigDict(extra="allow")

    hearing: Hearing = Hearing()
    wake: Wake = Field(default=Wake(), title="Wake word")
    voice_check: VoiceCheck = VoiceCheck()
    hotkeys: Hotkeys = Hotkeys()
    dictation: Dictation = Dictation()
    speaking: Speaking = Speaking()
    interface: Interface = Interface()
    region: Home = Home()
    jobs: Jobs = Jobs()
    apps: Apps = Apps()
    switches: Switches = Switches()
    permissions: dict[str, Permission] = Field(
        default_factory=dict, description="A tool's name, and whether it may run unasked."
    )
    journal: JournalSettings = JournalSettings()
    memory: MemorySettings = MemorySettings()
    files: Files = Files()
    notes: Notes = Notes()
    page: Page = Field(default=Page(), title="Page and phones")
    mcp_server: McpServer = Field(default=McpServer(), title="MCP server")
    accounts: dict[Sayable, Account] = Field(
        default_factory=dict, description="The services that hold your tasks, calendars and mail."
    )
    openapi: dict[ConnectionName, OpenApiSection] = Field(
        default_factory=dict, title="OpenAPI", description="Apps that are known by an API file."
    )
    mcp: dict[ConnectionName, Mcp] = Field(
        default_factory=dict, title="MCP connections", description="Servers whose tools it uses."
    )
    composio: dict[ConnectionName, ComposioApp] = Field(
        default_factory=dict, description="The apps that it reaches through Composio."
    )
    understanding: Understanding = Understanding()
    tools: dict[str, Wording] = Field(
        default_factory=dict,
        title="Wordings",
        description="A tool's name, and your own ways of asking for it.",
    )
    phrases: dict[Sayable, Sayable] = Field(
        default_factory=dict, description="A saying, and the request that it stands for."
    )
    llm: Llm = Field(
        default=Llm(),
        title="Language model",
        description="Fills in details, and answers questions.",
    )
    planner: Llm = Field(
        default=Llm(),
        description="A stronger model for long requests; left embedded, there is none.",
    )
    vision: Llm = Field(
        default=Llm(), description="A model that sees the screen; left embedded, there is none."
    )

    def of(self, section: type[Own]) -> Own:
        """A family's own table."""
        return section.model_validate(getattr(self, section.key, {}))

    def accounts_for(self, use: Use) -> dict[str, Account]:
        table = getattr(self, use, None)
        chosen = table.account if isinstance(table, AccountChoice) else ""
        return {
            name: account
            for name, account in self.accounts.items()
            if account.serves(use, chosen=name == chosen)
        }

    @model_validator(mode="after")
    def _known_accounts(self) -> "Settings":
        for name in {*self.accounts} & {"llm", "planner", "vision", "local"}:
            raise ValueError(f"an account cannot be called {name}")
        for use, table in self:
            name = table.account if isinstance(table, AccountChoice) else ""
            if name and name not in (*self.accounts_for(cast(Use, use)), *table.own_accounts):
                raise ValueError(f"{use}.account is {name!r}, but no such account has {use}")
        return self


def load_settings(path: Path) -> Settings:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise HarkenError(f"{path}: larger than {MAX_BYTES:,} bytes")
        return Settings.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except FileNotFoundError:
        return Settings()
    except ValidationError as error:
        raise HarkenError(f"{path}: {explain(error)}") from error
    except UnicodeDecodeError as error:
        raise HarkenError(f"{path}: not UTF-8 text; save it as UTF-8") from error
    except RecursionError as error:
        raise HarkenError(f"{path}: nested too deeply") from error
    except tomllib.TOMLDecodeError as error:
        raise HarkenError(f"{path}: not valid TOML: {error}") from error
    except OSError as error:
        raise HarkenError(f"{path}: {error.strerror}") from error


def explain(error: ValidationError, model: type[Settings] = Settings) -> str:
    first = error.errors()[0]
    key = ".".join(str(part) for part in first["loc"])
    if first["type"] == "extra_forbidden":
        return f"unknown setting {key!r}; did you mean {_nearest_key(key, model)!r}?"
    if first["type"] == "tuple_type":
        return f'{key} should be a list, such as ["one", "two"]'
    reason = first["msg"].removeprefix("Value error, ").replace("Input", "it")
    # A whole table, or what may hold a secret, is not quoted.
    if isinstance(first["input"], dict) or {"env", "headers", "command"} & {*first["loc"][2:]}:
        return f"{key or 'at the top'}: {reason}"
    return f"{key} is {first['input']!r}, but {reason}"


def _nearest_key(key: str, model: type[Settings]) -> str:
    table, _, own = key.rpartition(".")
    field = model.model_fields.get(key.partition(".")[0]) if "." in table else None
    if field and (named := get_args(field.annotation)) and hasattr(named[-1], "model_fields"):
        return f"{table}.{difflib.get_close_matches(own, named[-1].model_fields, 1, 0)[0]}"
    sections = model().model_dump()
    keys = [*sections, *(f"{name}.{key}" for name, table in sections.items() for key in table)]
    misplaced = [known for known in keys if known.endswith("." + key.rpartition(".")[2])]
    return difflib.get_close_matches(key, misplaced or keys, n=1, cutoff=0)[0]
