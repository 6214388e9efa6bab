from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harken._core.events import Announced, Ringing
from harken._core.store import open_store
from harken._tools.timer import MAX_TIMERS
from harken._tools.timer.book import Book, Timer
from harken._tools.timer.ringer import Ringer
from tests.fakes import Chat


class Watch:
    """The running agent's side of the timers."""

    def __init__(self, chat):
        self.chat, host = chat, chat.app.host
        self.ringer = Ringer(host.store, host.clock, host.events, ring_seconds=20)

    def after(self, *steps):
        """What is announced as this much time passes, with a look after each step."""
        self.chat.events.clear()
        for seconds in steps:
            self.chat.clock.advance(seconds)
            self.ringer.tick(self.chat.clock.now())
        return [event.text for event in self.chat.events if isinstance(event, Announced)]


@pytest.fixture
def watch(chat):
    return Watch(chat)


def due(chat):
    zone = chat.clock.now().tzinfo
    return [f"{datetime.fromtimestamp(timer.due, zone):%a %H:%M}" for timer in chat.timers()]


async def test_it_rings_on_time_and_until_its_limit(chat, watch):
    await chat.say("set a tea timer for four minutes")
    assert watch.after(239) == []
    assert watch.after(*[1] * 60) == ["Your tea timer is done."] * 3
    assert [event.on for event in chat.events if isinstance(event, Ringing)] == [True, False]


async def test_it_survives_a_restart(host, chat):
    await chat.say("set a timer for ten minutes")
    chat.clock.advance(180)
    watch = Watch(Chat(replace(host, store=open_store(host.paths.store))))
    assert watch.after(419) == []
    assert watch.after(1) == ["Your ten minute timer is done."]


async def test_one_missed_in_a_suspend_is_mentioned_once(chat, watch):
    await chat.say("set a timer for ten minutes")
    said = watch.after(180, 22 * 60, 1, 10, 10)
    assert said == ["Your ten minute timer ended fifteen minutes ago."]


async def test_with_no_agent_it_says_that_it_will_not_ring(host):
    chat = Chat(replace(host, agent_is_running=lambda: False))
    assert "will not ring" in await chat.reply("set a timer for one minute")


async def test_named_timers_are_kept_apart(chat):
    await chat.say("timer for the eggs six and a half minutes", "set a tea timer for four minutes")
    chat.clock.advance(120)
    assert "four minutes and thirty seconds left" in await chat.reply("how long on the eggs")
    assert "five minutes left" in await chat.reply("add thirty seconds to the egg timer")
    assert "one minute left" in await chat.reply("take a minute off the tea timer")
    assert "has only one minute" in await chat.reply("take two minutes off the tea timer")


async def test_a_paused_timer_keeps_its_time(chat, watch):
    await chat.say("set a timer for one minute")
    watch.after(20)
    assert "paused, with forty seconds left" in await chat.reply("pause the timer")
    assert watch.after(3600) == []
    await chat.say("resume the timer")
    assert (watch.after(39), len(watch.after(1))) == ([], 1)


@pytest.mark.parametrize(
    ("requests", "left"),
    [
        (["cancel the second timer"], [60, 300]),
        (["cancel the 5 minute timer"], [60, 120]),
        (["cancel the last timer"], [60, 120]),
        (["stop the pastor timer"], [60, 300]),
        (["cancel the timer", "the pasta one"], [60, 300]),
        (["cancel the timer", "never mind"], [60, 120, 300]),
        (["cancel the rice timer"], [60, 120, 300]),
        (["cancel the fourth timer"], [60, 120, 300]),
        (["cancel all timers"], []),
        (["cancel all timers", "undo that"], [60, 120, 300]),
    ],
)
async def test_cancelling_picks_the_one_that_is_meant(chat, requests, left):
    await chat.say("timer for 1 minute", "pasta timer for 2 minutes", "timer for 5 minutes")
    await chat.say("wake me at seven", *requests)
    assert [timer.length for timer in chat.timers() if timer.kind == "timer"] == left
    assert "alarm" in [timer.kind for timer in chat.timers()]


@pytest.mark.parametrize(
    "requests",
    [
        ["cancel the 7 pm alarm"],
        ["cancel the 19:00 alarm"],
        ["cancel the alarm for seven in the evening"],
        ["cancel the 7:00 alarm", "7 pm"],
    ],
)
async def test_an_alarm_is_cancelled_by_its_time(chat, requests):
    await chat.say("alarm for 7 am", "alarm for 7 pm", *requests)
    assert due(chat) == ["Wed 07:00"]


@pytest.mark.parametrize(
    "said",
    [
        "cancel my alarm for Friday at seven",
        "turn off the 7 am alarm on Friday",
        "delete Friday's seven o'clock alarm",
    ],
)
async def test_an_alarm_is_cancelled_by_its_day_and_its_hour(chat, said):
    await chat.say(*(f"alarm for {at}" for at in ("Thursday at 7", "Friday at 7", "Friday at 9")))
    await chat.say(said)
    assert due(chat) == ["Thu 07:00", "Fri 09:00"]
    assert await chat.statuses(said) == ["failed"]
    await chat.say("move my alarm for Friday at nine to ten")
    assert due(chat) == ["Thu 07:00", "Fri 10:00"]


