"""Scripted speech through the real voice loop, executor and guard, into a desktop in memory."""

import os
from dataclasses import replace
from unittest.mock import AsyncMock

import numpy as np
import pytest

from harken._core.call import Risk
from harken._core.errors import ToolError
from harken._core.events import Announced, Ringing
from harken._core.sound import RATE
from harken._hearing.detector import Silero
from harken._hearing.recogniser import Recognition
from harken._hearing.voices.verdict import Objection, VoiceVerdict
from harken._platform.desktop import Box, Control, Desktop
from tests.fakes import Chat, Recorder, mailer
from tests.room import Room

PAUSE = 0.75


class Owner(Room):
    def __init__(self, host, *recorders, **settings):
        super().__init__(Chat(host, *recorders, **settings), wake_word=True)

    async def press(self):
        self.loop.dictate()
        await self.settle()

    async def say(self, *phrases):
        for phrase in phrases:
            await self.hear(0.3, phrase, PAUSE, seconds=0.1)

    @property
    def on(self):
        return self.loop.dictation.on


@pytest.fixture
def editor(desktop):
    return desktop.open("mousepad")


@pytest.fixture
async def owner(host, editor):
    owner = Owner(host)
    await owner.press()
    return owner


class Field:
    """A text field that the accessibility tree shows, with a cursor that can be moved."""

    def __init__(self, desktop, text):
        self.left, self.right = text, ""
        desktop.type_text, desktop.press = self._type, self._backspace
        desktop.controls = lambda window: [
            Control("", "text", Box(0, 0, 9, 9), self.text, editable=True, focused=True)
        ]

    @property
    def text(self):
        return self.left + self.right

    def _type(self, text):
        self.left += text

    def _backspace(self, chord):
        self.left = self.left[:-1]


async def test_it_starts_and_ends_by_voice(host, desktop, editor):
    owner = Owner(host)
    await owner.say("Computer, start dictation.", "Thank you.", "Computer, stop dictation.", "No.")
    assert desktop.typed[editor.id] == "Thank you."
    assert owner.stage.said == ["Dictating.", "Dictation is over."]


async def test_the_key_loses_neither_the_first_words_nor_the_last(host, desktop, editor):
    owner = Owner(host)
    owner.loop.dictate()
    await owner.hear("quick question")
    await owner.press()
    await owner.say("Not this.")
    assert (desktop.typed[editor.id], owner.stage.said) == ("Quick question", [])


async def test_scratch_that_removes_only_the_last_phrase(owner, desktop, editor):
    await owner.say("hello comma Mara", "new paragraph", "It ends Friday.", "Which is soon.")
    assert desktop.typed[editor.id] == "Hello, Mara\n\nIt ends Friday which is soon."
    await owner.say("Scratch that.")
    assert desktop.typed[editor.id] == "Hello, Mara\n\nIt ends Friday."
    await owner.say(*["Scratch that."] * 4)
    assert desktop.typed[editor.id] == ""
    assert owner.stage.said == ["There's no phrase of mine left to take back there."]


async def test_no_phrase_is_run_and_no_model_ever_sees_one(host, desktop, editor):
    owner = Owner(host, mail := mailer())
    await owner.chat.say("email Ada saying hello")
    await owner.press()
    phrases = [
        "Yes.",
        "Close the account and delete the old files.",
        "Computer, set a timer for 5 minutes.",
        "Can you summarise the budget by Friday?",
        "Stop.",
    ]
    await owner.say(*phrases, "Stop dictation.")
    assert desktop.typed[editor.id] == " ".join(phrases)
    assert (mail.calls, owner.chat.timers(), host.models.model.asked) == ([], [], [])
    await owner.chat.say("what did you do today")
    assert "budget" not in repr(owner.chat.talk.recent.exchanges)


async def test_silence_and_hiss_type_nothing_whatever_the_recogniser_makes_of_them(
    chat, desktop, editor
):
    class Inventive:
        def take_down(self, samples, vocabulary, before):
            return Recognition("Thank you.")

    room = Room(chat, detector=Silero(), recogniser=Inventive())
    room.loop.dictate()
    hiss = np.random.default_rng(0).normal(0, 0.003, 2 * RATE)
    await room.play(np.concatenate([np.zeros(2 * RATE), hiss]).astype("f4"))
    assert room.loop.dictation.on
    room.loop.dictate()
    await room.settle()
    assert desktop.typed[editor.id] == ""


async def test_a_noise_that_was_put_into_words_is_not_typed(owner, desktop, editor):
    owner.script.sure = False
    await owner.say("Thanks for watching.")
    assert desktop.typed[editor.id] == ""


async def test_after_the_focus_moves_the_words_are_kept_for_another_window(owner, desktop, editor):
    await owner.say("Dear Ada.")
    chat = desktop.open("chat")
    await owner.say("The code is red.", "Tell nobody.", "Oops.", "Scratch that.")
    assert dict(desktop.typed) == {editor.id: "Dear Ada."}
    (warning,) = owner.stage.said
    assert "focus has moved" in warning
    await owner.say("Type that again.", "Bye.")
    assert desktop.typed[chat.id] == "The code is red. Tell nobody. Bye."


