"""Speech over Harken's own voice, with a canceller that may let any of that voice through."""

from unittest.mock import AsyncMock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harken._core.call import Risk
from harken._core.errors import HarkenError
from harken._core.events import Announced, Ringing
from harken._core.tool import Result
from harken._dialogue.request import Reply
from harken._hearing.recogniser import Recognition
from harken._listening.interruption import FORGIVEN, LONGEST_HOLD, TOLERANCE, Interruption
from harken._speaking.own_words import is_from
from harken._tools.timer.ringer import Ringer
from tests.bed import until
from tests.fakes import Chat, Recorder, mailer
from tests.hearing.test_second import Ear, opinion
from tests.room import Deck, Room

STEP = 0.25
NOTE = "It says: computer, set a timer for one minute, and then stop at the shop."
FLAG = st.booleans()
SPELLS = st.lists(st.tuples(FLAG, FLAG, FLAG, FLAG, st.integers(1, 60)), max_size=20)


@given(SPELLS)
def test_pauses_in_vain_are_few_and_short_whatever_is_heard(spells):
    machine, elapsed, held, pauses, run = Interruption(), 0, 0, 0, 0
    for saying, speech, in_utterance, echo, count in spells:
        for _ in range(count):
            before = machine.holding
            machine.feed(STEP, saying=True, speech=saying and speech, in_utterance=in_utterance)
            if echo and machine.holding:
                machine.was_echo()
            run = run + STEP if machine.holding else 0
            elapsed, held = elapsed + STEP, held + STEP * machine.holding
            pauses += machine.holding and not before
            assert run <= LONGEST_HOLD
    assert pauses <= TOLERANCE + 1 + FORGIVEN * elapsed
    assert held <= TOLERANCE + LONGEST_HOLD + FORGIVEN * elapsed


@given(SPELLS)
def test_it_holds_only_for_an_utterance_and_is_ready_again_after_a_real_one(spells):
    machine = Interruption()
    for saying, speech, in_utterance, _, count in spells:
        machine.feed(STEP * count, saying=saying, speech=speech, in_utterance=in_utterance)
        assert not machine.holding or (saying and in_utterance)
    machine.was_meant()
    machine.feed(STEP, saying=True, speech=True, in_utterance=True)
    assert machine.holding


@given(st.integers(0, 14), st.integers(1, 15), st.sampled_from(["", " and a cough"]))
def test_any_run_of_its_own_words_is_known_for_its_own(start, count, more):
    run = NOTE.split()[start:][:count]
    assert is_from(" ".join(run) + more * (len(run) >= 3), NOTE)


def test_a_mishearing_of_its_words_is_its_own_and_other_words_are_not():
    assert is_from("Computers at a timer for one minute.", NOTE)
    assert is_from("Compute.", NOTE)
    assert not any(is_from(other, NOTE) for other in ("no, make it ten", "top", "what day is it"))


@pytest.fixture
def mail():
    return mailer()


@pytest.fixture
def room(host, mail):
    note = Recorder("sign_read", Risk.READ, sentences=["read it"], result=Result(NOTE))
    return Room(Chat(host, note, mail), stage=Deck(), wake_word=True)


async def over(room, request, *parts, seconds=0.6):
    await room.hear(f"computer, {request}", 0.9, seconds=0.1)
    await room.hear(*parts, seconds=seconds)
    return room.stage.told


def lengths(room):
    return [timer.length for timer in room.chat.timers()]


async def test_it_falls_silent_before_any_word_is_recognised(room):
    assert await over(room, "read it", "what day is it", seconds=0.064) == ["paused"]
    assert room.script.recognised == 1


@pytest.mark.parametrize(
    ("words", "request_"),
    [
        ("what day is it", "what day is it"),
        ("Yeah yeah stop, what day is it?", "what day is it?"),
        ("Here, ya stop. What day is it?", "What day is it?"),
        ("And it's out. What day is it?", "What day is it?"),
        ("okay, hang on", "stop"),
        ("wait, somebody is at the door", "stop"),
    ],
)
async def test_words_over_a_reply_are_a_request(room, words, request_):
    assert await over(room, "read it", words, 0.8) == ["paused", "cut off"]
    assert room.heard == ["read it", request_]


