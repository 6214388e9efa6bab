"""Which utterances are taken as requests, while Harken's own voice may be among them."""

from dataclasses import replace

from harken._core.call import Risk
from harken._core.sound import FRAME, RATE
from harken._dialogue.conversation import Conversation
from harken._dialogue.request import Reply
from harken._hearing.listener import Listener, SpeechSegment
from harken._hearing.transcriber import Transcript
from harken._listening.attention import Activity, Admit, Attention
from harken._listening.early_reply import EarlyReply
from harken._listening.interruption import Interruption
from harken._listening.overtalk import is_all_stops, only_quietens, request_in
from harken._listening.replies import Replies
from harken._speaking.playback import Playback

_GOES_ON = 1.0  # seconds of more speech, after which an early reply will not be taken up again
_MOST_BREAKS = 3  # in a row with no wake word; a television could otherwise go on for ever


class Admission:
    """For each utterance: `take_early` any number of times, perhaps `take_whole`, then `end`."""

    def __init__(
        self, talk: Conversation, attention: Attention, playback: Playback | None, replies: Replies
    ) -> None:
        self.interruption = Interruption()
        self.early_reply: EarlyReply | None = None
        self._talk = talk
        self._attention = attention
        self._playback = playback
        self._replies = replies
        self._early: SpeechSegment | None = None  # what it last acted on
        self._invited = False  # that was taken as a request of any kind, so more of it is too
        self._broke_in = False  # the utterance has cut a reply off
        self._breaks = 0  # since it was last called, or at rest

    def take_early(self, utterance: SpeechSegment) -> SpeechSegment | None:
        taken = self._take(utterance)
        self._early = taken or self._early
        return taken

    def take_whole(self, utterance: SpeechSegment) -> SpeechSegment | None:
        taken = self._take(utterance)
        return taken or (self._early if self._early_stands(utterance) else None)

    def end(self, *, stands: bool) -> EarlyReply | None:
        """The reply that was begun early, which is silenced unless its request `stands`."""
        begun, self.early_reply, self._early = self.early_reply, None, None
        self._invited = self._broke_in = False
        if begun and not stands:
            begun.cut_off()
        return begun

    def breaks_in_with(self, heard: Transcript) -> bool:
        """Whether these words have paused a reply, and ask for more than quiet."""
        if not (self._playback and self.interruption.holding) or self._playback.is_saying(
            heard.said
        ):
            return False
        text = request_in(heard, self._talk)
        return text is not None and not only_quietens(text, self._talk)

    def reply_early(self, utterance: SpeechSegment, reply: Reply) -> None:
        """Only if more speech could still pause it, and no other sound is in the way."""
        playback, begun = self._playback, self.early_reply
        if not playback or utterance is not self._early or (begun and begun.reply is reply):
            return
        clear = not (self._broke_in or self._attention.spoke or playback.busy or self._talk.working)
        if clear and self.interruption.armed:
            self.early_reply = EarlyReply(playback, utterance, reply)

    def follow(self, listener: Listener, at: float) -> None:
        """After each frame. It pauses the voice for speech, and lets it go on."""
        playback, interruption = self._playback, self.interruption
        if not (playback and playback.can_pause):
            return
        if not (playback.busy or self._replies.busy or listener.in_utterance):
            self._breaks = 0
        if listener.in_speech and playback.outlasted_by(at - _GOES_ON):
            self._give_up_early_reply()
        begun = interruption.holding or playback.audible(at)
        interruption.feed(
            FRAME / RATE,
            saying=playback.busy and begun and Activity.DICTATING not in self._attention.now,
            speech=listener.in_speech,
            in_utterance=listener.in_utterance,
        )
        playback.hold(interruption.holding)

    def release(self) -> None:
        """No frame will come to end a pause."""
        self.interruption.feed(0, saying=False, speech=False, in_utterance=False)
        if self._playback:
            self._playback.hold(False)

    def _take(self, utterance: SpeechSegment) -> SpeechSegment | None:
        """The request that these words make, if they are meant for Harken."""
        if begun := self.early_reply:
            if not begun.is_continued_by(utterance):
                if begun.is_echoed_by(utterance):
                    self.interruption.was_echo()
                return begun.utterance
            self._give_up_early_reply()
        if self._invited and not self._attention.spoke:
            return utterance  # even if this look has missed the wake word, or doubts the voice
        if self._playback and (self.interruption.holding or self._broke_in):
            return self._take_over_voice(utterance, self._playback)
        return utterance if self._admits(utterance) else None

    def _give_up_early_reply(self) -> None:
        if self.early_reply and self.early_reply.cut_off():
            self.interruption.was_meant()

    def _take_over_voice(
        self, utterance: SpeechSegment, playback: Playback
    ) -> SpeechSegment | None:
        """Its own voice ended with the pause, so speech that went on after that is somebody else's.

        A noise does not count: the words may be a leak of that voice, with a cough behind it.
        """
        heard, outlasted = utterance.transcript, playback.outlasted_by(utterance.voiced_until)
        if playback.is_saying(heard.said):
            if not outlasted:
                self.interruption.was_echo()
            return None
        if not (heard.sure or utterance.voiced_until >= utterance.began_at):
            return None  # neither the recogniser nor the detector vouches for it, even as a stop
        woke = heard.woke and self._attention.wake_word
        text = self._asked_over_voice(utterance, woke=woke)
        if text is None:
            return None
        quietens = only_quietens(text, self._talk)
        needs_call = self._attention.rang or playback.unasked or self._breaks >= _MOST_BREAKS
        welcome = self._invited or ((woke or not needs_call) and not heard.voice.wake)
        if not (quietens or (outlasted and welcome)):
            return None
        self._invited |= not quietens
        if not self._broke_in:
            self._broke_in, self._breaks = True, 0 if woke else self._breaks + 1
            self.interruption.was_meant()
            self._replies.cut_off(halt=not quietens)
        return replace(utterance, transcript=replace(heard, text=text), clipped=True)

    def _asked_over_voice(self, utterance: SpeechSegment, *, woke: bool) -> str | None:
        heard, talk, early = utterance.transcript, self._talk, self._early
        if self._attention.rang and not (woke or self._invited or is_all_stops(heard.text, talk)):
            return None  # "Wait, who's that?" on a television must not end an alarm
        text = request_in(replace(heard, woke=woke), talk)
        if text is None and early and not only_quietens(early.transcript.text, talk):
            return heard.text  # it may take back what was done
        return text

    def _admits(self, utterance: SpeechSegment) -> bool:
        heard, talk = utterance.transcript, self._talk
        rule = self._attention.admit_stranger if heard.voice.wake else self._attention.admit
        admit = rule(woke=heard.woke)
        if admit in (Admit.ANYTHING, Admit.NOTHING):
            self._invited = admit is Admit.ANYTHING
            if self._invited:
                self._breaks = 0
            return self._invited
        if admit is Admit.FOLLOW_UPS:
            return talk.cascade.leans(heard.text, talk.recent)
        match = talk.cascade.router.but_for_stumbles(heard.text)
        own = self._playback and self._playback.is_saying(heard.text)
        if own or not (match and match.tool.stopping.interrupts):
            return False
        return admit is Admit.INTERRUPTIONS or match.tool.risk is Risk.READ

    def _early_stands(self, whole: SpeechSegment) -> bool:
        """If the whole is no request: what came after was its own voice, or a stop came first.

        A ring comes back after "Stop... or I shoot", but not after "Stop... that's enough".
        """
        attention, talk = self._attention, self._talk
        if not (self._early and only_quietens(self._early.transcript.text, talk)):
            return attention.spoke
        echo = self._playback and not self._playback.outlasted_by(whole.ended_at)
        return echo or not attention.rang or is_all_stops(whole.transcript.text, talk)
