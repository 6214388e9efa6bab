"""The `[tasks]` table of the settings."""

from pydantic import Field

from harken._core.settings.accounts import AccountChoice


class TaskSettings(AccountChoice):
    """Your to-do lists."""

    key = "tasks"
    own_accounts = ("local",)

    account: str = Field(
        default="", description='Where new tasks go: an account, or "local"; empty for the first.'
    )
    label: str = Field(
        default="voice", max_length=60, description="Marks the tasks that Harken added."
    )
