"""One request to a server, in no provider's terms: what may be sent, and what it costs."""

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from harken._core.call import Call
from harken._core.model import Form, Prompt
from harken._core.redaction import redact

FRAME = 8  # tokens that a chat template puts round a message or a tool
_IMAGE = 1400  # tokens, for a million pixels

# A short run of letters, a pair of marks, an indent, or else one byte.
_TOKEN = re.compile(rb" ?[A-Za-z][a-z]{0,4}| ?[!-/:-@\[-`{-~]{1,2}| {2,4}|.", re.DOTALL)
_ACCEPTED_NAME = re.compile(r"[A-Za-z_][\w-]{0,63}", re.ASCII)


def count(text: str) -> int:
    """Errs high, since the server's own tokenizer is unknown."""
    return _TOKEN.subn(b"", text.encode(errors="replace"))[1]


@dataclass(frozen=True)
class ModelReply:
    text: str
    calls: Sequence[tuple[str, Any]] = ()  # names, and arguments as they came
    thinking: str = ""
    original: Any = None  # the library's own record, with the signatures that must go back
    rejected: bool = False  # by the server, as a bad call. It may hold calls, but never words


@dataclass(frozen=True)
class ModelStep:
    """A reply that called tools, and their results. With no calls, one that made no sense."""

    reply: ModelReply = ModelReply("")
    calls: Sequence[Call] = ()
    results: Sequence[str] = ()


@dataclass(frozen=True)
class ModelRequest:
    prompt: Prompt
    shape: Form | None = None  # what the answer should fit. Never with tools, which Groq refuses
    tools: Sequence[Form] = ()
    steps: Sequence[ModelStep] = ()
    image: bytes = b""  # a PNG that goes with the request

    @property
    def tokens(self) -> int:
        texts = [self.prompt.rules, self.prompt.request]
        texts += [text for pair in self.prompt.history for text in pair]
        texts += [
            f"{form.name} {form.description} {json.dumps(form.schema)}" for form in self.tools
        ]
        for step in self.steps:
            texts += [step.reply.thinking + step.reply.text, *step.results]
            texts += [f"{name} {args}" for name, args in step.reply.calls]
        return sum(count(text) + FRAME for text in texts) + (_IMAGE if self.image else 0)


def sendable(text: str) -> str:
    """A file's name can hold half a surrogate pair, which no request can."""
    return redact(text.encode(errors="replace").decode())


def sendable_prompt(prompt: Prompt) -> Prompt:
    history = [(sendable(asked), sendable(said)) for asked, said in prompt.history]
    return Prompt(sendable(prompt.rules), sendable(prompt.request), history, prompt.longest)


def sendable_form(form: Form) -> Form:
    schema = {"type": "object", "properties": {}, **_sendable_schema(form.schema)}
    return Form(_accepted_name(form.name), sendable(form.description), schema)


def _sendable_schema(value: Any) -> Any:
    """String by string: `redact_json` would hide the schema of a parameter named "token"."""
    if isinstance(value, Mapping):
        return {sendable(key): _sendable_schema(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_sendable_schema(item) for item in value]
    return sendable(value) if isinstance(value, str) else value


def _accepted_name(name: str) -> str:
    """One that every provider takes. The checksum keeps "a.b" apart from "a_b"."""
    shown = sendable(name)
    if _ACCEPTED_NAME.fullmatch(shown):
        return shown
    plain = re.sub(r"^[^A-Za-z]|\W", "_", shown, flags=re.ASCII)
    return f"{plain[:55]}_{zlib.crc32(name.encode(errors='replace')):08x}"
