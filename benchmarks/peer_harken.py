"""Plays recordings to Harken in a dry run, as `harken hear --realtime` does, but in this process.

That command's times count from Harken's own estimate of the end of speech. Here its events are
timed from the true end.
"""

import asyncio
import inspect
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from clips import Clip
from peer_trial import UNDERSTANDING, Span, Trial, hearing_stages

from harken._app import App
from harken._core import events
from harken._core.plan import Route
from harken._dialogue.conversation import Conversation
from harken._dialogue.report import Reporter
from harken._dialogue.request import Request
from harken._dialogue.turn import Turn
from harken._listening.attention import Attention
from harken._listening.recording import hear_recording
from harken._models.cache import ModelCache


@dataclass
class Times:
    """Of the turn whose words stood. What was done early and taken back does not count."""

    known: float | None = None
    understood: float = 0.0
    acted: float | None = None
    sounded: float | None = None


@dataclass
class Log:
    conversation: Conversation
    has_tool: bool
    turns: list[dict[str, Any]] = field(default_factory=list)
    times: dict[str, Times] = field(default_factory=dict)  # by turn
    recognising: list[Span] = field(default_factory=list)
    taken_back: int = 0


class Harken:
    def __init__(self, app: App, model_cache: ModelCache) -> None:
        self._app, self._model_cache, self._now = app, model_cache, app.host.clock.monotonic
        self._log = Log(app.conversation(), has_tool=False)
        app.host.events.subscribe(Reporter(lambda turn: self._log.turns.append(turn)))
        app.host.events.subscribe(self._note)
        app.host.events.subscribe(self._cut_short)

    async def load(self, *, second_opinion: bool) -> None:
        """Anew, so that no reply is left in the voice's cache."""
        self._speech = await self._app.load_speech(self._model_cache)
        await self._app.warm_up()
        transcriber = self._speech.transcriber
        if not second_opinion:
            transcriber.second = None
        elif transcriber.second:
            await transcriber.second.prepare(keep=True)
        for name, method in inspect.getmembers(transcriber, inspect.iscoroutinefunction):
            setattr(transcriber, name, partial(self._recognising, method))

    async def hear(self, clip: Clip, end: float) -> Trial:
        """`end` is that of the speech, in seconds from the clip's start."""
        app, samples = self._app, clip.samples()
        log = self._log = Log(app.conversation(self._speech.speaker), bool(clip.tool))
        loop = app.voice_loop(self._speech, log.conversation, Attention(always=True), None)
        end += self._now()
        await hear_recording([samples], loop, app.host.clock, realtime=True)
        heard = [turn["heard"] for turn in log.turns if turn["heard"]]
        trial = Trial(replace(clip, turns=log.turns), heard, taken_back=log.taken_back)
        if heard:
            *_, times = (each for each in log.times.values() if each.known)
            done = times.acted or times.understood  # giving up takes time too
            trial.stages = hearing_stages(end, times.known, log.recognising)
            trial.stages[UNDERSTANDING] = 1000 * max(0, done - max(end, times.known))
            if times.acted and times.sounded:
                trial.reply = 1000 * (times.sounded - times.acted)
        return trial

    async def type(self, text: str) -> list[dict[str, Any]]:
        log = self._log = Log(self._app.conversation(), has_tool=True)
        await Turn(log.conversation).finish(Request.typed(text, self._now()))
        return log.turns

    async def _recognising(self, method: Callable, *args: Any, **options: Any) -> Any:
        began = self._now()
        try:
            return await method(*args, **options)
        finally:
            self._log.recognising.append((began, self._now()))

    def _note(self, at: float, event: events.Event) -> None:
        times = self._log.times.setdefault(getattr(event, "turn", ""), Times())
        match event:
            case events.Heard() if not times.acted:
                times.known, times.understood = event.known_at or at, at
            case events.Understood():
                times.understood = at
            case events.CallStarted():
                times.acted = times.acted or at
            case events.Synthesised():
                times.sounded = at
            case events.Retracted(turn):
                self._log.taken_back += times.acted is not None
                self._log.times[turn] = Times()

    def _cut_short(self, at: float, event: events.Event) -> None:
        """No figure needs the language model's answer, nor its view of a clip that has no tool."""
        answering = isinstance(event, events.Understood) and event.plan.route is Route.ANSWER
        if answering or (isinstance(event, events.Heard) and not self._log.has_tool):
            asyncio.get_running_loop().call_soon(self._log.conversation.halt)
