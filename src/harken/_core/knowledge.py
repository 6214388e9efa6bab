"""What understanding may ask of a tool that holds what the owner has told it."""

from collections.abc import Sequence
from typing import Protocol


class Knowledge(Protocol):
    """Any question may be for such a tool, so it is chosen by what it holds, not by a wording."""

    def plainly_answers(self, question: str) -> bool:
        """By the question's own words. Quick, and needs no model."""

    async def answers(self, question: str) -> bool:
        """By its words or by its meaning."""

    async def bearing_on(self, request: str) -> Sequence[str]:
        """The few statements that a model should know of, to serve this request."""