async def test_alarms_at_one_time_are_told_apart_by_their_days(chat):
    await chat.say("alarm for 7 on weekdays", "alarm for 7 on weekends")
    assert await chat.statuses("cancel the 7 am alarm") == ["incomplete"]
    await chat.say("the weekend one")
    assert due(chat) == ["Wed 07:00"]
    await chat.say("cancel tomorrow's alarm")
    assert due(chat) == ["Thu 07:00"]


async def test_a_reminder_is_not_cancelled_on_a_guess(chat):
    await chat.say("remind me at five to call Tom", "cancel the reminder to call mom")
    assert len(chat.timers()) == 1


@pytest.mark.parametrize(
    "requests", [["stop the alarm"], ["turn it off"], ["stop", "turn off the alarm"]]
)
async def test_turning_a_ring_off_cancels_nothing(chat, watch, requests):
    await chat.say("alarm for 7 on weekdays", "timer for one minute")
    watch.after(60)
    await chat.say(*requests)
    assert due(chat) == ["Wed 07:00"]


async def test_more_minutes_go_to_what_rings_or_else_to_what_runs(chat, watch):
    await chat.say("tea timer for one minute", "pasta timer for ten minutes")
    watch.after(60)
    assert await chat.reply("five more minutes") == "Snoozed for five minutes."
    await chat.say("cancel the tea timer")
    assert "fourteen minutes left" in await chat.reply("five more minutes")


async def test_a_timer_is_changed_or_started_over(chat):
    await chat.say("set a timer for about one minute", "change timer to five minutes")
    chat.clock.advance(100)
    assert await chat.reply("restart the timer") == "The five minute timer has five minutes left."


async def test_undoing_a_repeating_alarm_that_has_rung_ends_the_series(chat, watch):
    await chat.say("alarm for 10:01 am on weekdays")
    watch.after(60, 30)
    await chat.say("undo that")
    assert chat.timers() == []


@pytest.mark.parametrize(
    "request_",
    [
        "remind me to pay rent every blue month at 9 am",
        "remind me to water the fern every few days at 5",
        "remind me to call mom this",
    ],
)
async def test_half_a_time_sets_nothing(chat, request_):
    await chat.say(request_)
    assert chat.timers() == []


@pytest.mark.parametrize(
    ("hours_on", "request_", "expected"),
    [
        (-2, "set an alarm for nine tonight", "Tue 21:00"),
        (3, "set an alarm for 4:45", "Tue 16:45"),
        (0, "remind me at quarter to four to ring the dentist", "Tue 15:45"),
        (14.34, "wake me tomorrow at quarter to seven", "Wed 06:45"),
        (0, "remind me in ten minutes to pause this", "Tue 10:10"),
        (0, "remind me to send this at noon", "Tue 12:00"),
        (0, "remind me tomorrow to call mom at 5", "Wed 17:00"),
        (0, "remind me at 5 pm to call mom on Friday", "Fri 17:00"),
        (0, "remind me every Monday to take out the bins at 7 pm", "Mon 19:00"),
        (0, "remind me at 8 to take pills every day", "Wed 08:00"),
        (0, "remind me every evening at seven to feed the cat", "Tue 19:00"),
    ],
)
async def test_the_right_half_of_the_right_day(chat, hours_on, request_, expected):
    chat.clock.advance(hours_on * 3600)
    await chat.say(request_)
    assert due(chat) == [expected]


async def test_the_date_is_spoken(chat):
    assert "Thursday, March 18" in await chat.reply("remind me next Thursday to pay the rent")


async def test_a_time_that_has_passed_is_refused(chat):
    assert "has passed" in await chat.reply("set an alarm for today at 8 am")
    assert chat.timers() == []


async def test_a_repeating_alarm_keeps_its_hour_when_the_clocks_change(chat, watch):
    assert "every weekday at 7:00 AM" in await chat.reply("wake me at seven on weekdays")
    assert len(watch.after(4 * 86_400, 1)) == 1
    assert due(chat) == ["Mon 07:00"]


async def test_a_reminder_that_has_rung_can_be_put_off(chat, watch):
    await chat.say("remind me in one minute to ring the dentist")
    assert watch.after(60, 30) == ["Here's your reminder to ring the dentist."]
    await chat.say("push it twenty minutes")
    assert due(chat) == ["Tue 10:21"]


async def test_there_is_a_limit(chat, host):
    Book(host.store, host.clock).change(put=[Timer("timer", "", 2e9, length=1)] * MAX_TIMERS)
    assert "200 timers at most" in await chat.reply("set a timer for one minute")


def test_reverting_changes_in_reverse_restores_the_book(host):
    book = Book(host.store, host.clock)

    @given(st.lists(st.tuples(st.sampled_from(["add", "move", "remove"]), st.integers(0, 3))))
    def check(steps):
        history = []
        for step, number in steps:
            before = book.all("running")
            put = {
                "add": [Timer("timer", str(number), number)],
                "move": [replace(timer, due=timer.due + 1) for timer in before[number:]],
            }.get(step, [])
            history.append((before, book.change(put=put, remove=[] if put else before[:number])))
        for before, change in reversed(history):
            book.revert(change)
            assert book.all("running") == before

    check()


@pytest.mark.parametrize(
    ("said", "seconds"),
    [("snooze my alarm until noon", 7200), ("snooze the alarm for next hour", 3600)],
)
async def test_a_snooze_can_end_at_a_time(chat, said, seconds):
    assert await chat.calls(said) == [("timer_snooze", {"seconds": seconds})]
