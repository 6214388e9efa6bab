"""The small interface behind which every language model stands. It proposes, and no more."""

from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from harken._core.call import Call
from harken._core.embedding import Embedder
from harken._core.errors import ToolError


class ModelError(ToolError):
    """The model is missing or out of reach, or the prompt is too long. One speakable sentence."""


class GarbledError(ModelError):
    """What the model wrote is empty, malformed, chatty or over-long. It is worth one more try."""

    def __init__(self) -> None:
        super().__init__("The language model's reply made no sense, so I did nothing with it.")


@dataclass(frozen=True)
class Form:
    """A tool as a model sees it."""

    name: str
    description: str
    schema: Mapping[str, Any]  # an object's JSON Schema, simplified so that any server takes it


@dataclass(frozen=True)
class Prompt:
    rules: str
    request: str
    history: Sequence[tuple[str, str]] = ()  # earlier requests, and their replies
    longest: int = 160  # tokens that it may write
    code: bool = False  # the reply is a program, so brackets in it are no stray markup


class LanguageModel(Protocol):
    """Every method may raise `ModelError`. Cancelling one ends the model's work on it."""

    @property
    def room(self) -> int:
        """The tokens of text that a prompt should hold at most, for its window and its speed."""

    def count(self, text: str) -> int:
        """The tokens in a text, or an estimate that errs high. Quick, and needs no loaded model."""

    async def prepare(self) -> None:
        """Fetches and loads it ahead of need. Otherwise its first use does, and waits."""

    async def close(self) -> None: ...

    async def fill(self, request: str, form: Form, *, again: bool = False) -> dict[str, Any]:
        """Arguments for one tool, not yet validated. `again` is the second and last try."""

    def write(self, prompt: Prompt) -> AsyncGenerator[str, None]:
        """Plain text as it comes, with no thinking in it. A prompt is refused, never cut."""


class Planning(Protocol):
    """One request's tool loop. It keeps whatever its provider needs to have sent back."""

    async def step(self, results: Sequence[str]) -> Sequence[Call] | str:
        """Given a result for each of the last calls: the next calls, or closing words.

        After a `GarbledError` it can be asked again, with no results.
        """


class Planner(LanguageModel, Protocol):
    """A model that is strong enough to choose among tools."""

    def plan(self, prompt: Prompt, forms: Sequence[Form]) -> Planning: ...


class Vision(LanguageModel, Protocol):
    """A model that can see."""

    async def look(self, request: str, image: bytes, form: Form) -> dict[str, Any]:
        """The form, filled in for a PNG, and not yet validated."""


@dataclass(frozen=True)
class Models:
    """The models of understanding. Each is fetched and loaded when it is first used."""

    embedder: Callable[[], Embedder]  # blocks, and may raise `HarkenError`
    model: LanguageModel
    planner: Planner | None = None
    vision: Vision | None = None
    describer: Callable[[], Embedder] | None = None  # the parser's own, if `embedder` is another

    @property
    def strongest(self) -> LanguageModel:
        """It answers questions and reads texts."""
        return self.planner or self.model

    @property
    def language_models(self) -> list[LanguageModel]:
        return list(dict.fromkeys([self.model, self.strongest, self.vision or self.model]))


def with_facts(request: str, facts: Sequence[str]) -> str:
    """Never among a prompt's rules, since the model's state after those is kept on disk."""
    return (
        f"(About me, newest first, if it matters: {'; '.join(facts)}.)\n{request}"
        if facts
        else request
    )
