"""Words to an `Utterance`: its clauses, and each one's act, tool and arguments."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np

from harken._core.call import Risk
from harken._core.embedding import Embedder, Vectors
from harken._core.schemas import fields_of
from harken._core.tool import Tool
from harken._language.lexicon import stem
from harken._language.tokens import Phrase, name_words
from harken._understanding.parser.labels import Act, NoTool, Rider
from harken._understanding.parser.queries import Overlap, Query, QueryKind, queries_of
from harken._understanding.parser.spans import shared_out
from harken._understanding.parser.tokens import MOST_WORDS, Setting, tokens_of
from harken._understanding.parser.weights import Weights, shipped
from harken._understanding.retrieval import Index, Indexer
from harken._understanding.utterance import Clause, Filling, Guess, Utterance

_RETRIEVED = 20  # tools that the chooser weighs for each clause
_GUESSES = 16
_UNSERVED = (NoTool.LACKING, NoTool.UNKNOWN, NoTool.GENERAL)
# An example draws a request that no other tool serves from this cosine on, and steeply.
_LIKE_AN_EXAMPLE, _STEEPNESS = 0.55, 25
_SERVED = -8  # the least logit that it starts from, so that the very same words always win
_OWN_FIRST = 8  # a logit
_THE_SAME = 0.93  # a cosine
_SURE_CHOICE = 0.5
# Logits. A clause too few drops a request, and a correction undoes something.
_TO_CUT, _SURE_CUT, _TO_CORRECT = -0.5, 0.7, 1
_TO_REFUSE = 3  # words of a read or of a call that is read back, where a slip costs less


@dataclass(frozen=True)
class _Asked:
    """A tool's queries, ready to be put to any clause."""

    queries: Sequence[Query]
    vectors: Vectors
    overlap: Overlap


