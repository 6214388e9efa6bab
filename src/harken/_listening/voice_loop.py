"""Joins hearing to the conversation and playback, for recordings and the microphone alike."""

from harken._acting.confirmation import Means
from harken._core.events import Listening, Notice, Transcribed
from harken._core.settings import Settings
from harken._core.sound import FRAME, RATE, Frame, Trouble
from harken._core.traits import Duty
from harken._dialogue.conversation import Conversation
from harken._dialogue.request import Reply, Request
from harken._dialogue.turn import Turn
from harken._hearing.endpointer import MAX_SECONDS
from harken._hearing.listener import Listener, SpeechSegment
from harken._hearing.transcriber import Transcript
from harken._hearing.voices.verdict import Objection
from harken._listening.admission import Admission
from harken._listening.attention import Activity, Attention
from harken._listening.confirmation_trust import CANNOT_WAKE
from harken._listening.dictation import DictationSession
from harken._listening.replies import Replies
from harken._speaking.playback import ECHO, Playback


class VoiceLoop:
    def __init__(
        self,
        listener: Listener,
        conversation: Conversation,
        attention: Attention,
        playback: Playback | None,
        replies: Replies,
        dictation: DictationSession,
    ) -> None:
        self.attention = attention
        self.dictation = dictation
        self.trouble: str | None = None  # why the microphone is no use
        self.hears_through = False  # the owner would be heard over the very start of a reply
        self._listener = listener
        self._talk = conversation
        self._playback = playback
        self._turn: Turn | None = None  # the one whose speech is still going on
        self._replies = replies
        self._admission = Admission(conversation, attention, playback, replies)
        self._told_listening = False  # what the displays were last told
        self._taking_down = False  # the last frame went to the dictation
        conversation.speak_through(replies.hush)

    @property
    def expecting(self) -> bool:
        return self.attention.expecting

    @property
    def heeding(self) -> bool:
        return self.attention.heeding

    @property
    def in_utterance(self) -> bool:
        return self._listener.in_utterance or self.dictation.in_phrase

    @property
    def being_addressed(self) -> bool:
        return self.attention.listening or self.attention.woken or self._turn is not None

    @property
    def busy(self) -> bool:
        """A turn is under way, up to the end of its reply."""
        return self._replies.busy

    def adopt(self, settings: Settings) -> None:
        """A request that is being spoken is dropped, rather than heard in two ways."""
        self._drop_request()
        self._listener.adopt(settings.hearing)
        self.dictation.adopt(settings)

    def listen(self) -> None:
        """The next words are a request."""
        self.dictation.switch(False)
        self._replies.cut_off()
        if not (self._listener.in_utterance and (self.expecting or self._turn)):
            self._listener.reset(keep_pre_roll=Activity.SPEAKING not in self.attention.now)
        self.attention.expect()

    def dictate(self) -> None:
        """Starts dictation, or ends it."""
        on = not self.dictation.on
        if on:
            self.stop_listening()
            self._replies.hush()
        self.dictation.switch(on)

    def stop_listening(self) -> bool:
        """Drops what is being said. False if it was not listening."""
        was_listening = self.being_addressed or self.dictation.on
        self.attention.stop_expecting()
        self.dictation.drop()
        self.dictation.switch(False)
        self._drop_request()
        self._tell_listening()  # it may be asked to listen again before the next frame
        return was_listening

    def type(self, text: str) -> None:
        request = Request.typed(text, self._talk.clock.monotonic())
        self._replies.give(self._new_turn().finish(request), listen=False)

    def perform(self, duty: Duty, label: str) -> None:
        """Does what a button stands for, as a turn that the journal keeps under this label."""
        request = Request.typed(label, self._talk.clock.monotonic())
        self._replies.give(self._new_turn().perform(duty, request), listen=False)

    def take_up(self, text: str, *, spoken: bool) -> None:
        """A request that had to wait. It listens for the answer to its read-back."""
        now = self._talk.clock.monotonic()
        request = Request(text, Means.SPOKEN if spoken else Means.KEYED, now, now)
        self._replies.give(self._new_turn().finish(request), listen=spoken)

    async def feed(self, item: Frame | Trouble) -> None:
        trouble = item.reason if isinstance(item, Trouble) else None
        if trouble != self.trouble:
            self.trouble = trouble
            self._talk.events.emit(Notice(trouble or "The microphone is back."))
        if isinstance(item, Trouble):
            self._go_deaf()
        else:
            await self._hear(item)
            self._tell_listening()

    def lose_microphone(self) -> None:
        """It is being closed on purpose, so nothing is wrong with it."""
        self.trouble = None
        self._go_deaf()

    def _go_deaf(self) -> None:
        self.attention.lose_frames()
        self.dictation.switch(False)  # unlike half a command, half a phrase is worth having
        self.stop_listening()
        self._admission.release()

    def _tell_listening(self) -> None:
        listening = self.attention.listening
        if listening != self._told_listening:
            self._told_listening = listening
            self._talk.events.emit(Listening(listening))
            if not (listening or self.busy):
                self._replies.forget_cut()

    async def settled(self) -> None:
        """Waits until all that has been heard is dealt with."""
        await self._listener.settled()
        await self._replies.settled()

    def woken(self) -> None:
        """The speech under way opened with the wake word."""
        self.attention.wake()

    def takes(self, heard: Transcript) -> bool:
        return self._turn is not None or self._admission.breaks_in_with(heard)

    def early(self, utterance: SpeechSegment) -> None:
        if taken := self._admission.take_early(utterance):
            self._turn = self._turn or self._new_turn()
            self._replies.start(self._anticipate(self._turn, taken))

    def final(self, utterance: SpeechSegment | None) -> None:
        taken = self._admission.take_whole(utterance) if utterance else None
        if utterance:
            heard = utterance.transcript
            self._talk.events.emit(Transcribed(heard.said, heard.woke, bool(self._turn or taken)))
            self.attention.wait_through(utterance.ended_at - utterance.began_at)
        if taken:
            begun, turn = self._admission.end(stands=True), self._turn or self._new_turn()
            self._turn = None
            self.attention.end_utterance()
            self.attention.stop_expecting()
            self._replies.give(turn.finish(self._replies.read_backs.request_of(taken)), begun=begun)
        elif broken := self._break_off():
            self._replies.give(broken.abandon())
        elif utterance and heard.woke and heard.voice.wake is Objection.UNCHECKED:
            self._replies.give(self._new_turn().abandon(CANNOT_WAKE), listen=False)

    def too_long(self) -> None:
        meant = self.expecting or self.attention.woken
        if (turn := self._break_off()) or meant:
            self.attention.stop_expecting()
            why = f"That's too long for me. I can take {MAX_SECONDS} seconds at a time."
            self._replies.give((turn or self._new_turn()).abandon(why))

    def unheard(self, why: str) -> None:
        meant = self.expecting or self.attention.woken
        if (turn := self._break_off()) or meant:
            self.attention.stop_expecting()
            self._replies.give((turn or self._new_turn()).abandon(why), listen=False)

    def _new_turn(self) -> Turn:
        return Turn(self._talk, lambda sentence: self._replies.tell(Reply(sentence)))

    def _break_off(self) -> Turn | None:
        """The utterance has come to nothing. Gives the turn that it had begun."""
        self._admission.end(stands=False)
        self.attention.end_utterance()
        turn, self._turn = self._turn, None
        return turn

    async def _hear(self, frame: Frame) -> None:
        attention, listener, admission = self.attention, self._listener, self._admission
        # An early reply does not make the request that it answers suspect.
        speaking = bool(
            self._playback and self._playback.audible(frame.at) and not admission.early_reply
        )
        fell_silent = Activity.SPEAKING in attention.now and not speaking
        if fell_silent and not (self._turn or admission.interruption.holding):
            listener.forget_echo(frame.at - ECHO, frame.at)
            attention.forget_own_voice()
        attention.observe(Activity.SPEAKING, speaking)
        attention.observe(Activity.WORKING, self._talk.working)
        attention.observe(Activity.DICTATING, self.dictation.on)
        if self.in_utterance or self.busy:
            self._talk.give_way()
        attention.tick(FRAME / RATE, in_utterance=listener.in_utterance)
        taking_down = attention.takes_down(in_phrase=self.dictation.in_phrase)
        if taking_down != self._taking_down:
            self._taking_down = taking_down
            if taking_down:
                self._drop_request()
            else:
                self.dictation.pause()
        if taking_down:
            self.dictation.feed(frame)
        elif attention.alert:
            await listener.feed(frame, self)
        elif listener.in_utterance:  # it would never hear the end, and so never rest
            self._drop_request()
        else:
            listener.remember(frame)
        admission.follow(listener, frame.at)

    def _drop_request(self) -> None:
        self._listener.reset(keep_pre_roll=False)
        self.final(None)

    async def _anticipate(self, turn: Turn, utterance: SpeechSegment) -> None:
        reply = await turn.anticipate(self._replies.read_backs.request_of(utterance))
        # What is said cannot be taken back, and a second opinion may yet change the words.
        heard = utterance.transcript
        over = not (heard.provisional or self._listener.in_speech)
        # Free text would take in whatever leaked of the reply.
        if reply and over and self.hears_through and not self._talk.holds_free_text(heard.text):
            self._admission.reply_early(utterance, reply)
