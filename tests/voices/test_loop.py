"""What a verdict does in the voice loop. The speech and the verdicts are scripted."""

import pytest

from harken._acting.confirmation import WHY_NOT, Means
from harken._hearing.voices.verdict import ANYTHING, Objection, VoiceVerdict
from harken._listening.confirmation_trust import CANNOT_WAKE
from tests.fakes import Chat, mailer
from tests.room import Deck, Room

STRANGER = VoiceVerdict(Objection.STRANGER, Objection.STRANGER)


class Company(Room):
    def __init__(self, host, **options):
        self.mail = mailer()
        super().__init__(Chat(host, self.mail), wake_word=True, **options)
        self.listener._judge = self.judge

    async def judge(self, samples):
        return self.voice

    async def hears(self, voice, text):
        """The turns that it made."""
        self.voice, before = voice, len(self.heard)
        await self.hear(text, 1)
        return self.heard[before:]


@pytest.fixture
def room(host):
    return Company(host)


async def test_a_stranger_can_neither_wake_it_nor_follow_up_but_can_stop_it(room):
    assert await room.hears(STRANGER, "Computer, set a timer for five minutes") == []
    assert room.chat.timers() == []
    assert await room.hears(STRANGER, "Computer, stop") == ["stop"]
    assert await room.hears(ANYTHING, "Computer, what time is it in Paris")
    assert await room.hears(STRANGER, "and in Tokyo") == []
    assert await room.hears(ANYTHING, "and in Tokyo") == ["and in Tokyo"]


async def test_a_bare_wake_word_is_for_the_owner_and_the_hotkey_for_anyone(room):
    await room.hears(ANYTHING, "Computer")
    assert await room.hears(STRANGER, "what time is it") == []
    room.loop.listen()
    assert await room.hears(STRANGER, "what time is it") == ["what time is it"]


async def test_a_strangers_talk_does_not_keep_it_listening(room):
    await room.hears(ANYTHING, "Computer")
    room.voice = STRANGER
    await room.hear(*["and so it went on", 0.8] * 3, seconds=3)
    assert not room.loop.being_addressed


@pytest.mark.parametrize(("voice", "answer", "sent"), [(ANYTHING, "yes", 1), (STRANGER, "no", 0)])
async def test_a_strangers_yes_is_asked_again(room, voice, answer, sent):
    await room.hears(ANYTHING, "Computer, wire Sam saying hello")
    await room.hears(STRANGER, "yes")
    assert (room.stage.said[-1].startswith(WHY_NOT[Means.STRANGER]), room.mail.calls) == (True, [])
    await room.hears(voice, answer)
    assert (len(room.mail.calls), room.chat.talk.open_question()) == (sent, None)


@pytest.mark.parametrize(
    ("voice", "words", "taken"),
    [(ANYTHING, "what day is it", 1), (STRANGER, "what day is it", 0), (STRANGER, "stop", 1)],
)
async def test_a_stranger_who_talks_over_a_reply_can_only_stop_it(host, voice, words, taken):
    room = Company(host, stage=Deck())
    await room.hears(ANYTHING, "Computer, what time is it")
    assert await room.hears(voice, words) == [words] * taken


async def test_a_check_that_is_out_of_order_says_so(room):
    await room.hears(
        VoiceVerdict(wake=Objection.UNCHECKED), "Computer, set a timer for five minutes"
    )
    assert (room.stage.said, room.chat.timers()) == ([CANNOT_WAKE], [])
