"""A reply that is being said before the pause has shown that the request is over."""

import asyncio
from collections.abc import Sequence

from harken._core.language import Fit
from harken._dialogue.request import Reply
from harken._hearing.listener import SpeechSegment
from harken._language.tokens import words
from harken._speaking.playback import Playback


class EarlyReply:
    """The utterance is still open, so whatever leaks of the reply is heard as more of it."""

    def __init__(self, playback: Playback, utterance: SpeechSegment, reply: Reply) -> None:
        self.utterance = utterance
        self.reply = reply
        self.was_cut_off = False
        self.speech = asyncio.create_task(playback.say(reply.text))
        self._playback = playback

    def is_echoed_by(self, whole: SpeechSegment) -> bool:
        return self._adds_own_words(whole) and not self._playback.outlasted_by(whole.ended_at)

    def is_continued_by(self, whole: SpeechSegment) -> bool:
        """Words that ended with its own voice may be that voice, so they must make sense.

        If they are in the reply too, as "tomorrow" may be, they must do both.
        """
        added, sensible = self._added(whole), whole.transcript.fit is Fit.COMPLETE
        outlasted = self._playback.outlasted_by(whole.voiced_until)
        if self._adds_own_words(whole):
            return sensible and outlasted and added[:1] != words(self.reply.text)[:1]
        same = words(whole.transcript.text) == words(self.utterance.transcript.text)
        return not same and (sensible or outlasted)

    def cut_off(self) -> bool:
        """False if all of it has been said, or it was cut off before."""
        if self.speech.done() or self.was_cut_off:
            return False
        self.was_cut_off = True
        self.speech.cancel()
        self._playback.hush()
        return True

    def _adds_own_words(self, whole: SpeechSegment) -> bool:
        added = self._added(whole)
        return bool(added) and self._playback.is_saying(" ".join(added))

    def _added(self, whole: SpeechSegment) -> Sequence[str]:
        return words(whole.transcript.text)[len(words(self.utterance.transcript.text)) :]
