"""What a spoken request is worth as a yes, given whose voice it is and what was read back."""

from harken._acting.confirmation import Means
from harken._dialogue.conversation import Conversation
from harken._dialogue.meaning import Question
from harken._dialogue.request import Reply, Request
from harken._hearing.listener import SpeechSegment
from harken._hearing.voices.verdict import Objection, VoiceVerdict
from harken._speaking.playback import Playback

CANNOT_WAKE = "My voice check is out of order, so use the hotkey. Harken doctor says why."

_MEANS = {
    Objection.STRANGER: Means.STRANGER,
    Objection.TOO_SHORT: Means.TOO_SHORT,
    Objection.UNCHECKED: Means.UNCHECKED,
}


def spoken_means(voice: VoiceVerdict, *, sure: bool) -> Means:
    """`sure` is whether the words themselves are beyond doubt."""
    if voice.confirm:
        return _MEANS[voice.confirm]
    return Means.SPOKEN if sure else Means.GUESSED


class ConfirmationTrust:
    """Nobody can agree aloud to a read-back that was cut off. It is read again instead."""

    def __init__(self, talk: Conversation) -> None:
        self._talk = talk
        self._unread: Question | None = None

    async def say(self, reply: Reply, playback: Playback) -> bool:
        """Any reply. False if it was cut off."""
        asked = self._talk.question if reply.verbatim else None
        self._unread = asked or self._unread
        finished = await playback.say(reply.text, verbatim=reply.verbatim)
        if finished and self._unread is asked:
            self._unread = None
        return finished

    def request_of(self, utterance: SpeechSegment) -> Request:
        heard = utterance.transcript
        unread = self._unread is not None and self._unread is self._talk.question
        whole = heard.sure and not (heard.rescored or utterance.clipped or unread)
        means = spoken_means(heard.voice, sure=whole)
        return Request(heard.text, means, utterance.began_at, utterance.ended_at)
