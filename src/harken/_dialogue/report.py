"""Each turn as the public contract prints it, put together from the events alone."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from harken._core import events
from harken._core.call import Call
from harken._core.plan import Outcome, Route, Status


@dataclass
class _Draft:
    heard: str = ""
    route: Route = Route.NONE
    ended_at: float = 0.0
    steps: list[Call | Outcome] = field(default_factory=list)  # a call, until it has ended
    action_at: float | None = None
    audio_at: float | None = None
    retracted: list[dict[str, Any]] = field(default_factory=list)

    def finish(self, reply: str) -> dict[str, Any]:
        turn = {
            "heard": self.heard,
            "route": self.route,
            "calls": [_as_json(step) for step in self.steps if isinstance(step, Outcome)],
            "reply": reply,
            "ms": {"action": self._ms(self.action_at), "audio": self._ms(self.audio_at)},
        }
        return turn | {"retracted": self.retracted} if self.retracted else turn

    def retract(self, event: events.Retracted) -> None:
        """The calls so far were made early, and are no part of the request after all."""
        for step in self.steps:
            if not isinstance(step, Outcome) or step.status is Status.PLANNED:
                continue  # a dry run made no call
            if step.call.tool not in event.standing:
                self.retracted.append(_as_json(step) | {"undone": step.call.tool in event.undone})
        self.steps, self.route = [], Route.NONE
        self.heard, self.action_at, self.audio_at = "", None, None

    def settle(self, outcome: Outcome) -> None:
        """A call that makes another ends after it, but is listed before."""
        at = [*self.steps, outcome.call].index(outcome.call)
        self.steps[at : at + 1] = [outcome]

    def _ms(self, at: float | None) -> int | None:
        """An action taken early can come before a closing "please", which counts as 0."""
        return None if at is None else max(0, round((at - self.ended_at) * 1000))


def _as_json(outcome: Outcome) -> dict[str, Any]:
    return {"tool": outcome.call.tool, "args": dict(outcome.call.args), "status": outcome.status}


class Reporter:
    def __init__(self, deliver: Callable[[dict[str, Any]], None]) -> None:
        self._deliver = deliver
        self._drafts: defaultdict[str, _Draft] = defaultdict(_Draft)

    def __call__(self, at: float, event: events.Event) -> None:
        match event:
            case events.Heard(turn, text, ended_at):
                self._drafts[turn].heard, self._drafts[turn].ended_at = text, ended_at
            case events.Understood(turn, plan):
                self._drafts[turn].route = plan.route
            case events.CallStarted(turn, call):
                draft = self._drafts[turn]
                draft.action_at = at if draft.action_at is None else draft.action_at
                draft.steps.append(call)
            case events.CallEnded(turn, outcome):
                self._drafts[turn].settle(outcome)
            case events.Synthesised(turn):
                self._drafts[turn].audio_at = at
            case events.Retracted(turn):
                self._drafts[turn].retract(event)
            case events.Replied(turn, text):
                draft = self._drafts.pop(turn, _Draft())
                if text or draft.heard or draft.retracted:
                    self._deliver(draft.finish(text))


@dataclass
class _Laps:
    """When each stage of a turn began and ended. A stage that never ran took no time."""

    ended_at: float = 0.0  # the speech
    heard_at: float = 0.0
    understood_at: float = 0.0
    calls: list[float] = field(default_factory=list)
    audio_at: float = 0.0

    def ms(self) -> dict[str, int]:
        seconds = {
            "hearing": self.heard_at - self.ended_at,
            "understanding": self.understood_at - self.heard_at,
            "acting": self.calls[-1] - self.calls[0] if self.calls else 0,
            "speaking": self.audio_at - max(self.heard_at, self.understood_at, *self.calls),
        }
        return {stage: max(0, round(time * 1000)) for stage, time in seconds.items()}


class TurnTimer:
    """Follows each turn with where its time went."""

    def __init__(self, stream: events.Events) -> None:
        self._stream = stream
        self._turns: dict[str, _Laps] = {}

    def __call__(self, at: float, event: events.Event) -> None:
        if isinstance(event, events.Heard):
            heard = self._turns.setdefault(event.turn, _Laps())
            heard.ended_at, heard.heard_at = event.ended_at, event.known_at or at
        laps = self._turns.get(getattr(event, "turn", ""))
        if laps is None:
            return
        match event:
            case events.Understood():
                laps.understood_at = at
            case events.CallStarted() | events.CallEnded():
                laps.calls.append(at)
            case events.Synthesised():
                laps.audio_at = at
            case events.Retracted():
                laps.calls.clear()
            case events.Replied(turn):
                # Later, so that every subscriber has had the reply first.
                timed = events.Timed(turn, self._turns.pop(turn).ms())
                asyncio.get_running_loop().call_soon(self._stream.emit, timed)
