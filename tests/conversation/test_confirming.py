import asyncio

import pytest

from harken._acting.confirmation import WHY_NOT, Means
from harken._core.tool import Result
from harken._dialogue.request import Request
from harken._dialogue.turn import Turn
from tests.fakes import Chat, mailer

ASK = "wire Sam saying Thursday works"
SENT = {"to": "Sam", "body": "Thursday works"}


@pytest.fixture
def mail():
    return mailer()


@pytest.fixture
def chat(host, mail):
    return Chat(host, mail)


async def answer(chat, text, means, began_at=None):
    now = chat.clock.monotonic()
    await Turn(chat.talk).finish(Request(text, means, now if began_at is None else began_at, now))
    return chat.turns[-1]["calls"][0]["status"]


async def test_it_reads_back_the_recipient_and_the_content(chat, mail):
    assert await chat.reply(ASK) == 'Letter send, with to "Sam", body "Thursday works". Shall I?'
    assert mail.calls == []


@pytest.mark.parametrize("yes", ["Yes.", "Yeah, go ahead.", "send it"])
async def test_a_yes_is_used_once(chat, mail, yes):
    assert await chat.statuses(ASK, yes) == ["done"]
    assert await chat.statuses(yes) == []
    assert mail.calls == [SENT]
    (entry,) = chat.app.journal.entries()
    assert (entry.heard, entry.status) == (ASK, "done")


@pytest.mark.parametrize("unclear", ["yesterday", "maybe", "Yes, no, wait, um, I guess", "yes?"])
async def test_anything_unclear_is_asked_again(chat, mail, unclear):
    question = await chat.reply(ASK)
    assert await chat.reply(unclear) == f"I need a yes or a no. {question}"
    assert mail.calls == []
    assert await chat.statuses("yes") == ["done"]


async def test_it_gives_up_asking(chat, mail):
    assert await chat.statuses(ASK, "maybe", "maybe", "maybe") == ["denied"]
    assert (await chat.statuses("yes"), mail.calls) == ([], [])


@pytest.mark.parametrize(
    "instead",
    ["no", "no no no", "Yes, no, wait", "never mind", "stop", "what time is it", "book a taxi"],
)
async def test_a_no_or_another_request_drops_the_question(chat, mail, instead):
    assert (await chat.statuses(ASK, instead, "yes"), mail.calls) == ([], [])
    assert [entry.status for entry in chat.app.journal.entries()][-1] == "denied"


async def test_a_change_is_read_back_again(host):
    chat = Chat(host, permissions={"timer_alarm": "ask"})
    await chat.say("set an alarm for two pm")
    turn = await chat.say("Yes, wait, make it two thirty")
    assert (turn["calls"][0]["status"], chat.timers()) == ("awaiting", [])
    assert "2:30" in turn["reply"]
    assert "2:30 PM" in await chat.reply("yes")


async def test_a_change_that_could_mean_two_things_does_nothing(chat, mail):
    assert "couldn't make that change" in await chat.reply(ASK, "Yes, wait, make it two thirty")
    assert (await chat.statuses("yes"), mail.calls) == ([], [])


@pytest.mark.parametrize("seconds", [90, 600])
async def test_a_late_yes_does_nothing(chat, mail, seconds):
    await chat.say(ASK)
    chat.clock.advance(seconds)
    assert await chat.statuses("yeah sure") in ([], ["denied"])
    assert mail.calls == []


async def test_a_yes_from_before_the_question_does_not_count(chat, mail):
    chat.clock.advance(5)
    await chat.say(ASK)
    assert await answer(chat, "yes", Means.KEYED, began_at=4) == "awaiting"
    assert mail.calls == []


async def test_a_reworded_transcript_cannot_confirm(chat, mail):
    await chat.say(ASK)
    assert await answer(chat, "yes", Means.GUESSED) == "awaiting"
    assert await answer(chat, "yes", Means.SPOKEN) == "done"


async def test_what_the_voice_would_hide_takes_a_typed_yes(chat):
    assert "type your answer" in await chat.reply("wire Sam saying password=hunter2")
    assert await answer(chat, "yes", Means.SPOKEN) == "awaiting"
    assert await answer(chat, "yes", Means.KEYED) == "done"


@pytest.mark.parametrize("again", ["say that again", None])
async def test_a_question_asked_again_is_whole_and_has_its_full_time(chat, mail, again):
    ask = f"{ASK}{' and so on' * 70}"
    question = await chat.reply(ask)
    chat.clock.advance(110)
    assert await chat.reply(again or ask) == question
    chat.clock.advance(110)
    assert (await chat.statuses("I said yes"), len(mail.calls)) == (["done"], 1)


@pytest.mark.parametrize("meanwhile", ["no", "yes", "hmm hello"])
async def test_the_question_is_closed_while_its_call_runs(chat, mail, meanwhile):
    async def slowly(context):
        await asyncio.sleep(0.01)
        return Result("Sent.")

    mail.result = slowly
    await chat.say(ASK)
    await asyncio.gather(chat.say("yes"), chat.say(meanwhile, "yes"))
    assert [call["status"] for turn in chat.turns[1:] for call in turn["calls"]] == ["done"]
    assert mail.calls == [SENT]


async def test_a_yes_in_another_conversation_does_nothing(chat, mail):
    await chat.say(ASK)
    chat.talk = chat.app.conversation()
    assert (await chat.statuses("yes"), mail.calls) == ([], [])


async def test_a_switched_off_ability_says_how_to_switch_it_on(chat):
    turn = await chat.say("run the command ls")
    assert turn["calls"][0]["status"] == "denied"
    assert "shell = true under [switches]" in turn["reply"]


@pytest.mark.parametrize("means", WHY_NOT)
async def test_a_yes_in_a_doubted_voice_is_told_why_it_does_not_count(chat, mail, means):
    question = await chat.reply(ASK)
    assert await answer(chat, "yes", means) == "awaiting"
    assert (chat.turns[-1]["reply"], mail.calls) == (f"{WHY_NOT[means]} {question}", [])
    assert await chat.statuses("yes") == ["done"]


async def test_an_amended_yes_is_read_back_again(chat, mail):
    await chat.say(ASK)
    for answer, body in [
        ("yeah, but say Friday instead", "Friday works"),
        ("Sure. Change works to suits me.", "Friday suits me"),
        ("no, tomorrow", "tomorrow suits me"),
    ]:
        assert await chat.reply(answer) == f'Letter send, with to "Sam", body "{body}". Shall I?'
    assert mail.calls == []
    await chat.say("yes")
    assert mail.calls == [{"to": "Sam", "body": "tomorrow suits me"}]


async def test_another_order_ends_the_question(chat, mail):
    assert "Shall I" not in await chat.reply(ASK, "make a ticket for the printer")
    assert await chat.statuses("yes") == []
    assert mail.calls == []