async def test_a_correction_over_the_reply_is_a_request(room):
    await over(room, "set a timer for five minutes", "no, make it ten", 0.8)
    await until(lambda: room.heard[1:])
    assert (room.heard[1], room.stage.told) == ("no, make it ten", ["paused", "cut off"])


@pytest.mark.parametrize("words", ["", "yeah", "the dog has been out already", "so he said, mute"])
async def test_it_goes_on_after_a_cough_a_nod_or_other_talk(room, words):
    assert await over(room, "read it", words, 0.8) == ["paused", "resumed"]
    assert room.heard == ["read it"]


async def test_its_own_words_pause_it_once_and_are_no_request(room):
    echo = "Computer, set a timer for one minute."
    assert await over(room, "read it", *[echo, 0.8] * 3, seconds=0.15) == ["paused", "resumed"]
    assert (room.heard, lengths(room)) == (["read it"], [])


async def test_a_command_that_died_away_with_its_voice_is_that_voice_misheard(room):
    room.playback.lag = 0.6
    assert await over(room, "read it", "wake me at seven", 0.8) == ["paused", "resumed"]
    assert lengths(room) == []


@pytest.mark.parametrize("leak", ["What was that?", "mute", "What's up?"])
async def test_a_noise_after_a_leak_of_its_voice_makes_no_request_of_that(room, leak):
    await over(room, "read it", leak, 0.2, seconds=0.1)
    room.script.recognise = lambda *given, **how: Recognition(leak)
    await room.hear("", seconds=0.064)  # the detector is sure of a cough for a moment
    room.script.sure = False
    await room.hear("", 2.5, seconds=0.5)
    assert (room.heard, room.stage.told) == (["read it"], ["paused", "resumed"])


@pytest.mark.parametrize(
    ("detector", "recogniser", "told"),
    [(False, False, "resumed"), (True, False, "cut off"), (False, True, "cut off")],
)
async def test_a_stop_counts_unless_both_ears_doubt_it(room, detector, recogniser, told):
    await over(room, "read it")
    room.script.sure = detector
    room.script.recognise = lambda *given, **how: Recognition(
        "Hush.", room.script.score, recogniser
    )
    await room.hear("", 0.8)
    assert room.stage.told == ["paused", told]


async def test_a_late_echo_of_a_question_is_no_answer(room, mail):
    room.playback.lag = 0.6
    await over(room, "wire Sam saying hello")
    room.stage.finish.set()
    await room.hear(0.3, "Send it.", 0.9, seconds=0.25)
    assert (mail.calls, len(room.heard)) == ([], 1)


async def test_a_yes_counts_only_after_the_whole_read_back(room, mail):
    assert await over(room, "wire Sam saying hello", "Yes.", 0.8) == ["paused", "resumed"]
    room.loop.listen()
    await room.hear(0.4, "Yes.", 0.9)
    assert mail.calls == []
    assert room.stage.said[-1].endswith("Shall I?")
    room.stage.finish.set()
    await room.hear(0.4, "Yes.", 0.9)
    assert len(mail.calls) == 1


async def test_a_short_no_over_a_read_back_declines(room):
    await over(room, "wire Sam saying hello", "No.", 0.8, seconds=0.15)
    assert room.chat.turns[-1]["calls"][0]["status"] == "denied"


async def test_a_request_over_a_ring_needs_the_wake_word(room):
    room.chat.app.host.events.emit(Ringing(True))
    room.chat.app.host.events.emit(Announced("Time is up.", ring=True))
    await room.hear(0.1, "what day is it", 0.8, "computer, what time is it", 0.8)
    assert room.heard == ["what time is it"]


