"""Puts a question to the server, within its time. Importing this is slow."""

import asyncio
import traceback
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from typing import Any

import httpx2
from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.messages import ModelResponse

from harken._core.errors import HarkenError
from harken._core.log import log
from harken._core.model import GarbledError, ModelError
from harken._core.settings.models import Llm
from harken._models.served import faults, messages
from harken._models.served.key import address, origin
from harken._models.served.optional_params import (
    OLD_LIMIT,
    OPTIONAL_PARAMS,
    SCHEMA,
    Param,
    after_refusal,
    fields,
)
from harken._models.served.providers import can_enforce, provider_model
from harken._models.served.question import ModelReply, ModelRequest
from harken._models.served.transport import Transport

THINKING = 1024  # tokens more than the reply needs, as some models cannot be kept from thinking

_Send = Callable[[dict[str, Any]], Awaitable[ModelResponse]]


class ModelServer:
    def __init__(self, settings: Llm, key: Callable[[], str | None]) -> None:
        self._settings = settings
        self._refused: list[Param] = []
        self._transport = Transport(settings, key)
        self._http = httpx2.AsyncClient(transport=self._transport, trust_env=False)
        try:
            origin(address(settings))
            self._model = provider_model(settings, self._http)
        except (HarkenError, httpx2.InvalidURL):
            raise ModelError("The language model's base URL is not a valid address.") from None

    async def close(self) -> None:
        await self._http.aclose()

    async def ask(self, question: ModelRequest) -> ModelReply:
        async def send(options: dict[str, Any]) -> ModelResponse:
            return await model_request(self._model, **options)

        try:
            response = await self._negotiate(question, send)
        except Exception as error:  # noqa: BLE001 - `faults` has a sentence for each
            if text := faults.failed_generation(error):
                return ModelReply(text, rejected=True)
            raise self._explain(error) from None
        if response.finish_reason == "length":
            raise GarbledError
        return messages.reply(response)

    async def stream(self, question: ModelRequest) -> AsyncGenerator[str, None]:
        """Read by a task of its own, so that the time spent speaking is not held against it."""
        pieces: asyncio.Queue[str | None] = asyncio.Queue()

        async def send(options: dict[str, Any]) -> ModelResponse:
            async with model_request_stream(self._model, **options) as events:
                async for event in events:
                    pieces.put_nowait(messages.text(event))
                response = events.get()
            if response.finish_reason is None:
                raise ModelError(faults.BROKE_OFF)
            return response

        reading = asyncio.create_task(self._negotiate(question, send))
        reading.add_done_callback(lambda _: pieces.put_nowait(None))
        try:
            while (piece := await pieces.get()) is not None:
                yield piece
            await reading
        except Exception as error:  # noqa: BLE001
            raise self._explain(error) from None
        finally:
            reading.cancel()
            await asyncio.gather(reading, return_exceptions=True)

    async def _negotiate(self, question: ModelRequest, send: _Send) -> ModelResponse:
        """Only a request that was turned down is sent again, and each time it asks for less."""
        params = wanted = self._params(question)
        async with asyncio.timeout(self._settings.seconds):
            while True:
                try:
                    response = await send(self._options(question, params))
                    break
                except Exception as error:
                    fewer = after_refusal(params, faults.complaint(error))
                    if fewer == params or not faults.is_refusal(error):
                        raise
                    log.info("language model: asking for less after %s", self._detail(error))
                    params = fewer
        # Only now is it known that the params were at fault, and not the question.
        self._refused += [param for param in wanted if param not in params]
        if response.finish_reason == "content_filter":
            raise ModelError(faults.DECLINED)
        return response

    def _params(self, question: ModelRequest) -> list[Param]:
        params = OPTIONAL_PARAMS[self._settings.provider]
        if question.shape and can_enforce(self._settings, question.shape):
            # By name, so that one awkward schema does not cost the others theirs.
            params = [*params, Param(SCHEMA, question.shape.name)]
        return [param for param in params if param not in self._refused]

    def _options(self, question: ModelRequest, params: Sequence[Param]) -> dict[str, Any]:
        extra = fields(params)
        with_schema = extra.pop(SCHEMA, None) is not None
        most = min(question.prompt.longest + THINKING, self._settings.context - question.tokens)
        limit = {"max_tokens": most}  # which the library sends by the newest name
        if extra.pop(OLD_LIMIT, False):
            extra, limit = extra | limit, {}
        return {
            "messages": messages.messages(question),
            "model_settings": {**limit, "extra_body": extra},
            "model_request_parameters": messages.parameters(question, with_schema=with_schema),
            "instrument": False,
        }

    def _explain(self, error: Exception) -> ModelError:
        """Raise it `from None`: the cause may quote the key."""
        log.warning("language model: %s", self._detail(error))
        fault = faults.explain(error)
        if str(fault) == faults.WRONG_KEY and not self._transport.has_key:
            return ModelError(faults.NO_KEY)
        return fault

    def _detail(self, error: Exception) -> str:
        said = self._transport.without_key(faults.complaint(error))
        where = traceback.extract_tb(error.__traceback__)[-1]
        detail = repr(said[:300]) if said else f"at {where.filename}:{where.lineno}"
        return f"{type(error).__name__} {getattr(error, 'status_code', '')} {detail}"
