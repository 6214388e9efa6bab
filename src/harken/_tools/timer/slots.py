"""The kinds of value in sentences about timers."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from datetime import datetime
from fractions import Fraction

from harken._core.call import Args
from harken._core.slot import Spread
from harken._language.numbers import read_number, read_ordinal
from harken._language.templates import wordings
from harken._language.time.lengths import read_duration, read_implied_length, seconds_in
from harken._language.time.names import WEEKDAYS
from harken._language.time.reader import LONGEST, Time, is_time, likely_hours, parts_in, read_times
from harken._language.time.recurrence import Recurrence
from harken._language.time.reference import ImpossibleTimeError, Reference
from harken._language.tokens import word_set, words
from harken._toolkit.times import ends_a_series, time_slot, until_slot
from harken._tools.timer.book import Kind, State, Timer
from harken._tools.timer.choosing import names_a_time
from harken._tools.timer.phrasing import LINKS
from harken._tools.timer.schedule import as_arguments
from harken.plugin import Phrase, Slot

IT = "it"  # as a name, the one that was last spoken of

_WAITING: set[State] = {"running", "paused"}
_RUNG: set[State] = {"ringing", "over"}
_ANY = _WAITING | _RUNG
_PRONOUNS = wordings("(it|that|that one|this one)")
# A name holding one of these has swallowed part of the sentence, or a second request.
_NOT_IN_A_NAME = word_set(
    "a an the my this that it all every both and or but then not no is are do does to for "
    "of on in at by with from please i me you what how timer timers alarm alarms reminder "
    "reminders new another second seconds minute minutes hour hours more left set start "
    "cancel stop pause resume add tomorrow today tonight um "
    "about around like maybe exactly roughly just minus change reset restart update"
)
_LEFT_HANGING = word_set("every each other and or no this next weekend the my")
_AFTER_A_THING = word_set("in at on after tomorrow tonight today every please")
_ONLY_A_LINK = word_set("to too two 2")  # as a recogniser writes "to" before a pause
_KINDS = word_set("alarm reminder")
_RINGERS = word_set("it that alarm timer reminder")
_SPANS = word_set("minutes hour hours day days week weeks weekday weekend month months year") | {
    *WEEKDAYS
}


def timer_slots(
    frame: Callable[[], Reference], names: Callable[[], Sequence[str]], ringing: Callable[[], bool]
) -> dict[str, Slot]:
    """`ringing` is also true for a moment after a ring has ended."""

    def live_name(phrase: Phrase) -> str | None:
        return next((name for name in names() if words(name) == phrase.words), None)

    def reminder_time(phrase: Phrase) -> str | Spread | None:
        if phrase.words[0] == "for" and ends_a_series(phrase[1:], frame()):
            return phrase.text  # it is read again, together with the repeat
        if _is_the_errands(phrase):
            return None
        return _ring_time(phrase, replace(frame(), sure=False))

    def alarm_time(phrase: Phrase) -> str | Spread | None:
        """An alarm has no free text, so what follows its "for" is a time: "for 20 minutes"."""
        return _ring_time(phrase, replace(frame(), alarm=True, sure=phrase.words[0] == "for"))

    return {
        "reminder_time": Slot(reminder_time, longest=LONGEST, joins=True),
        "alarm_time": Slot(alarm_time, longest=LONGEST, joins=True),
        "live_timer": Slot(live_name, longest=3),
        "ringer": Slot(
            lambda p: p.text if p.words[0] in _RINGERS and ringing() else None, longest=1
        ),
        "more_sleep": Slot(lambda phrase: _more_time(phrase) if ringing() else None),
        "more_time": Slot(_more_time),
        "snooze_end": until_slot(frame),
        "reminder_text": Slot(_reminder_text, free=True, longest=100),
        "label": Slot(_label, free=True, longest=3),
        "errand": Slot(_errand, free=True, longest=100),
    }


def naming_slots(
    frame: Callable[[], Reference], names: Callable[[], Sequence[str]]
) -> dict[str, Slot]:
    """For the words that pick one out."""

    def by_time(phrase: Phrase) -> str | None:
        """Such as the "six thirty" of "lose the six thirty one"."""
        led = phrase.words[0] in ("for", "at", "on", "the")
        return phrase.text if not led and names_a_time(phrase.text, frame()) else None

    def which(phrase: Phrase) -> str | None:
        """Also as an answer to "which one?", such as "the tea one"."""
        if len(phrase) > 1 and phrase.words[0] == "the":
            phrase = phrase[1:]
            if len(phrase) > 1 and phrase.words[-1] in ("one", "timer", "alarm", "reminder"):
                phrase = phrase[:-1]
        said = phrase.words
        if said[0] not in ("for", "at") and (read_ordinal(said) or read_duration(said)):
            return phrase.text
        return by_time(phrase) or _label(phrase) or labelled_day(phrase)

    def labelled_day(phrase: Phrase) -> str | None:
        """Such as "tomorrow's gym"."""
        cuts = range(1, len(phrase))
        return (
            phrase.text
            if any(by_time(phrase[:at]) and _label(phrase[at:]) for at in cuts)
            else None
        )

    def dated(phrase: Phrase) -> Spread | None:
        """Makes the name "six am for Friday", and a kind, of "six am alarm for Friday"."""
        at = next((at for at in range(1, len(phrase) - 1) if phrase.words[at] in _KINDS), 0)
        if not at or not which(phrase[:at]) or not names_a_time(phrase[at + 1 :].text, frame()):
            return None
        name = phrase[:at].joined(phrase[at + 1 :]).text
        return Spread(({"name": name, "kind": phrase.words[at]},))

    return {
        "which": Slot(which, names, free=True, longest=8),
        "due": Slot(by_time, longest=8),
        "dated_one": Slot(dated, longest=12),
    }


def changing_slots(
    frame: Callable[[], Reference], it: Callable[[], Timer | None]
) -> dict[str, Slot]:
    """For changes to one that is set. Most hold only where `it` gives one that they suit."""

    def suited(
        read: Callable[[Phrase], object], *kinds: Kind, states: Container[State] = _ANY
    ) -> Slot:
        def checked(phrase: Phrase) -> object:
            value = read(phrase)
            timer = it() if value else None
            return value if timer and timer.kind in kinds and timer.state in states else None

        return Slot(checked)

    def new_time(phrase: Phrase) -> str | None:
        """A bare length is a timer's, and "twenty minutes later" has sentences of its own."""
        parts = parts_in(phrase.words)
        if parts is None or (parts.lasting and not parts.repeats) or (parts.shift and parts.weak):
            return None
        led = phrase.words[0] in ("at", "for")
        return phrase[1 if led else 0 :].text if is_time(phrase.words, frame()) else None

    def new_length(phrase: Phrase) -> int | None:
        number = read_number(phrase.words)
        timer = it() if number and number > 0 else None
        return _in_like_units(number, timer.length) if number and timer and timer.length else None

    return {
        "new_time": Slot(new_time, longest=LONGEST),
        "new_repeat": time_slot(frame, lambda time: isinstance(time, Recurrence)),
        "bare_length": suited(new_length, "timer"),
        "time_after_a_ring": suited(new_time, "alarm", "reminder", states=_RUNG),
        "length_for_it": suited(lambda phrase: read_duration(phrase.words), "timer"),
        "more_for_it": suited(_more_time, "timer", states=_WAITING),
        "that_one": suited(_pronoun, "timer", "alarm", "reminder"),
        "that_countdown": suited(_pronoun, "timer"),
        "that_time": suited(_pronoun, "alarm", "reminder"),
    }


