"""A general question, answered a sentence at a time while the model is still writing."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from harken._core.model import GarbledError, LanguageModel, Prompt, with_facts
from harken._core.redaction import redact
from harken._language.model_output import claims_a_deed, disclaims, is_speech
from harken._speaking.sentences import SentenceSplitter
from harken._understanding.follow_ups import Exchange

MOST_SENTENCES = 3
NOTHING_DONE = "I only answered, and did nothing."
NOT_KNOWN = "I don't know."

_RULES = (
    "You are Harken, a voice assistant. Answer in one or two short sentences of plain words. "
    "If you do not know, say so."
)
_ENDINGS = (".", "!", "?", '"', ")", "\u201d")


def prompt_for(
    question: str, history: Sequence[Exchange], model: LanguageModel, facts: Sequence[str] = ()
) -> Prompt:
    """With as many of the latest exchanges as fit whole, and are quick to read."""
    room, earlier = model.room // 3, list[tuple[str, str]]()
    for exchange in (each for each in reversed(history) if not each.private):
        room -= model.count(exchange.request + exchange.reply)
        if room < 0 or exchange.untrusted:  # so nothing that was read can put words in its mouth
            break
        earlier.insert(0, (exchange.request, exchange.reply))
    return Prompt(_RULES, with_facts(question, facts), earlier, longest=100)


async def sentences_of(model: LanguageModel, prompt: Prompt) -> AsyncGenerator[str, None]:
    """Output that starts badly gets one more try. Where it goes bad later, it ends there."""
    for attempt in (
        prompt,
        Prompt(f"{prompt.rules} No JSON or code.", prompt.request, prompt.history),
    ):
        said = 0
        try:
            async with aclosing(_written(model, attempt)) as written:
                async for sentence in written:
                    if claims_a_deed(sentence):
                        yield NOTHING_DONE
                        return
                    if not said and disclaims(sentence):
                        yield NOT_KNOWN
                        return
                    yield redact(sentence)
                    if (said := said + 1) == MOST_SENTENCES:
                        return
        except GarbledError:
            pass
        if said:
            return
    raise GarbledError


async def _written(model: LanguageModel, prompt: Prompt) -> AsyncGenerator[str, None]:
    splitter, first = SentenceSplitter(), True
    async with aclosing(model.write(prompt)) as pieces:
        async for piece in pieces:
            for sentence in splitter.feed(piece):
                first = False
                yield _checked(sentence)
    for sentence in splitter.flush():
        if first or sentence.endswith(_ENDINGS):  # otherwise its tokens ran out part way
            yield _checked(sentence)


def _checked(sentence: str) -> str:
    if not is_speech(sentence):
        raise GarbledError
    return sentence
