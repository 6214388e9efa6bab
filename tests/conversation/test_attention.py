from hypothesis import given
from hypothesis import strategies as st

from harken._listening.attention import (
    FOLLOW_UP_SECONDS,
    LISTEN_SECONDS,
    Activity,
    Admit,
    Attention,
    Mode,
)

FLAG = st.booleans()
BUSY = (Activity.RINGING, Activity.WORKING, Activity.SPEAKING)
ACTIVITIES = st.sets(st.sampled_from(BUSY))
ORDERS = st.sampled_from(
    ["expect", "stop_expecting", "allow_follow_ups", "wake", "end_utterance", "lose_frames"]
)


def frame(attention, activities, *, talking, seconds=0.032):
    for each in BUSY:
        attention.observe(each, each in activities)
    attention.tick(seconds, in_utterance=talking)


@given(FLAG, FLAG, st.lists(ACTIVITIES, min_size=1), FLAG)
def test_an_utterance_that_its_own_voice_touched_is_never_a_request(wake, always, frames, woke):
    attention = Attention(wake_word=wake, always=always)
    attention.expect()
    for activities in frames:
        frame(attention, activities, talking=True)
    spoke = any(Activity.SPEAKING in activities for activities in frames)
    assert (attention.admit(woke=woke) is Admit.ANYTHING) != spoke


@given(st.lists(st.tuples(ORDERS, ACTIVITIES, FLAG)), FLAG)
def test_left_alone_it_falls_asleep_whatever_went_before(steps, woke):
    attention = Attention()
    for order, activities, talking in steps:
        getattr(attention, order)()
        frame(attention, activities, talking=talking)
    frame(attention, (), talking=False, seconds=LISTEN_SECONDS)
    assert attention.mode is Mode.ASLEEP
    assert (attention.alert, attention.admit(woke=woke)) == (False, Admit.NOTHING)


@given(st.lists(st.tuples(FLAG, st.floats(0.03, 1)), max_size=40))
def test_talk_that_never_stops_cannot_keep_follow_ups_open(frames):
    attention = Attention(wake_word=True)
    attention.allow_follow_ups()
    for talking, seconds in [*frames, *[(True, 1)] * 2 * FOLLOW_UP_SECONDS]:
        frame(attention, (), talking=talking, seconds=seconds)
    assert attention.admit(woke=False) is Admit.NOTHING


def test_the_end_of_a_reply_does_not_close_a_question():
    attention = Attention()
    attention.expect()
    attention.allow_follow_ups()
    assert attention.admit(woke=False) is Admit.ANYTHING
