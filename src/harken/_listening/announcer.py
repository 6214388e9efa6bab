"""Says what comes up unasked, such as a timer, but never over the owner."""

import asyncio
import itertools
import math
from collections.abc import Awaitable, Callable

from harken._acting.confirmation import LIFETIME
from harken._core.events import Announced, Event, Heard, Ringing
from harken._core.plan import Status
from harken._dialogue.conversation import Conversation
from harken._dialogue.meaning import Question
from harken._listening.attention import Activity, Mode
from harken._listening.voice_loop import VoiceLoop
from harken._speaking.playback import Playback

_MOST_WAITS = 80  # of a tenth of a second
_LULL = 1.0  # seconds of quiet before a job speaks up
_NEARBY = 120  # seconds after a request for which the owner counts as near
_LONGEST_WAIT = 60  # seconds; later, a request that was waiting would come as a surprise


class Announcer:
    def __init__(
        self,
        loop: VoiceLoop,
        conversation: Conversation,
        playback: Playback,
        show: Callable[[str], Awaitable[None]] | None = None,
    ) -> None:
        """`show` is for a ring that must make no sound."""
        self._show = show
        self._shown: set[str] = set()  # since the ringing began
        self._loop = loop
        self._talk = conversation
        self._playback = playback
        self._waiting: dict[Announced, asyncio.Task[None]] = {}
        self._taking_up: set[asyncio.Task[None]] = set()
        self._heard_at = self._busy_at = -math.inf
        self._talked_over_since = math.inf

    def __call__(self, at: float, event: Event) -> None:
        if isinstance(event, Heard):
            self._heard_at = self._busy_at = at
        elif isinstance(event, Announced) and event.aloud and event not in self._waiting:
            self._waiting[event] = asyncio.create_task(self._announce(event))
            self._waiting[event].add_done_callback(lambda _: self._waiting.pop(event))
        elif isinstance(event, Ringing):
            self._loop.attention.observe(Activity.RINGING, event.on)
            self._shown.clear()
            for announcement, task in self._waiting.items():
                if announcement.ring and not event.on:
                    task.cancel()

    def is_quiet(self, *, to_ask: bool = False) -> bool:
        """Whether what can wait, such as a job's result, would interrupt nothing now."""
        loop, talk, attention = self._loop, self._talk, self._loop.attention
        now, asked = talk.clock.monotonic(), talk.open_question()
        self._talked_over_since = (
            min(self._talked_over_since, now) if loop.in_utterance else math.inf
        )
        talked_over = 0 <= now - self._talked_over_since < _MOST_WAITS / 10
        answerable = asked and talk.clock.now().timestamp() - asked.asked_at <= LIFETIME
        turn = loop.busy or loop.being_addressed or talk.working or loop.dictation.on
        noise = self._playback.busy or self._waiting or Activity.RINGING in attention.now
        if talked_over or answerable or turn or noise:
            self._busy_at = now
        return now - self._busy_at >= _LULL and not (to_ask and attention.undisturbed)

    async def ask(self, lead: str, question: Question) -> None:
        """A job's question. One that is cut off is closed again, since nobody has heard it all."""
        talk, loop, text = self._talk, self._loop, f"{lead} {question.outcome.speech}"
        talk.replace_question(question)
        talk.state.said(text)
        talk.events.emit(Announced(text, aloud=False))
        verbatim = question.outcome.status is Status.AWAITING
        whole = await self._playback.say(text, verbatim=verbatim, chime=True)
        if talk.question is not question:
            return
        if not whole:
            talk.replace_question(None)
            return
        talk.state.question_was_heard(talk.clock.now().timestamp())
        # In a room that the owner may have left, a yes needs the wake word or the hotkey.
        if loop.attention.hearing and talk.clock.monotonic() - self._heard_at < _NEARBY:
            loop.attention.expect(by_wake_word=loop.attention.mode is Mode.CALLED)

    async def _announce(self, announcement: Announced) -> None:
        loop = self._loop
        for waited in itertools.count():
            # Speech may turn out to open with the wake word, but a television never pauses.
            heeded = loop.attention.wake_word or Activity.DICTATING in loop.attention.now
            perhaps = heeded and loop.in_utterance and waited < _MOST_WAITS
            if not (loop.being_addressed or perhaps):
                break
            await self._talk.clock.sleep(0.1)
        self._talk.state.said(announcement.text)
        if announcement.urgent or not loop.attention.undisturbed:
            whole = await self._playback.say(announcement.text, chime=True)
            if whole and announcement.then:
                task = asyncio.create_task(self._take_up(announcement))
                self._taking_up.add(task)
                task.add_done_callback(self._taking_up.discard)
        elif self._show and announcement.ring and announcement.text not in self._shown:
            self._shown.add(announcement.text)
            await self._show(announcement.text)

    async def _take_up(self, announcement: Announced) -> None:
        """Never in the place of an open question, whose yes would then go astray."""
        for _ in range(_LONGEST_WAIT * 10):
            if self.is_quiet(to_ask=True):
                self._loop.take_up(announcement.then, spoken=announcement.spoken)
                return
            await self._talk.clock.sleep(0.1)
