"""How tools take times. The reading itself is `_language.time`'s."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from itertools import islice

from harken._core.errors import AmbiguousError, ToolError
from harken._core.slot import Slot, Spread
from harken._language.time.clocks import DayPart
from harken._language.time.lengths import read_length
from harken._language.time.parts import Parts
from harken._language.time.reader import (
    LONGEST,
    Time,
    find_times,
    parts_in,
    read_moment,
    read_times,
)
from harken._language.time.recurrence import Recurrence
from harken._language.time.reference import ImpossibleTimeError, Reference
from harken._language.time.repeats import A_DAY, A_WEEK
from harken._language.time.saying import say_day, say_moment, say_stretch
from harken._language.time.span import Span
from harken._language.time.wall import after_seconds
from harken._language.tokens import Phrase, Words, word_set, words

SHORTEST_INTERVAL = 60  # seconds, for whatever repeats
_LOOKED_AT = 4  # occurrences of a repeat, in a question such as "am I free on Mondays"
_MOST_LOOKED_AT = 7  # all of a repeat that has no more
_UNTIL = word_set("until till til to")


@contextmanager
def speakably() -> Iterator[None]:
    """Turns a time that cannot be had into the tool's refusal."""
    try:
        yield
    except ImpossibleTimeError as error:
        raise ToolError(str(error)) from error


def times_in(text: str, frame: Reference, argument: str) -> tuple[Time, ...]:
    """The times in a tool's argument. Where it has none, this asks for the argument again."""
    with speakably():
        times = read_times(words(text), frame)
    if not times:
        raise AmbiguousError(f'I don\'t understand "{text}" as a time. When?', argument)
    return times


def time_in(text: str, frame: Reference, argument: str) -> datetime | Span:
    """For a tool that looks at one time. Its slot makes a call for each of several."""
    first, *others = times_in(text, frame, argument)
    if others or isinstance(first, Recurrence):
        raise ToolError(f'I can look at one time or stretch of time, and "{text}" is several.')
    return first


def span_in(text: str, frame: Reference, argument: str, seconds: int) -> Span:
    """A moment stands for so many seconds from it. It is in the owner's zone."""
    time, zone = time_in(text, frame, argument), frame.now.tzinfo
    if isinstance(time, datetime):
        time = Span(time, after_seconds(time, seconds), say_moment(time, frame.now))
    return replace(time, start=time.start.astimezone(zone), end=time.end.astimezone(zone))


def time_slot(frame: Callable[[], Reference], fits: Callable[[Time], bool] = bool) -> Slot:
    """Keeps the words for the tool, even those of an impossible time, so that it says why."""

    def read(phrase: Phrase) -> str | None:
        try:
            times = read_times(phrase.words, frame())
        except ImpossibleTimeError:
            return phrase.text
        return phrase.text if times and all(map(fits, times)) else None

    return Slot(read, longest=LONGEST, joins=True)


def until_slot(frame: Callable[[], Reference]) -> Slot:
    """The seconds that are left until a time. A time that ends nothing, as a name does, is none."""

    def read(phrase: Phrase) -> int | None:
        if _UNTIL.isdisjoint(phrase.preceding[-1:]):
            return None
        now = replace(frame(), sure=False)
        end = read_moment(phrase.words, now) or read_moment(("at", *phrase.words), now)
        seconds = math.ceil(end.timestamp() - now.now.timestamp()) if end else 0
        return seconds or None

    return Slot(read)


def looking_slot(frame: Callable[[], Reference], argument: str) -> Slot:
    """For a question. Several times make a call each, and so do the next few of a repeat."""

    def read(phrase: Phrase) -> str | Spread | None:
        seen = replace(frame(), hourless=True)
        try:
            times = _on_each_day(phrase.words, seen) or read_times(phrase.words, seen)
        except ImpossibleTimeError:
            return phrase.text
        repeats = any(isinstance(each, Recurrence) for each in times)
        if not times or (len(times) == 1 and not repeats) or (repeats and seen.past):
            return phrase.text if times else None
        parts = parts_in(phrase.words) or Parts()
        part = parts.day_parts[0] if len(parts.day_parts) == 1 and not parts.clocks else None
        said = [each for time in times for each in _each_said(time, part, seen.now)]
        return Spread(tuple({argument: each} for each in said))

    return Slot(read, longest=LONGEST, joins=True)


def _on_each_day(said: Words, frame: Reference) -> tuple[Time, ...]:
    """A question about "this weekend in the morning" is about both mornings."""
    parts = parts_in(said)
    if frame.past or not parts or parts.repeats or not (parts.clocks or parts.day_parts):
        return ()
    with suppress(ImpossibleTimeError):
        times = read_times(("daily", *said), frame) if len(parts.dates) == 1 else ()
        if all(isinstance(each, Recurrence) and each.last_wall for each in times):
            return times
    return ()


def _each_said(time: Time, part: DayPart | None, now: datetime) -> list[str]:
    """In words that read back as the same time."""
    if isinstance(time, Span):
        return [time.said]
    if isinstance(time, datetime):
        return [say_moment(time, now)]
    starts = list(islice(time, _MOST_LOOKED_AT + 1))
    if len(starts) > _MOST_LOOKED_AT:
        starts = starts[:_LOOKED_AT]
    if part:
        return [f"{say_day(start.date(), now.date())} {part.said}" for start in starts]
    if not time.timed:
        return [say_day(start.date(), now.date()) for start in starts]
    if time.seconds:
        return [say_stretch(start, after_seconds(start, time.seconds), now) for start in starts]
    return [say_moment(start, now) for start in starts]


def ends_a_series(length: Phrase, frame: Reference) -> bool:
    """Whether these words, such as "ten days", outlast the period of a repeat in their request."""
    lasting = read_length(length.words)
    if not (lasting and lasting.is_whole_days):
        return False
    said = length.whole
    for start, end in find_times(said, replace(frame, sure=False)):
        parts = parts_in(said[start:end])
        if parts and parts.repeats:
            period = parts.period or (A_WEEK if parts.on else A_DAY)
            return lasting.roughly > period.roughly or (lasting == A_WEEK and len(parts.on) > 1)
    return False


def still_to_come(series: Recurrence, now: datetime) -> Recurrence:
    """A series that may ring or run, from its next occurrence."""
    if 0 < series.step < SHORTEST_INTERVAL:
        raise ToolError("I can repeat something once a minute at most.")
    if following := series.following(now):
        return following
    raise ToolError("That repeat has already ended.")


def ahead(moment: datetime, now: datetime) -> datetime:
    if moment.timestamp() < now.timestamp() - 1:
        raise ToolError(f"That was {say_moment(moment, now)}, which has passed.")
    return moment
