"""Finding facts: by their words, and where that fails, by their meaning."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from harken._core.embedding import Embedder, Vectors, unit
from harken._core.errors import HarkenError
from harken._core.log import log
from harken._language.tokens import word_set
from harken._memory.claims import claim_of, subject_of
from harken._memory.facts import Fact, Facts
from harken._memory.questions import FactQuestion, question_of
from harken._memory.terms import (
    TITLES,
    content,
    is_number,
    is_secret,
    is_time,
    names,
    owners,
    plain,
    term,
    terms,
)

MOST = 3  # facts in a reply, or in a prompt

_PADDING = terms(
    "told said mention remember recall memory memorise memorize fact mind "
    "tell say ask thing something anything ever"
)
_SCALE = 400  # a part of a unit vector stays under 0.3, so it then fits a byte
_BATCH = 50  # facts that are embedded at a time
_NEAREST = 8
_ANSWERING = 0.47  # the cosine of a question with its answer
_AKIN = 0.45  # of a word with one that may stand for it
_RELATED = 0.3  # of a request with a fact that bears on it
# Each has near neighbours that are something else altogether.
_PARTICULAR = word_set(
    "mother father mum mom dad sister brother son daughter wife husband aunt uncle niece nephew "
    "cousin grandmother grandfather grandma grandpa dog cat front back left right old new work home"
)


@dataclass(frozen=True)
class _Held:
    """The vectors, as they were when the table had this mark."""

    mark: tuple[float, ...]
    ids: Sequence[int]
    vectors: bytes


class Recall:
    def __init__(self, facts: Facts, embedder: Callable[[], Embedder], model: str) -> None:
        """`model` names the embedder, since another one's vectors are of no use."""
        self._facts = facts
        self._embedder = embedder
        self._model = model
        self._held: _Held | None = None
        self._answered: tuple[str, list[Fact]] | None = None  # so that the call need not search

    def plain_answers(self, text: str) -> list[Fact]:
        """The facts that hold every word of a question, and something more. Newest first."""
        question = question_of(text)
        if not question:
            return []
        found = [f for f in self._facts.having(question.terms) if _meets(question, f)]
        # For "the key", a fact about just that comes before one about the shed key.
        if any(_topic(fact) == {*question.terms} for fact in found):
            found = [fact for fact in found if _topic(fact) in ({*question.terms}, set())]
        return found[:MOST]

    async def answers(self, text: str) -> list[Fact]:
        question = question_of(text)
        if (found := self.plain_answers(text)) or not question:
            return found
        near = [fact for fact in await self._nearest(text, _ANSWERING) if _meets(question, fact)]
        for fact in near:
            if await self._stands_for(question, fact):
                topic = _topic(fact)
                same = [each for each in near if each is fact or (topic and _topic(each) == topic)]
                self._answered = text, _newest_first(same)[:MOST]
                return self._answered[1]
        return []

    async def about(self, topic: str) -> list[Fact]:
        """For somebody who asks the memory by name, and so would rather have a near miss."""
        answered, self._answered = self._answered, None
        if answered and answered[0] == topic:
            _, told = answered
            if self._facts.get([fact.id for fact in told]) == told:
                return told
        wanted = tuple(each for each in terms(topic) if each not in _PADDING)
        found = await self.answers(topic) or self._facts.having(wanted)
        self._answered = None
        return found or _newest_first(list(await self._nearest(topic, _ANSWERING))[:MOST])

    async def bearing_on(self, request: str) -> list[Fact]:
        """Those whose subject it names, such as "my landlord", then those that are near to it.

        The newest of them comes first, since it may outdate another.
        """
        said = {*terms(request)}
        near = await self._nearest(request, 0)
        named = [fact for fact in near if (subject := _subject(fact)) and subject <= said]
        related = [fact for fact, cosine in near.items() if cosine >= _RELATED]
        found = dict.fromkeys([*_newest_first(named), *related])
        return _newest_first([fact for fact in found if not is_secret(fact.text)][:MOST])

    async def catch_up(self) -> bool:
        """Embeds some of the facts that have no vector yet. False if there were none."""
        store = self._facts.store
        query = "SELECT id, text FROM facts WHERE embedder != ? AND retired IS NULL"
        rows = store.execute(f"{query} ORDER BY id DESC LIMIT {_BATCH}", [self._model]).fetchall()
        vectors = await self._embed([text for _, text in rows]) if rows else ()
        for (fact, text), vector in zip(rows, vectors, strict=True):
            store.execute(
                # It may have been edited meanwhile.
                "UPDATE facts SET embedder = ?, vector = ? WHERE id = ? AND text = ?",
                (self._model, _packed(vector), fact, text),
            )
        return bool(rows)

    async def _nearest(self, text: str, floor: float) -> dict[Fact, float]:
        """With their cosines, the nearest first."""
        if not self._facts.all(1):
            return {}
        try:
            held = await self._vectors()
            (meaning,) = await self._embed([text])
        except HarkenError as error:
            log.warning("facts are found by their words alone: %s", error)
            return {}
        packed = np.frombuffer(held.vectors, np.int8).reshape(-1, len(meaning))
        # Not a matrix product, whose threads would spin on the cores that speech needs.
        cosines = np.einsum("ij,j->i", packed, meaning / _SCALE)
        best = {held.ids[at]: float(cosines[at]) for at in np.argsort(-cosines)[:_NEAREST]}
        found = sorted(self._facts.get(best), key=lambda fact: -best[fact.id])
        return {fact: best[fact.id] for fact in found if best[fact.id] >= floor}

    async def _vectors(self) -> _Held:
        """Read again only after some process has changed the facts."""
        mark = self._mark()
        if mark[0] != mark[1] and await self.catch_up():
            self._held, mark = None, self._mark()
        if self._held is None or self._held.mark != mark:
            query = "SELECT id, vector FROM facts WHERE embedder = ? AND retired IS NULL"
            rows = self._facts.store.execute(query, [self._model]).fetchall()
            ids, vectors = [row[0] for row in rows], b"".join([row[1] for row in rows])
            self._held = _Held(mark, ids, vectors)
        return self._held

    def _mark(self) -> tuple[float, ...]:
        """How many facts there are, how many have a vector, and what tells one set from another."""
        query = "SELECT count(*), total(embedder = ?), total(id), max(at) FROM facts"
        row = self._facts.store.execute(f"{query} WHERE retired IS NULL", [self._model]).fetchone()
        return tuple(row)

    async def _stands_for(self, question: FactQuestion, fact: Fact) -> bool:
        """Whether each word that the fact lacks has a synonym in it. A name has none."""
        told = terms(fact.text)
        lacking = [word for word in question.words if term(word) not in told]
        others = (word for word in content(plain(fact.text)) if word not in TITLES)
        spare = [word for word in others if term(word) not in question.terms]
        proper = {*owners(question.text), *terms(" ".join(names(question.text)))}
        if not spare or any(term(word) in proper or _is_particular(word) for word in lacking):
            return False
        vectors = await self._embed([*lacking, *spare])
        alike = vectors[: len(lacking)] @ vectors[len(lacking) :].T
        return bool((alike.max(axis=1) >= _AKIN).all())

    async def _embed(self, texts: Sequence[str]) -> Vectors:
        """Never through the embedder's cache on disk, which forgetting does not reach."""

        def embed() -> Vectors:
            embedder = self._embedder()
            return unit(np.array([embedder.tokens(text).mean(axis=0) for text in texts]))

        return await asyncio.to_thread(embed)


def _meets(question: FactQuestion, fact: Fact) -> bool:
    """A preference is also asked for by other words than its own: "what's my home town"."""
    pointed = question.kind == "what" and (question.is_personal or len(question.terms) > 1)
    return question.is_met_by(fact.text) or bool(fact.preference and pointed)


def _subject(fact: Fact) -> set[str]:
    claim = claim_of(fact.text)
    return {*claim.subject} if claim else set()


def _topic(fact: Fact) -> set[str]:
    """Its subject, even where it gives that no value: "the key is not with Noor"."""
    return _subject(fact) or {*map(term, content(subject_of(fact.text)))}


def _newest_first(facts: Sequence[Fact]) -> list[Fact]:
    return sorted(facts, key=lambda fact: -fact.id)


def _is_particular(word: str) -> bool:
    return word in _PARTICULAR or is_number(word) or is_time(word)


def _packed(vector: Vectors) -> bytes:
    return np.clip(np.rint(vector * _SCALE), -127, 127).astype(np.int8).tobytes()
