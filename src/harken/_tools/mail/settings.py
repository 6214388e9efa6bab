"""The `[mail]` table of the settings."""

from pydantic import Field

from harken._core.settings.accounts import AccountChoice
from harken._core.settings.section import Sayable


class MailSettings(AccountChoice):
    """Reading and sending mail."""

    key = "mail"
    needs_restart = ("account", "contacts")

    account: str = Field(default="", description="What new mail is sent from; empty for the first.")
    contacts: dict[Sayable, str] = Field(
        default_factory=dict, description="A spoken name, and its mail address."
    )
