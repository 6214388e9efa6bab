"""The `[calendar]` table of the settings."""

from pydantic import Field

from harken._core.settings.accounts import AccountChoice


class CalendarSettings(AccountChoice):
    """Events, in your accounts' calendars."""

    key = "calendar"

    account: str = Field(default="", description="Where new events go; empty for the first.")
