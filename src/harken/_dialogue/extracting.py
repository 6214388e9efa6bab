"""Reads the value that a step needs out of what a search found. A model has no tools here."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from harken._core.errors import AmbiguousError, ToolError
from harken._core.tool import Tool
from harken._dialogue.conversation import Conversation, HaltedError
from harken._language.time.intervals import best_fact, kind_asked, subject_of
from harken._language.tokens import word_set, words
from harken._toolkit.digesting import detail
from harken._understanding.referents import ANSWER, TEXT, Finding, takes
from harken._understanding.search_links import naming, typed_argument, value_for

_READ = 2  # of the passages, by a model
_LONGEST_NAME = 6  # words
_SECRETS = word_set("password passwords passcode passphrase pin secret token combination")
_GLUE = word_set("a an the is are was it its this that my your our of called named")
_LABELLED = re.compile(r"^([\w ]{1,30}): *(.+)$", re.MULTILINE)


async def read_into(
    args: dict[str, Any],
    findings: dict[str, Finding],
    tool: Tool,
    talk: Conversation,
    told: list[str],
) -> None:
    """Replaces each argument that needs a part of a finding, and tells where that came from."""
    typed = {n: typed_argument(tool, f["question"], talk.grammar) for n, f in findings.items()}
    # A typed one comes last, so that a question about it keeps the other arguments.
    for name in sorted(findings, key=lambda name: name == typed[name]):
        finding, kind = findings[name], takes(tool).get(name)
        if kind == ANSWER:
            del args[name]
            args[name], source = await _name(finding, talk)
            told.append(f"{source} says {args[name]}.")
        elif name == typed[name]:
            del args[name]
            args[name], said = _typed(finding, tool, name, talk)
            told.append(said)
        elif kind == TEXT and typed[name]:
            subject = naming(subject_of(finding["question"]), finding["about"])
            args[name] = subject[:1].upper() + subject[1:]


def _typed(finding: Finding, tool: Tool, name: str, talk: Conversation) -> tuple[Any, str]:
    kind = kind_asked(finding["question"])
    assert kind
    texts = [passage["text"] for passage in finding["found"]]
    if found := best_fact(kind, finding["question"], finding["about"], texts):
        fact, at = found
        if (value := value_for(tool, name, fact, talk.grammar)) is not None:
            return value, f"{finding['found'][at]['source']} says {fact}."
    raise AmbiguousError(f"I found no {kind.noun} for that. {kind.ask}", name)


async def _name(finding: Finding, talk: Conversation) -> tuple[str, str]:
    """A few words that stand in a passage just so, and that passage's source."""
    question, passages = finding["question"], finding["found"][:_READ]
    if not passages:
        raise ToolError(f"I found nothing about {question}.")
    if not _SECRETS.isdisjoint(words(question)):
        raise ToolError("That may be a secret, so I won't pass it on.")
    answers = list(_labelled(passages[0]["text"], question))
    if len(answers) != 1:
        text = "\n\n".join(f"{passage['source']}\n{passage['text']}" for passage in passages)
        try:
            answers = [
                (await talk.think(detail(talk.cascade.models.strongest, text, question))).value
            ]
        except HaltedError as error:
            raise ToolError(str(error)) from error
    name = _name_in(answers[0], question)
    for passage in passages if 0 < len(name.split()) <= _LONGEST_NAME else ():
        if whole := _in_full(name, f"{passage['text']}\n{passage['source']}"):
            return whole, passage["source"]
    raise ToolError(f"I couldn't find a short answer to {question} in what I read.")


def _labelled(text: str, question: str) -> Iterator[str]:
    """A line such as "Model: X2" needs no model."""
    asked = {*words(question)[:4]} - _GLUE
    return (value for label, value in _LABELLED.findall(text) if {*words(label)} <= asked)


def _name_in(answer: str, question: str) -> str:
    """Of the stretches that are not the question over again, the one most like a name."""
    known = _GLUE | {*words(question)}
    groups = groupby(answer.split(), lambda token: known.issuperset(words(token)))
    runs = [" ".join(tokens).strip("\"'.,;:!?()") for old, tokens in groups if not old]
    return max(runs, key=lambda run: sum(c.isupper() or c.isdigit() for c in run), default="")


def _in_full(name: str, text: str) -> str | None:
    """As the text has it, with a maker's name before it: a model may give "X2" for "Acme X2"."""
    found = re.search(rf"(?:(?<=[a-z] )[A-Z]\w+ )?(?<!\w)(?i:{re.escape(name)})(?!\w)", text)
    return found[0] if found else None