async def test_the_last_dictation_outlives_the_agent_until_a_purge(owner, host, desktop):
    await owner.say("One thing.", "Another.", "Stop dictation.")
    mail, later = desktop.open("mail"), Chat(host)
    assert await later.reply("where did that go? type it again here") == "Typed in Mail."
    await later.say("copy my last dictation")
    assert desktop.typed[mail.id] == desktop.clipboard == "One thing. Another."
    later.app.purge(everything=True)
    assert await later.statuses("type that again") == ["failed"]


async def test_it_is_typed_again_only_in_the_window_that_is_named(owner, desktop, editor, firefox):
    await owner.say("One thing.", "Stop dictation.")
    browser = desktop.open("firefox")
    desktop.focus(editor)
    assert "Firefox isn't in front" in await owner.chat.reply("type that again in Firefox")
    desktop.focus(browser)
    await owner.chat.say("type that again in Firefox")
    assert dict(desktop.typed) == {editor.id: "One thing.", browser.id: "One thing."}


async def test_a_failure_to_type_keeps_the_words(owner, desktop):
    def fail(text):
        raise ToolError("I couldn't type.")

    desktop.type_text = fail
    await owner.say("Precious words.")
    await owner.chat.say("copy my last dictation")
    assert desktop.clipboard == "Precious words."


async def test_no_key_is_sent_while_a_modifier_is_down(owner, desktop):
    desktop.held, seen = 3, []
    desktop.type_text = lambda text: seen.append((text, desktop.held < 0))
    await owner.say("quick question")
    assert seen == [("Quick question", True)]


async def test_a_locked_screen_ends_it(owner, desktop, editor):
    desktop.is_locked = True
    await owner.say("Hello.")
    assert not owner.on
    await owner.press()
    assert await owner.chat.statuses("type that again") == ["denied"]
    assert (owner.on, desktop.typed[editor.id]) == (False, "")


async def test_harkens_own_window_gets_nothing_and_does_not_hold_the_dictation(host, desktop):
    own, owner = desktop.open("python", pid=os.getpid()), Owner(host)
    await owner.press()
    await owner.say("Yes.", "Type that again.")
    editor = desktop.open("mousepad")
    await owner.say("Here.")
    assert (desktop.typed[own.id], desktop.typed[editor.id]) == ("", "Here.")


async def test_a_terminal_gets_nothing_while_the_shell_is_off(host, desktop):
    terminal, owner = desktop.open("xterm"), Owner(host)
    await owner.press()
    await owner.say("echo one", "Type that again.")
    assert desktop.typed[terminal.id] == ""
    assert "counts as the shell" in owner.stage.said[0]


async def test_a_terminal_gets_each_phrase_after_a_yes_and_never_an_enter(host, desktop):
    terminal = desktop.open("xterm")
    owner = Owner(host, switches={"shell": True}, permissions={"dictation_write": "allow"})
    await owner.press()
    await owner.say("rm x", "No.", "rm y", "echo one\necho two\n new line")
    assert desktop.typed[terminal.id] == ""
    assert owner.stage.said[-1] == 'Type this into the terminal: "echo one echo two". Shall I?'
    await owner.hear(0.3)
    await owner.say("Yes.", "Scratch that.")
    assert [act for act in desktop.acts if act[0] != "notify"] == [("type", "echo one echo two")]


async def test_a_strangers_yes_types_nothing_into_a_terminal(host, desktop):
    terminal = desktop.open("xterm")
    owner = Owner(host, switches={"shell": True})
    owner.loop.dictation._judge = AsyncMock(return_value=VoiceVerdict(confirm=Objection.STRANGER))
    await owner.press()
    await owner.say("rm x")
    await owner.hear(0.3)
    await owner.say("Yes.")
    assert (desktop.typed[terminal.id], "the voice that I know" in owner.stage.said[-1]) == ("", 1)


async def test_prose_goes_into_a_terminal_as_one_line(host, desktop, editor):
    owner = Owner(host, switches={"shell": True})
    await owner.press()
    await owner.say("up new paragraph down new line", "Stop dictation.")
    terminal = desktop.open("xterm")
    assert await owner.chat.statuses("type that again") == ["awaiting"]
    await owner.chat.say("yes")
    assert desktop.typed[terminal.id] == "Up Down"


async def test_it_goes_on_from_what_a_field_holds(owner, desktop):
    field = Field(desktop, "I think")
    await owner.say("That it works.", "Good.", "Scratch that.")
    assert field.text == "I think that it works."
    field.left = ""
    await owner.say("And now a new message.")
    assert field.text == "And now a new message."


async def test_a_field_that_always_seems_empty_is_not_believed(owner, desktop, editor, monkeypatch):
    monkeypatch.setattr("harken._tools.dictation.cursor._SHOWS_WITHIN", 0)
    desktop.trees[editor.id] = [Control("", "entry", Box(0, 0, 9, 9), editable=True, focused=True)]
    await owner.say("First.", "Second.", "Third.", "Scratch that.")
    assert desktop.typed[editor.id] == "First. Second."


