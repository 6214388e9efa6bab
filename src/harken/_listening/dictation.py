"""While the owner dictates, speech comes here. No phrase is understood as a request."""

import asyncio
import sqlite3
from collections.abc import Sequence

from harken._core.call import Call
from harken._core.events import Recorded
from harken._core.plan import Plan, Route
from harken._core.scribe import Scribe
from harken._core.settings import Settings
from harken._core.sound import FRAME, RATE, Frame, level_db
from harken._core.store import explain
from harken._dialogue.conversation import Conversation
from harken._dialogue.meaning import Meaning, meaning_of
from harken._dialogue.request import Reply, Request
from harken._dialogue.turn import Turn
from harken._hearing.phrases import Phrases, Stretch
from harken._hearing.transcriber import Transcriber
from harken._hearing.voices.verdict import ANYTHING, Judge, anyone
from harken._language.consent import Answer, read_answer
from harken._listening.confirmation_trust import spoken_means
from harken._listening.replies import Replies
from harken._models.speech_server import SpeechServerError
from harken._understanding.intent import Intent


class DictationSession:
    """Phrases are recognised and typed in order, while the next one is being heard."""

    def __init__(
        self,
        phrases: Phrases,
        transcriber: Transcriber,
        scribe: Scribe,
        talk: Conversation,
        replies: Replies,
        idle_seconds: float,
        judge: Judge = anyone,
    ) -> None:
        self.scribe = scribe
        self._replies = replies
        self._phrases = phrases
        self._transcriber = transcriber
        self._judge = judge
        self._talk = talk
        self._idle_seconds = idle_seconds
        self._silence = 0.0
        self._order = asyncio.Lock()
        self._switches: list[bool] = []  # those that still wait their turn
        self._told = ""

    @property
    def on(self) -> bool:
        """A key takes effect at once, so that no first word is lost and no late one typed."""
        return self._switches[-1] if self._switches else self.scribe.on

    @property
    def in_phrase(self) -> bool:
        return self._phrases.in_phrase

    def adopt(self, settings: Settings) -> None:
        """What has been said so far is still typed."""
        self.pause()
        self._phrases.adopt(settings.hearing)
        self._idle_seconds = settings.dictation.idle_seconds

    def switch(self, on: bool) -> None:
        """What has been said so far is still typed."""
        if on != self.on:
            self.pause()
            self._switches.append(on)
            self._replies.start(self._switch(on))

    def feed(self, frame: Frame) -> None:
        self._take(self._phrases.feed(frame))
        self._silence = 0 if self.in_phrase else self._silence + FRAME / RATE
        if self._silence > self._idle_seconds:
            self.switch(False)

    def pause(self) -> None:
        """The next frames will not come here."""
        if self.on:
            self._take(self._phrases.flush())
        self.drop()

    def drop(self) -> None:
        self._phrases.reset()
        self._silence = 0

    def _take(self, stretch: Stretch | None) -> None:
        if stretch:
            self._replies.start(self._write_or_stop(stretch))

    async def _switch(self, on: bool) -> None:
        async with self._order:
            try:
                request = Request.typed("", self._talk.clock.monotonic())
                reply = await self._carry_out(request, _meaning(self.scribe.switch(on)))
            finally:
                self._switches.pop(0)
            self._told = ""
            if self.scribe.on != on:  # otherwise its voice would cover the first words
                self._replies.tell(reply)

    async def _write_or_stop(self, stretch: Stretch) -> None:
        """With its spellings unreadable, it could not even hear "stop dictation"."""
        try:
            await self._write(stretch)
        except sqlite3.Error as error:
            self.switch(False)
            self._replies.tell(Reply(f"{explain(error)} I stopped dictation."))

    async def _write(self, stretch: Stretch) -> None:
        async with self._order:
            scribe, samples = self.scribe, stretch.samples
            if not scribe.on:
                return
            self._talk.events.emit(Recorded(len(samples) / RATE, level_db(samples)))
            try:
                heard = await self._transcriber.take_down(
                    samples, scribe.vocabulary(), scribe.written, voiced=stretch.voiced
                )
            except SpeechServerError as error:  # the owner must not go on talking to nothing
                self.switch(False)
                if self._told != str(error):
                    self._told = str(error)
                    self._replies.tell(Reply(f"{error} I stopped dictation."))
                return
            if heard is None:
                return
            answer = self._answer(heard.text)
            voice = await self._judge(samples) if answer else ANYTHING
            means = spoken_means(voice, sure=bool(heard.sure) and not stretch.clipped)
            request = Request(heard.text, means, stretch.began_at, stretch.ended_at)
            for meaning in [answer] if answer else map(_meaning, self._calls(heard.text)):
                reply = await self._carry_out(request, meaning)
                # It is deaf while it speaks, so the same trouble is told only once.
                if reply.text and (reply.asks or reply.text != self._told):
                    self._replies.tell(reply)
                self._told = reply.text if scribe.on else ""

    async def _carry_out(self, request: Request, meaning: Meaning) -> Reply:
        return await Turn(self._talk).dictate(request, meaning)

    def _calls(self, text: str) -> Sequence[Call]:
        """The wake word may stand before "stop dictation". Anywhere else it is a word to type."""
        bare = self.scribe.calls_for(self._talk.wake.split(text)[1])
        return self.scribe.calls_for(text) if any(call.args for call in bare) else bare

    def _answer(self, text: str) -> Meaning | None:
        """A yes or a no counts only for a question that dictation itself has asked."""
        talk = self._talk
        asked, own = talk.open_question(), talk.tool(self.scribe.switch(True))
        if not asked or not own or asked.tool.family != own.family:
            return None
        answered = read_answer(text) in (Answer.YES, Answer.NO)
        return meaning_of(text, None, asked, talk.cascade) if answered else None


def _meaning(call: Call) -> Meaning:
    return Meaning(Intent(Plan(Route.GRAMMAR, (call,))))