def _in_like_units(number: Fraction, length: int) -> int:
    """After "one hour", "make it two" is hours, and "make it ninety" is minutes."""
    units = (60, 3600) if length >= 3600 else (60,) if length >= 60 else (1,)
    readings = (number * unit for unit in units)
    return round(min(readings, key=lambda new: max(new / length, length / new)))


def _pronoun(phrase: Phrase) -> str | None:
    return IT if phrase.words in _PRONOUNS else None


def _label(phrase: Phrase) -> str | None:
    said = phrase.words
    plain = len(said) <= 3 and _NOT_IN_A_NAME.isdisjoint(said) and read_number(said[:1]) is None
    return phrase.text.lower() if plain else None


def _is_the_errands(phrase: Phrase) -> bool:
    """As "for four" is of a table, and "for Friday" of a hotel when a time has gone before."""
    if phrase.later[:1] == ("for",):
        parts = parts_in(phrase.later)
        return not (parts and (parts.lasting or parts.throughout or parts.count))
    if phrase.words[0] != "for" or "reminder" in phrase.whole:
        return False
    parts = parts_in(phrase.words[1:])
    return bool(parts and parts.clocks and parts.clocks[0].bare and not parts.day_parts)


def _ring_time(phrase: Phrase, frame: Reference) -> str | Spread | None:
    """The arguments for each time. An impossible one stays in words, so that the tool says why."""
    try:
        if not read_times(phrase.words, frame):
            return None
        times = read_times(phrase.words, replace(frame, likely_hours=likely_hours(phrase.whole)))
    except ImpossibleTimeError:
        return phrase.text
    parts = parts_in(phrase.words)
    has_an_end = bool(parts and (parts.until or parts.until_clock))
    calls = [_ring_arguments(time, frame.now, has_an_end) for time in times]
    if not all(calls):
        return None
    return calls[0]["at"] if len(calls) == 1 and [*calls[0]] == ["at"] else Spread(tuple(calls))


