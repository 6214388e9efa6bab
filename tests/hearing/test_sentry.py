"""Talk that is not for Harken, through the real listener and voice loop."""

import threading

import numpy as np
import pytest

from harken._app.loading import load_transcriber
from harken._core.errors import HarkenError
from harken._core.events import Notice, Transcribed
from harken._core.settings import Settings
from harken._core.sound import FRAME, RATE
from harken._listening.attention import Activity
from harken._models.cache import ModelCache
from tests.room import BASE, Room

FAR = 0.1  # of the scripted words' own amplitude


@pytest.fixture
def room(chat):
    return Room(chat, wake_word=True)


async def television(room, text, seconds):
    """Only a frame's first sample tells its words, so the rest can give it any level."""
    room.script.pieces.append(text)
    frames = np.full((round(seconds * RATE / FRAME), FRAME), 0.25 * FAR, np.float32)
    frames[:, 0] = (BASE + len(room.script.pieces) - 1) / 4096
    await room.play(frames.ravel())


def events_of(chat, kind):
    found = []
    chat.app.host.events.subscribe(lambda at, e: isinstance(e, kind) and found.append(e))
    return found


async def test_a_long_speech_costs_one_cheap_check_and_is_never_recognised(room, chat):
    shown = events_of(chat, Transcribed)
    for _ in range(8):
        await room.hear("and so on", 0.35, seconds=4)
    assert (room.script.openings, room.script.recognised) == (1, 0)
    assert shown == [Transcribed("and so on", woke=False, taken=False)]
    assert not room.loop.in_utterance


@pytest.mark.parametrize("gap", [0.03, 0.2, 0.4])
@pytest.mark.parametrize("seconds", [0.4, 3])
async def test_the_word_in_the_middle_of_a_sentence_does_not_wake_it(room, gap, seconds):
    await room.hear("I left it on my", gap, seconds=seconds)
    await room.hear("computer, what time is it", 1)
    assert room.heard == []


async def test_the_word_wakes_it_after_a_gap_in_other_talk(room):
    await room.hear("and so on", 0.6, seconds=3)
    await room.hear("Computer, what time is it?", 1)
    assert room.heard == ["what time is it?"]


async def test_a_greeting_and_a_breath_may_come_first(room):
    await room.hear("Hey", 0.35, "computer, what time is it?", 1)
    assert room.heard == ["what time is it?"]


async def test_a_nearer_voice_is_heard_over_a_television_and_its_turn_ends(room):
    await television(room, "", 30)
    await room.hear("Computer, what time is it?", seconds=1.5)
    await television(room, "", 1.2)
    assert room.stage.said == ["It's 10:00 AM."]


async def test_talk_after_a_reply_is_soon_dismissed_again(room):
    await room.hear("Computer, what time is it?", 1)
    for _ in range(12):
        await room.hear("and so on", 0.2, seconds=1)
    looks = room.script.recognised
    await room.hear(*["and so on", 0.2] * 10, 1, "and tomorrow?", 1)
    assert (room.script.recognised, len(room.heard)) == (looks, 1)


async def test_the_cheap_check_alone_wakes_nothing(chat):
    room = Room(chat, opening=lambda samples, phrase: "Computer.", wake_word=True)
    await room.hear("Commuters are stuck", 1)
    assert room.heard == []


async def test_a_broken_check_is_told_once_and_the_key_still_works(chat):
    room = Room(chat, opening=lambda *_: 1 / 0, wake_word=True)
    notices = events_of(chat, Notice)
    await room.hear("one", 1, "two", 1)
    room.loop.listen()
    await room.hear("What time is it?", 1)
    assert (len(notices), room.heard) == (1, ["What time is it?"])


@pytest.mark.parametrize("mistaken", ["Computer.", "Computers"])
async def test_talk_that_passed_by_mistake_is_dismissed_after_all(chat, mistaken):
    room = Room(chat, opening=lambda samples, phrase: mistaken, wake_word=True)
    await television(room, "Commuters are stuck", 7)
    assert (room.loop.in_utterance, room.loop.being_addressed) == (False, False)
    await television(room, "", 0.5)
    await room.hear("Computer, what time is it?", 1, seconds=1.5)
    assert room.heard == ["what time is it?"]


async def test_a_long_request_is_not_dismissed(room):
    await room.hear("Computer, what time is it?", 1, seconds=9)
    assert room.heard == ["what time is it?"]


async def test_talk_that_ran_too_long_does_not_leave_it_deaf(room):
    await television(room, "Computer games are", 27)
    await television(room, "", 1)
    await room.hear("Computer, what time is it?", 1, seconds=1.5)
    assert room.heard[-1] == "what time is it?"


async def test_the_key_works_beside_a_television(room):
    await television(room, "", 5)
    room.loop.listen()
    await television(room, "", 1)
    await room.hear("What time is it?", seconds=1.5)
    await television(room, "", 1.2)
    assert room.stage.said == ["It's 10:00 AM."]


async def test_a_request_that_runs_too_long_is_told_so(room):
    await room.hear("Computer, note that it goes on", seconds=26)
    assert "too long" in room.stage.said[0]


@pytest.mark.parametrize(("gap", "seconds"), [(0, 1), (0.6, 22)])
async def test_a_ring_that_starts_over_a_television_can_be_stopped(room, gap, seconds):
    await television(room, "", 5)
    room.loop.attention.observe(Activity.RINGING, True)
    await room.hear(gap)
    await television(room, "And so it went on.", seconds)
    await television(room, "", 0.5)
    await room.hear("Stop.")
    await television(room, "", 1.2)
    assert [text.strip() for text in room.heard] == ["Stop."]


@pytest.mark.parametrize("at_start", [False, True])
async def test_beside_a_server_no_speech_waits_for_its_model(tmp_path, monkeypatch, at_start):
    asked, answer = threading.Semaphore(0), threading.Semaphore(at_start)

    def download(*_):
        asked.release()
        answer.acquire(timeout=5)
        raise HarkenError("offline")

    monkeypatch.setattr("harken._models.hub.download", download)
    hearing = {"engine": "wyoming", "server": "tcp://127.0.0.1:10300"}
    settings = Settings.model_validate({"hearing": hearing, "wake": {"enabled": at_start}})
    transcriber = load_transcriber(settings, ModelCache(tmp_path, print, print))
    for _ in range(3):
        with pytest.raises(HarkenError, match="not downloaded"):
            await transcriber.opening(np.zeros(RATE, np.float32))
    assert all(asked.acquire(timeout=5) for _ in range(1 + at_start))
    answer.release()
