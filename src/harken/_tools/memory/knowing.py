"""What understanding may learn of the facts, which on a locked screen is nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from harken._memory.recall import Recall


@dataclass(frozen=True)
class Knowing:
    """The lock is looked at last, since that takes a call to the desktop."""

    recall: Recall
    locked: Callable[[], bool]

    def plainly_answers(self, question: str) -> bool:
        return bool(self.recall.plain_answers(question)) and not self.locked()

    async def answers(self, question: str) -> bool:
        return bool(await self.recall.answers(question)) and not self.locked()

    async def bearing_on(self, request: str) -> Sequence[str]:
        found = await self.recall.bearing_on(request)
        return [fact.text for fact in found] if found and not self.locked() else []
