"""The words about a plan. They come from its results, and never from a model's claim."""

from collections.abc import Callable, Iterator

from harken._core.call import Call, Risk
from harken._core.plan import Outcome, Status, step_of
from harken._core.tool import Tool
from harken._dialogue.answer import MOST_SENTENCES
from harken._dialogue.steps import Steps
from harken._language.model_output import claims_a_deed, is_speech
from harken._language.shortening import SHORTENED
from harken._speaking.sentences import split_sentences
from harken._understanding.intent import Loop

_FAILURES = {Status.FAILED: "failed", Status.DENIED: "was not done", Status.UNKNOWN: "is in doubt"}


def tell(steps: Steps, first: int, loop: Loop | None, tool: Callable[[Call], Tool | None]) -> str:
    """About the steps from `first` on; an earlier turn has told of those before."""
    outcomes = steps.outcomes
    reads = [bool((found := tool(call)) and found.risk is Risk.READ) for call in steps.calls]
    # The call that opens a routine is none of the steps that the owner counts.
    openers = [bool((found := tool(call)) and found.storing.unfolds) for call in steps.calls]
    quiet = {
        at
        for at, outcome in enumerate(outcomes)
        if reads[at] and outcome.status is Status.DONE and (loop or _is_passed_on(steps, at, tool))
    }
    last = outcomes[-1].status if outcomes else Status.DONE
    planned = len(steps.calls) > 1 and not steps.dry_run
    broken = planned and last in _FAILURES
    halted = last is Status.DONE and (len(outcomes) < len(steps.calls) or bool(steps.trouble))
    said: list[str] = []
    for at in range(first, len(outcomes)):
        said += steps.sources.get(at, ())
        if broken and at == len(outcomes) - 1:
            number = at + 1 - sum(openers[:at])
            said.append(f'Step {number}, "{steps.name_of(at)}", {_FAILURES[last]}.')
        if at not in quiet:
            said.append(outcomes[at].speech)
        elif broken or halted:
            said.append(f'I did "{steps.name_of(at)}".')
    if broken and len(outcomes) < len(steps.calls):
        said.append("I left the rest undone.")
    elif halted:
        taken, total = openers[: len(outcomes)].count(False), openers.count(False)
        said.append(steps.trouble or f"I stopped after {taken} of {total} steps.")
    elif loop and last is Status.DONE:
        said += _ending(loop, outcomes, reads)
    return " ".join(said)


def _is_passed_on(steps: Steps, at: int, tool: Callable[[Call], Tool | None]) -> bool:
    """A file that is only read to be summarised is not read out. A sum is always said."""
    source = tool(steps.calls[at])
    used = any(step_of(value) == at + 1 for call in steps.calls for value in call.args.values())
    return used and bool(
        source and (source.flow.gives or source.flow.seeks) and source.flow.gives != "number"
    )


def _ending(loop: Loop, outcomes: list[Outcome], reads: list[bool]) -> Iterator[str]:
    """The model's own last words are said only where it changed nothing, and claims nothing."""
    if loop.shortened:
        yield SHORTENED
    if not all(reads):
        if reads[-1]:
            yield outcomes[-1].speech
        yield "That is all I did."  # it may have left a part out
        return
    sentences = split_sentences(loop.closing)[:MOST_SENTENCES]
    sound = is_speech(loop.closing) and not any(map(claims_a_deed, sentences))
    if outcomes and sound and loop.asks:
        yield from sentences
    elif outcomes:
        yield f"{outcomes[-1].speech} I changed nothing."
    else:
        yield "Sorry, I found no way to do that, so I did nothing."
