"""Runs turns as tasks, says their replies, and listens for what may follow them."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from harken._core.events import Notice
from harken._dialogue.conversation import Conversation
from harken._dialogue.request import Reply
from harken._listening.attention import Attention
from harken._listening.confirmation_trust import ConfirmationTrust
from harken._listening.early_reply import EarlyReply
from harken._speaking.playback import Playback

log = logging.getLogger(__name__)


class Replies:
    def __init__(
        self,
        talk: Conversation,
        attention: Attention,
        playback: Playback | None,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_change` is called whenever `busy` may have changed."""
        self.read_backs = ConfirmationTrust(talk)
        self._talk = talk
        self._attention = attention
        self._playback = playback
        self._on_change = on_change
        self._tasks: set[asyncio.Task[object]] = set()
        self._cut_in = False  # the owner silenced a reply, by the hotkey or by talking over it

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    async def settled(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        self._on_change()

    def give(
        self,
        turn: Coroutine[Any, Any, Reply],
        *,
        listen: bool = True,
        begun: EarlyReply | None = None,
    ) -> None:
        """Runs the end of a turn and says its reply, unless that is the one already `begun`."""
        self.start(self._give(turn, listen, begun))

    def tell(self, reply: Reply) -> None:
        if self._playback:
            self.start(self.read_backs.say(reply, self._playback))

    def cut_off(self, *, halt: bool = True) -> None:
        self._cut_in = bool(self._playback and self._playback.hush())
        if halt and self._talk.state.answering:
            self._cut_in = self._talk.halt()

    def forget_cut(self) -> None:
        """No request has followed it, so a later "stop" is about something else."""
        self._cut_in = False

    def hush(self) -> bool:
        """False if there was nothing to stop, and the owner had not just stopped it."""
        cut_in, self._cut_in = self._cut_in, False
        return bool(self._playback and self._playback.hush()) or cut_in

    async def _give(
        self, turn: Coroutine[Any, Any, Reply], listen: bool, begun: EarlyReply | None
    ) -> None:
        reply = await turn
        self._cut_in = False
        finished = True
        if begun and begun.reply is reply and not begun.was_cut_off:
            finished = await begun.speech
        # A bare wake word is answered by listening: a spoken "Yes?" would talk over the request.
        elif self._playback and reply.text and not (reply.after_wake_word or reply.spoken):
            finished = await self.read_backs.say(reply, self._playback)
        if not (finished and listen and self._attention.hearing):
            return
        if reply.asks:
            self._attention.expect(by_wake_word=reply.after_wake_word)
        else:
            self._attention.allow_follow_ups()

    def _finished(self, task: "asyncio.Task[object]") -> None:
        self._tasks.discard(task)
        self._on_change()
        if not task.cancelled() and (error := task.exception()):
            log.error("a turn failed", exc_info=error)
            self._talk.events.emit(Notice("Something went wrong, and the details are in the log."))