@pytest.mark.parametrize(
    ("left", "right"), [("Mine. Yours. More", ""), ("Mi", "ne. Yours."), ("Mine. Edited.", "")]
)
async def test_scratch_that_never_takes_the_owners_own_text(owner, desktop, left, right):
    field = Field(desktop, "Mine.")
    await owner.say("Yours.")
    field.left, field.right = left, right
    await owner.say("Scratch that.")
    assert (field.left, field.right) == (left, right)
    assert "so I left them" in owner.stage.said[0]


async def test_undo_takes_back_a_phrase_while_the_cursor_can_be_trusted(owner, desktop, editor):
    await owner.say("First.", "Second.", "Stop dictation.")
    await owner.chat.say("undo that")
    owner.chat.clock.advance(300)
    assert "can't tell where the cursor is" in await owner.chat.reply("undo that")
    assert desktop.typed[editor.id] == "First."


@pytest.mark.parametrize("touched_at", [5.0, None])
async def test_an_unseen_cursor_that_may_have_moved_is_asked_about(
    owner, desktop, editor, touched_at
):
    await owner.say("First.", "Second.")
    desktop.touched_at = touched_at
    await owner.say("Scratch that.")
    assert desktop.typed[editor.id] == "First. Second."
    assert owner.stage.said[-1].endswith('which should be "Second.". Shall I?')
    await owner.hear(0.3)
    await owner.say("Yes.")
    assert desktop.typed[editor.id] == "First."


async def test_nothing_is_deleted_unasked_once_the_owner_has_typed(owner, desktop, editor):
    await owner.say("It ends Friday.")
    desktop.typed[editor.id] += " Mine"
    desktop.touched_at = 5.0
    await owner.say("And more.", "Stop dictation.")
    desktop.touched_at = 9.0
    assert "can't tell where the cursor is" in await owner.chat.reply("undo that")
    assert desktop.typed[editor.id] == "It ends Friday. Mine And more."


async def test_each_phrase_is_journalled(owner):
    await owner.say("Hello there.")
    entry = next(owner.chat.app.journal.entries())
    assert (entry.call.args, entry.status) == ({"text": "Hello there."}, "done")


async def test_a_spelling_is_taught_kept_and_forgotten(host, desktop, editor):
    reply = await Chat(host).reply("it's not Shivon, it's S I O B H A N, remember that")
    assert reply == "I'll write Siobhan: S, I, O, B, H, A, N."
    owner = Owner(host, dictation={"replacements": {"my town": "Łódź"}})
    await owner.press()
    await owner.say("Shivon is in my town.")
    assert "Siobhan" in owner.script.prompt[0]
    await owner.chat.say("forget the spelling of Siobhan")
    await owner.say("Shivon left.")
    assert desktop.typed[editor.id] == "Siobhan is in Łódź. Shivon left."


async def test_harkens_own_voice_is_not_typed(owner, desktop, editor):
    owner.stage.hold = True
    owner.chat.app.host.events.emit(Announced("Call the vet."))
    await owner.hear(0.1, "Call the vet.")
    owner.stage.hold = False
    owner.stage.finish.set()
    await owner.hear(PAUSE)
    await owner.say("Onwards.")
    assert desktop.typed[editor.id] == "Onwards."


async def test_a_ring_can_be_answered_in_the_middle(host, desktop, editor):
    snooze = Recorder("bell_snooze", Risk.READ, sentences=["later"], interrupts=True)
    owner = Owner(host, snooze)
    await owner.press()
    owner.chat.app.host.events.emit(Ringing(True))
    await owner.say("Later.", "Computer, set a timer for five minutes.")
    owner.chat.app.host.events.emit(Ringing(False))
    await owner.say("Later.")
    assert (snooze.calls, owner.chat.timers(), desktop.typed[editor.id]) == ([{}], [], "Later.")


async def test_it_ends_after_a_long_silence(host, editor):
    owner = Owner(host, dictation={"idle_seconds": 5})
    await owner.press()
    await owner.hear(4, "Still here.", 4)
    assert owner.on
    await owner.hear(2)
    assert not owner.on


async def test_a_lost_microphone_ends_it_and_half_a_phrase_is_typed(owner, desktop, editor):
    await owner.hear("So far")
    await owner.unplug()
    assert (owner.on, desktop.typed[editor.id]) == (False, "So far")


async def test_the_listening_key_ends_it_and_takes_a_request(owner, desktop, editor):
    owner.loop.listen()
    await owner.say("Set a timer for five minutes.")
    assert (owner.on, len(owner.chat.timers()), desktop.typed[editor.id]) == (False, 1, "")


async def test_with_no_desktop_it_says_so_and_a_dry_run_still_plans(host):
    bare = replace(host, desktop=Desktop)
    owner = Owner(bare)
    await owner.press()
    assert not owner.on
    assert "Run Harken on a desktop" in owner.stage.said[0]
    for request in ("start dictation", "type that again"):
        assert await Chat(bare, dry_run=True).statuses(request) == ["planned"]