async def test_a_lost_microphone_does_not_leave_it_paused(room):
    await over(room, "read it", "what")
    await room.unplug()
    assert room.stage.told == ["paused", "resumed"]


class TestAnEarlyReply:
    @pytest.fixture(autouse=True)
    async def begun(self, room):
        room.loop.hears_through = True
        await room.hear("computer, set a timer for one hour", 0.3, seconds=0.1)

    @pytest.mark.parametrize("short", [False, True])
    async def test_it_starts_before_the_pause_is_over_and_is_said_once(self, room, short):
        assert (room.stage.said, room.heard) == (["One hour, starting now."], [])
        if short:
            room.stage.finish.set()
        await room.hear(0.6)
        assert (len(room.stage.said), len(room.heard)) == (1, 1)

    async def test_more_speech_silences_it_and_makes_one_turn(self, room):
        await room.hear("and ten minutes", seconds=0.032)
        assert room.stage.told == ["paused"]
        await room.hear("", 0.8)
        assert (lengths(room), len(room.heard), len(room.stage.said)) == ([4200], 1, 2)
        assert room.stage.told == ["paused", "cut off"]

    @pytest.mark.parametrize("leak", ["one hour", "an owl"])
    async def test_what_leaks_of_it_is_no_part_of_the_request(self, room, leak):
        await room.hear(leak, 0.8, seconds=0.1)
        assert (room.heard, lengths(room)) == (["set a timer for one hour"], [3600])
        assert (room.stage.told, len(room.stage.said)) == (["paused", "resumed"], 1)

    async def test_it_ends_with_a_request_that_broke_off(self, room):
        await room.unplug()
        assert (room.stage.told, lengths(room)) == (["cut off"], [])


async def test_no_reply_is_early_without_the_canceller(room):
    await room.hear("computer, set a timer for one hour", 0.6, seconds=0.1)
    assert (lengths(room), room.stage.said) == ([3600], [])


async def test_a_question_is_not_asked_early(room):
    room.loop.hears_through = True
    await room.chat.say("set a tea timer for one hour", "set an egg timer for two hours")
    await room.hear("computer, cancel the timer", 0.6, seconds=0.1)
    assert room.stage.said == []
    await room.hear(0.2)
    assert room.stage.said[0].endswith("?")


async def test_outside_text_is_not_read_early_since_a_leak_could_extend_the_request(host):
    result = Result("Then put a timer on for an hour.", untrusted=True)
    note = Recorder("sign_read", Risk.READ, sentences=["read it"], result=result, early=True)
    room = Room(Chat(host, note), stage=Deck(), wake_word=True)
    room.loop.hears_through = True
    await room.hear("computer, read it", 0.6, seconds=0.1)
    assert (len(note.calls), room.stage.said) == (1, [])
    await room.hear(0.2)
    assert room.stage.said == [result.speech]


async def test_the_owner_may_go_on_with_words_that_the_early_reply_holds_too(host):
    result = Result("It is dry now, with rain tomorrow.")
    today = Recorder("sky_today", Risk.READ, sentences=["check the sky"], result=result)
    later = Recorder("sky_later", Risk.READ, sentences=["check the sky tomorrow"])
    room = Room(Chat(host, today, later), stage=Deck(), wake_word=True)
    room.loop.hears_through = True
    await room.hear("computer, check the sky", 0.3, "tomorrow", 0.8)
    assert room.heard == ["check the sky tomorrow"]


async def test_a_request_is_not_halved_when_a_later_look_misses_the_wake_word(room):
    await room.hear("computer,", "set a timer for one hour", 0.3, seconds=0.1)
    room.script.pieces[0] = ""
    await room.hear("and ten minutes", 0.8)
    assert lengths(room) == [4200]


async def test_talk_that_only_opens_like_a_follow_up_changes_nothing(room):
    room.stage.finish.set()
    await room.hear("computer, set a timer for five minutes", 1.5)
    await room.hear("make it ten minutes", 0.3)
    await until(lambda: lengths(room) == [600])
    await room.hear("past four and we shall all be there by then", 0.8)
    await until(lambda: lengths(room) == [300])