class Parser:
    def __init__(
        self,
        tools: Callable[[], Sequence[Tool]],
        embedder: Callable[[], Embedder],
        weights: Callable[[], Weights] = shipped,
    ) -> None:
        """`tools` gives the same object until the catalog changes."""
        self._tools = tools
        self._weights = weights
        self.indexer = Indexer(embedder, self._described)
        self._catalog: Sequence[Tool] | None = None
        self._labels: list[Tool | NoTool] = []
        self._untrained: Sequence[Tool] = ()
        self._asked: dict[str, _Asked] = {}
        self._parsed = lru_cache(maxsize=16)(self._parse)

    def is_trained_on(self, tool: Tool) -> bool:
        return tool.source == "builtin" and tool.name in self._weights().tools

    @property
    def timeless(self) -> Tool | None:
        """A tool with no arguments, for which any time in a clause is a rider."""
        return next((t for t in self._labels if isinstance(t, Tool) and t.phrasing.ended_by), None)

    def can_fill(self, tool: Tool) -> bool:
        return self.is_trained_on(tool) or self.indexer.index is not None

    def parse(self, text: str, setting: Setting, cuts: tuple[int, ...] = ()) -> Utterance:
        """`cuts` are words that must start a clause. Only tools that are indexed so far count."""
        self._follow_catalog()
        return self._parsed(text, setting, self.indexer.index, cuts)

    def fill(self, clause: Clause, tool: Tool) -> Filling:
        """Raises `HarkenError` if the tool needs the embedding model, and that cannot be had."""
        asked, weights = self._queries(tool), self._weights()
        parents = asked.vectors[[query.parent for query in asked.queries]]
        features = asked.overlap.with_clause(clause.phrase.words)
        tags, options = weights.fill(clause.states, asked.vectors, parents, *features)
        arguments = [
            at for at, query in enumerate(asked.queries) if query.kind is QueryKind.ARGUMENT
        ]
        names = ["", *Rider, *(asked.queries[at].argument for at in arguments)]
        logits = _pooled(np.hstack([tags[0], tags[arguments, :, 0].T]), clause.phrase)
        trained = self.is_trained_on(tool)
        if not trained:  # no row shows what such a tool cannot honour
            logits[:, names.index(Rider.UNMET)] = -np.inf
        elif tool.risk is not Risk.CHANGE:
            logits[:, names.index(Rider.UNMET)] -= _TO_REFUSE
        chances = _softmax(logits, weights, "tags")
        best = chances.argmax(axis=1) if trained else _by_schema(chances, clause, tool, names)
        spans = {name: np.flatnonzero(best == at).tolist() for at, name in enumerate(names) if at}
        given = dict(zip(names, chances.max(axis=0).tolist(), strict=True))
        choices, earlier = {}, set()
        for at in arguments:
            name = asked.queries[at].argument
            own = [n for n, query in enumerate(asked.queries) if query.parent == at]
            logits = np.append(options[at], options[own, 0])
            none, refers, *each = _softmax(logits, weights, "options")
            # Where it has words, and nothing but a choice will do, they must stand for one.
            if sum(each) > (0 if spans[name] and asked.queries[at].is_limited else _SURE_CHOICE):
                choices[name] = asked.queries[own[np.argmax(each)]].choice
            elif refers > none:
                earlier.add(name)
        return Filling(
            {name: span for name, span in spans.items() if span},
            {name: given[name] if spans[name] else 1 - given[name] for name in spans},
            choices,
            frozenset(earlier),
            float(chances.max(axis=1).min()),
        )

    def _parse(
        self, text: str, setting: Setting, index: Index | None, given: tuple[int, ...]
    ) -> Utterance:
        phrase, weights = Phrase.of(text)[:MOST_WORDS], self._weights()
        if not phrase.words:
            return Utterance((), corrects=False)
        states, flags, acts, tools = weights.encode(tokens_of(phrase, setting, weights.vocabulary))
        starts, stumbles, corrects, links = flags.T
        stumbles = _pooled(stumbles, phrase)
        # No clause or span starts inside what was written as one word.
        inside = [at for part in phrase.literals for at in range(part.start + 1, part.stop)]
        links[inside], starts[inside] = np.inf, -np.inf
        cuts = [at for at in range(1, len(phrase)) if starts[at] > _TO_CUT and phrase.gap(at)]

        def clause_of(part: slice) -> Clause:
            kinds = _softmax(acts[part].mean(axis=0), weights, "act")
            clause = Clause(
                phrase[part].unpaused(),
                (1 / (1 + np.exp(-stumbles[part]))).tolist(),
                dict(zip(Act, kinds.tolist(), strict=True)),
                (),
                states[part],
                (links[part] > 0).tolist(),
            )
            return self._with_guesses(clause, tools[part].mean(axis=0), setting, index)

        clauses: list[Clause] = []
        for start, end in pairwise(sorted({0, *cuts, *given, len(phrase)}.difference(inside))):
            clause = clause_of(slice(start, end))
            if clauses and start not in given and self._completes(clause, clauses[-1]):
                clause = clause_of(slice(start - len(clauses.pop().phrase), end))
            clauses.append(clause)
        sure = any(starts[at] > _SURE_CUT for at in cuts)
        return Utterance(clauses, bool(corrects.mean() > _TO_CORRECT), sure)

    def _completes(self, clause: Clause, before: Clause) -> bool:
        """Whether it only names more arguments of the call before: "..., and set the depth to 5".

        The encoder cuts without knowing the tools that it was not trained on.
        """
        tool, own = before.best.tool, clause.best.tool
        if not isinstance(tool, Tool) or self.is_trained_on(tool) or clause.asks < 0.5:
            return False
        if isinstance(own, Tool) and own is not tool:
            return False
        earlier, given = (self.fill(each, tool).spans.keys() for each in (before, clause))
        named = {stem(word) for name in given - earlier for word in name_words(name)}
        return given.isdisjoint(earlier) and not named.isdisjoint(map(stem, clause.phrase.words))

    def _with_guesses(
        self, clause: Clause, votes: Vectors, setting: Setting, index: Index | None
    ) -> Clause:
        weights, tools, acts = self._weights(), list(self._labels), clause.acts
        if index is None:
            chances = _softmax(votes, weights, "tool")
        else:
            found = index.retrieve(clause.phrase.text, setting.source)
            logits = votes - np.logaddexp.reduce(votes)
            unserved = np.logaddexp.reduce(logits[[tools.index(each) for each in _UNSERVED]])
            best = np.argsort(-found.scores)[:_RETRIEVED]
            queries = [index.queries[at] for at in best]
            by_word, by_query = Overlap(queries, weights.vocabulary).with_clause(
                clause.phrase.words
            )
            vectors, by_query = index.vectors[best], np.hstack([by_query, found.features[best]])
            chosen = weights.choose(clause.states, vectors, vectors, by_word, by_query)
            # Among a thousand tools one always seems to fit, so Harken's own keep what they serve.
            chosen = chosen - _OWN_FIRST * (1 - np.exp(unserved)) * ~found.meant[best]
            taught = max(unserved, _SERVED) + _STEEPNESS * (found.example[best] - _LIKE_AN_EXAMPLE)
            for at, described, by_example in zip(best, chosen, taught, strict=True):
                tool = index.tools[at]
                if self.is_trained_on(tool):
                    described, logits[tools.index(tool)] = logits[tools.index(tool)], -np.inf
                objected = found.objection[at] > max(found.example[at], _THE_SAME - 0.1)
                tools.append(NoTool.LACKING if objected else tool)
                logits = np.append(logits, max(described, by_example))
            chances = _softmax(logits, weights, "chosen")
            if found.example.max() > _THE_SAME:  # the owner may give any words a meaning
                acts = dict.fromkeys(Act, 0.0) | {Act.ORDER: 1.0}
        likeliest = np.argsort(-chances)[:_GUESSES]
        guesses = [Guess(tools[at], float(chances[at])) for at in likeliest]
        return replace(clause, acts=acts, guesses=guesses)

    def _follow_catalog(self) -> None:
        tools = self._tools()
        if tools is not self._catalog:
            trained = {tool.name: tool for tool in tools if self.is_trained_on(tool)}
            self._labels = [
                *NoTool,
                *(trained.get(n, NoTool.LACKING) for n in self._weights().tools),
            ]
            self._untrained = tuple(
                tool
                for tool in tools
                if tool.phrasing.routed
                and (
                    tool.name not in trained
                    or tool.phrasing.examples
                    or tool.phrasing.counter_examples
                )
            )
            self._catalog, self._asked = tools, {}
            self._parsed.cache_clear()

    def _described(self) -> Sequence[Tool]:
        """The tools that it was not trained on, and those that the owner has given examples of."""
        self._follow_catalog()
        return self._untrained

    def _queries(self, tool: Tool) -> _Asked:
        if tool.name not in self._asked:
            weights = self._weights()
            if self.is_trained_on(tool):
                queries = queries_of(tool, weights.tools[tool.name])
                vectors = np.array([weights.queries[query.key] for query in queries])
            else:
                queries = queries_of(tool)
                vectors = self.indexer.embedder().lasting([query.text for query in queries])
            self._asked[tool.name] = _Asked(queries, vectors, Overlap(queries, weights.vocabulary))
        return self._asked[tool.name]


def _pooled(logits: Vectors, phrase: Phrase) -> Vectors:
    """The words of a path or an address share their mean, so it is kept or dropped whole."""
    pooled = logits.copy()
    for literal in phrase.literals:
        pooled[literal] = logits[literal].mean(axis=0)
    return pooled


def _by_schema(chances: Vectors, clause: Clause, tool: Tool, names: Sequence[str]) -> np.ndarray:
    fields = fields_of(tool.parameters)
    columns = {at: fields[name] for at, name in enumerate(names) if at > len(Rider)}
    required = [at for at in columns if names[at] in tool.missing({})]
    if tool.phrasing.sentences:  # a family's tool has no page size or the like to mistake one for
        required += [at for at in columns if columns[at].get("type") in ("integer", "number")]
    return np.array(shared_out(chances, clause.phrase.words, clause.links, columns, required))


def _softmax(logits: Vectors, weights: Weights, head: str) -> Vectors:
    """At the temperature that calibrates that head."""
    scaled = logits / weights.temperatures[head]
    powers = np.exp(scaled - scaled.max(axis=-1, keepdims=True))
    chances: Vectors = powers / powers.sum(axis=-1, keepdims=True)
    return chances
