"""One conversation, and the sockets that follow it: the desk's, or a paired device's."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import asdict
from http import HTTPStatus
from typing import Any

from harken._core import events
from harken._core.call import Call
from harken._core.plan import Status
from harken._core.store import trying
from harken._core.tool import Tool
from harken._core.traits import Duty
from harken._dialogue.conversation import Conversation
from harken._dialogue.meaning import Question
from harken._dialogue.request import Request
from harken._dialogue.turn import Turn
from harken._web import limits
from harken._web.endpoint import EndpointError
from harken._web.history import History
from harken._web.outbox import Outbox
from harken._web.progress import Progress

log = logging.getLogger(__name__)

_UNDER_WAY = 20  # turns; one that crashed never ends


class WebSession:
    def __init__(
        self, talk: Conversation, history: History, desk: "WebSession | None" = None
    ) -> None:
        """The `desk` is shown a device's turns too. Nothing goes the other way."""
        self.talk = talk
        self.outboxes: set[Outbox] = set()
        self._history = history
        self._desk = desk
        self._turns: dict[str, Progress] = {}
        self._tasks: dict[asyncio.Task[Any], bool] = {}  # and whether each is a turn
        self._asked: Question | None = None  # what the sockets were last told
        self._allowance = limits.turns()
        talk.events.subscribe(self._follow)

    def tell(self, kind: str, **fields: Any) -> None:
        for outbox in self.outboxes:
            outbox.tell(kind, **fields)

    def tell_all(self, kind: str, **fields: Any) -> None:
        for session in filter(None, (self, self._desk)):
            session.tell(kind, **fields)

    def question(self) -> dict[str, Any] | None:
        if not (asked := self.talk.open_question()):
            return None
        outcome = asked.outcome
        return {
            "text": outcome.speech,
            "ticket": outcome.ticket if outcome.status is Status.AWAITING else "",
            "options": outcome.options,
        }

    def allow_turn(self) -> None:
        crowded = sum(self._tasks.values()) >= limits.TURNS_AT_ONCE
        if crowded or not self._allowance.spend(self.talk.clock.monotonic()):
            raise EndpointError("That is too many requests at once.", HTTPStatus.TOO_MANY_REQUESTS)

    def type(self, text: str) -> None:
        """Starts a turn whose reply is shown, and not spoken."""
        self.start(Turn(self.talk).finish(Request.typed(text, self.talk.clock.monotonic())))

    def start(self, work: Coroutine[Any, Any, object], *, is_turn: bool = True) -> None:
        """It outlives the socket that asked for it."""
        task = asyncio.create_task(work)
        self._tasks[task] = is_turn
        task.add_done_callback(self._finished)

    def end(self) -> None:
        self.talk.halt()
        self.talk.replace_question(None)
        for task in self._tasks:
            task.cancel()
        for outbox in self.outboxes:
            outbox.closed.set()
        self.outboxes.clear()

    def _finished(self, task: "asyncio.Task[Any]") -> None:
        del self._tasks[task]
        if not task.cancelled() and (error := task.exception()):
            log.error("a turn failed", exc_info=error)
            self.tell("notice", text="Something went wrong, and the details are in the log.")

    def _follow(self, at: float, event: events.Event) -> None:
        # After any event, since a job asks outside a turn.
        if self._asked is not self.talk.question:
            self.tell("question", question=self.question())
            self._asked = self.talk.question
        name: str = getattr(event, "turn", "")
        if isinstance(event, events.Heard) and name not in self._turns:
            now = self.talk.clock.now().timestamp()
            latest = list(self._turns.items())[-_UNDER_WAY:]
            self._turns = dict([*latest, (name, Progress(name, now, self.talk.who))])
        if isinstance(event, events.Notice | events.Announced):
            self.tell("notice", text=event.text)
        elif turn := self._turns.get(name):
            self._advance(turn, event)

    def _advance(self, turn: Progress, event: events.Event) -> None:
        turn.take(event)
        if isinstance(event, events.Timed):
            turn.ms = dict(event.ms)
            del self._turns[turn.id]
            if turn.heard:
                self._history.record(turn.id, turn.who, turn.route, event.ms)
        if not (self.outboxes or (self._desk and self._desk.outboxes)):
            return
        if isinstance(event, events.Replied):
            with trying():
                turn.settle(map(self._history.step, self._history.entries(turn.id)))
        self.tell_all("turn", turn=asdict(turn))
        done = self._tools_done(turn) if turn.ms else []
        if any(tool.duty is Duty.UNDO for tool in done):
            for entry in self._history.undone(self.talk.who):
                self.tell_all("undone", entry=entry)
        if any(
            tool.access.erases for tool in done
        ):  # a page may still show the words, so it starts anew
            self.tell("erased")
            self.tell("notice", text=turn.reply)

    def _tools_done(self, turn: Progress) -> list[Tool]:
        done = (Call(step["tool"]) for step in turn.steps if step["status"] == Status.DONE)
        return list(filter(None, map(self.talk.tool, done)))
