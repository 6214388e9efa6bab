"""The parts of a request that some servers refuse, and that it can do without.

An address and a model's name do not say which server this is. So it is asked for them all, and
what it refuses is given up.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from harken._core.settings.models import Provider

SCHEMA = "response_format"
OLD_LIMIT = "max_tokens"  # all that Ollama reads. OpenAI's newer models insist on its new name


class Param(NamedTuple):
    field: str
    value: Any


# Where a field comes twice, the second value is for a server that refuses the first.
_LEAST_THINKING = [Param("reasoning_effort", "none"), Param("reasoning_effort", "low")]
OPTIONAL_PARAMS: dict[Provider, list[Param]] = {
    "openai-compatible": [
        *_LEAST_THINKING,
        Param("chat_template_kwargs", {"enable_thinking": False}),
        Param("temperature", 0),
        Param(OLD_LIMIT, True),
    ],
    "gemini": [*_LEAST_THINKING, Param(OLD_LIMIT, True)],  # it is tuned for its own temperature
    "anthropic": [],  # the library knows how each model's thinking is turned off
}

_OTHER_NAMES = {
    SCHEMA: r"response.format|schema|grammar|output_config|structured",
    OLD_LIMIT: r"max_tokens.*max_completion_tokens",
    "reasoning_effort": r"reasoning|(?<!enable_)thinking",
}


def fields(params: Sequence[Param]) -> dict[str, Any]:
    return dict(reversed(params))


def after_refusal(params: Sequence[Param], complaint: str) -> list[Param]:
    """Less those that the server named, else less the schema, else less all but the limit."""
    sent = [Param(*pair) for pair in fields(params).items()]
    named = [
        param
        for param in sent
        if re.search(_OTHER_NAMES.get(param.field, param.field), complaint, re.IGNORECASE)
    ]
    schema = [param for param in sent if param.field == SCHEMA]
    blamed = named or schema or [param for param in params if param.field != OLD_LIMIT]
    return [param for param in params if param not in blamed]