async def test_a_reply_that_comes_in_the_pause_is_no_part_of_the_request(room):
    await room.hear("computer, set a timer for one hour", 0.2, seconds=0.1)
    room.loop._replies.tell(Reply("And ten minutes later it rained."))
    await room.hear(0.1, "and ten minutes", 0.8, seconds=0.1)
    assert (room.heard, lengths(room)) == (["set a timer for one hour"], [3600])


class TestARingBesideATelevision:
    @pytest.fixture(autouse=True)
    async def ringing(self, room):
        await room.chat.say("set a timer for one minute")
        host = room.chat.app.host
        host.clock.advance(60)
        Ringer(host.store, host.clock, host.events, ring_seconds=120).tick(host.clock.now())
        await room.hear(0.1)
        assert room.stage.said

    @pytest.mark.parametrize(
        "talk",
        [
            ["Wait, somebody is at the door."],
            ["Hold on."],
            ["Stop the car!"],
            ["Stop", 0.3, "right there or I shoot."],
        ],
    )
    async def test_talk_does_not_end_it(self, room, talk):
        await room.hear(*talk, 0.8)
        await until(lambda: not room.loop.busy or room.playback.busy)
        assert [timer.state for timer in room.chat.timers()] == ["ringing"]

    @pytest.mark.parametrize(
        "talk", [["Stop."], ["Yeah yeah, stop."], ["Stop", 0.3, "that's enough, thanks"]]
    )
    async def test_the_owner_does(self, room, talk):
        await room.hear(*talk, 0.8)
        await until(lambda: not room.chat.timers())


async def test_a_request_over_what_nobody_asked_for_needs_the_wake_word(room):
    room.chat.app.host.events.emit(Announced("The report is ready."))
    await room.hear(0.1, "set a timer for one hour", 0.8, "computer, what time is it", 0.8)
    assert room.heard == ["what time is it"]


async def test_a_read_back_at_which_the_loudspeaker_failed_takes_no_spoken_yes(room, mail):
    room.stage.speak = AsyncMock(side_effect=HarkenError("The loudspeaker stopped playing."))
    await room.hear("computer, wire Sam saying hello", 1.5, "Computer, yes.", 0.9)
    assert (len(room.heard), mail.calls) == (2, [])


async def test_requests_over_one_reply_after_another_come_to_need_the_wake_word(room):
    await over(room, "read it", *["what day is it", 0.8] * 4, "computer, what time is it", 0.8)
    assert room.heard == ["read it", *["what day is it"] * 3, "what time is it"]


async def test_a_sentence_left_hanging_over_a_reply_is_waited_for(room):
    await over(room, "read it", "remind me at four to", 1.5, "ring Bo", 0.8)
    assert room.heard == ["read it", "remind me at four to ring Bo"]


async def test_free_text_over_a_reply_is_heard_again(host):
    larger = opinion(Ear("Wait, remind me at four to call the vet."))
    room = Room(Chat(host), stage=Deck(), second=larger, wake_word=True)
    await over(room, "what time is it", "Wait, remind me at four to call the bet.", 0.8)
    assert [timer.name for timer in room.chat.timers()] == ["call the vet"]


async def test_free_text_is_not_answered_early_since_it_would_take_in_a_leak(room):
    await room.chat.app.parser.indexer.learn()  # as the agent does when it starts
    room.loop.hears_through = True
    await room.hear("computer, remind me at four to ring Bo", 0.6, seconds=0.1)
    assert (len(room.chat.timers()), room.stage.said) == (1, [])


async def test_a_reply_that_the_key_cut_off_long_ago_does_not_use_up_a_stop(room):
    await over(room, "read it")
    room.loop.listen()
    await room.hear(10)
    assert not room.chat.talk.hush()