def _ring_arguments(time: Time, now: datetime, has_an_end: bool) -> Args:
    """Empty for what is no time to ring at: now, a day that is over, or "from 2 to 4"."""
    if isinstance(time, Recurrence):
        return {} if time.seconds else as_arguments(time, now)
    if isinstance(time, datetime):
        return {} if time == now else as_arguments(time, now)
    if has_an_end or time.end <= now:
        return {}
    if time.usual is None:  # "today", when its usual hour has passed
        return {"on": now.date().isoformat()}
    return as_arguments(time.usual, now)


def _errand(phrase: Phrase) -> str | None:
    """It opens with its link, so "remind me what the capital is" holds none."""
    if phrase.words[0] not in LINKS or LINKS.issuperset(phrase.words):
        return None
    return _reminder_text(phrase[1:] if phrase.words[0] == "to" else phrase)


def _reminder_text(phrase: Phrase) -> str | None:
    """Part of a time that was not understood must not slip into the text, leaving a wrong time."""
    said = phrase.words
    repeats = any(
        word in ("every", "each") and _SPANS & {*said[at + 1 : at + 3]}
        for at, word in enumerate(said)
    )
    # "This" is a thing in "pause this at five", but half of a time in "call this weekend".
    thing = said[-1] == "this" and _AFTER_A_THING.issuperset(phrase.following[:1])
    hanging = said[-1] in _LEFT_HANGING and not thing
    hanging |= _ONLY_A_LINK.issuperset(said)
    # "Remind me about the dentist" is nothing to do, so it keeps its link.
    link = phrase.preceding[-1:] if said[0] not in LINKS else ()
    lead = f"{link[0]} " if link and link[0] in LINKS - {"to"} else ""
    return None if repeats or hanging else lead + phrase.text


def _more_time(phrase: Phrase) -> int | None:
    """Such as "five more minutes" and "another minute"."""
    match phrase.words:
        case ("another", *length) | ("an", "extra", *length) if length:
            return seconds_in(read_implied_length(tuple(length)))
    return read_duration(phrase.words) if "more" in phrase.words else None
