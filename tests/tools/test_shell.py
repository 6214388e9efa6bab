import asyncio
import fcntl
import os
import sys
from dataclasses import replace

import pytest

from harken._acting.confirmation import Consent, Means
from harken._app import App
from harken._core.call import Call
from harken._core.caller import Caller, Profile
from harken._core.plan import Status
from harken._core.settings import Settings
from harken._dialogue.request import Request
from harken._dialogue.turn import Turn
from harken._tools.shell.process import MAX_OUTPUT, run_command
from harken._tools.shell.settings import ShellSettings
from harken._understanding.grammar import Grammar
from tests.bed import until
from tests.fakes import Chat

OWNER = Caller("typed", "turn")
# The child holds a lock for as long as it lives.
LINGER = "exec 9>lock; flock 9; sleep 60 &"


def with_shell(host, **chosen):
    settings = Settings.model_validate({"switches": {"shell": True}, **chosen})
    return App(replace(host, settings=settings))


@pytest.fixture
def app(host):
    return with_shell(host)


async def say(app, *texts):
    # The whole grammar is slow to build, so only the tests of sentences use it.
    (shell,) = (family for family in app.families if "command" in family.slots())
    app.grammar = Grammar([app.catalog.find("shell_run", Profile.DESK)], shell.slots())
    talk = app.conversation()
    return [(await Turn(talk).finish(Request.typed(text, 0))).text for text in texts]


async def confirmed(app, command):
    asked = await app.executor.run(Call("shell_run", {"command": command}), OWNER)
    return await app.executor.confirm(asked, Consent(Means.KEYED, 0), OWNER)


async def child_has_gone(home):
    with (home / "lock").open() as lock:
        for _ in range(500):
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                await asyncio.sleep(0.01)
            else:
                return True
    return False


def command_in(app, text):
    match = app.grammar.match(text)
    return match.args.get("command") if match and match.tool.name == "shell_run" else None


def test_a_typed_command_arrives_exactly(app):
    commands = [
        "ls -la ~/x | wc -l",
        "./run.sh",
        "../x --flag=1 &",
        ". .bashrc",
        'echo "hello, world!"',
        "git add .",
        "cd ..",
        "ls *.",
        "ls file?",
        "df -uh",
        "echo please",
        'git commit -m "fix it in the shell"',
        'git commit -m "fix it, please"',
        "LANG=C  sort  'a b'",
        "$EDITOR; (true)",
        '"./my tool"',
        '"a" "b"',
        "Nonesuch now",
    ]
    for template in ("run the command {}", "Execute {} in the shell.", "run this command: {}"):
        assert [command_in(app, template.format(command)) for command in commands] == commands


def test_what_only_prose_would_add_is_left_out(app):
    for text in [
        "Run the command Echo hi.",
        "Please run the shell command, echo hi.",
        "run the command echo hi, please",
        "run the command echo hi in the terminal",
        'run the command "echo hi"',
        "in the shell, run `echo hi`",
    ]:
        assert command_in(app, text) == "echo hi", text


def test_other_requests_are_no_commands(app):
    others = ["run a marathon", "run firefox", "execute the plan", "don't run the command ls"]
    assert [text for text in others if command_in(app, text)] == []


async def test_it_is_off_until_switched_on(host, home):
    reply, _ = await say(App(host), "run the command touch x", "yes")
    assert "shell = true" in reply
    assert not (home / "x").exists()


async def test_even_when_allowed_it_is_read_back_and_needs_a_yes(host, home):
    app = with_shell(host, permissions={"shell_run": "allow"})
    asked, _ = await say(app, "run the command touch x", "no")
    assert asked == 'Run this command: "touch x". Shall I?'
    assert not (home / "x").exists()
    await say(app, "run a shell command", "touch x", "yes")
    assert (home / "x").exists()


async def test_it_is_absent_away_from_the_desk(app):
    away = replace(OWNER, profile=Profile.AWAY)
    outcome = await app.executor.run(Call("shell_run", {"command": "true"}), away)
    assert outcome.status is Status.DENIED


async def test_it_runs_at_home_in_a_session_of_its_own_with_no_input(app, home):
    session = f"{sys.executable} -S -c 'import os; print(os.getsid(0))'"
    outcome = await confirmed(app, f"cat; pwd; {session}")
    folder, leader = outcome.value.splitlines()
    assert (folder, outcome.untrusted) == (str(home), True)
    assert int(leader) != os.getsid(0)


async def test_a_failure_is_told_with_its_output_as_outside_text(app):
    outcome = await confirmed(app, r"printf 'bad \377' >&2; exit 3")
    assert (outcome.status, outcome.untrusted) == (Status.FAILED, True)
    assert outcome.speech == "The command failed with status 3. It printed: bad \ufffd"
    assert "ended by signal 15" in (await confirmed(app, "kill $$")).speech


async def test_a_command_with_a_nul_is_refused(app):
    outcome = await app.executor.run(Call("shell_run", {"command": "ls\0"}), OWNER)
    assert outcome.status is Status.FAILED


async def test_endless_output_is_bounded():
    ending = await run_command("yes", seconds=0.2)
    assert ending.status is None
    assert len(ending.output) <= MAX_OUTPUT


async def test_long_output_is_cut_and_says_so(app):
    outcome = await confirmed(app, "yes | head -c 1000000")
    assert outcome.speech.endswith("I cut the rest.")
    assert outcome.value.endswith("[cut]")


async def test_the_deadline_ends_the_whole_group_and_the_outcome_is_unknown(host, home):
    outcome = await confirmed(
        with_shell(host, shell={"seconds": 1}), f"{LINGER} trap '' TERM; wait"
    )
    assert outcome.status is Status.UNKNOWN
    assert "may have done part of its work" in outcome.speech
    assert await child_has_gone(home)


async def test_a_background_child_that_holds_the_pipe_is_not_waited_for(app, home):
    outcome = await confirmed(app, f"{LINGER} echo started")
    assert outcome.speech == "Done. I stopped what it left running. It printed: started"
    assert await child_has_gone(home)


def test_the_executor_never_cuts_in_before_the_longest_setting(app):
    longest = ShellSettings.model_json_schema()["properties"]["seconds"]["maximum"]
    assert app.catalog.find("shell_run", Profile.DESK).deadline > longest


async def started(chat, home):
    await chat.say(f"run the command {LINGER} trap '' TERM; touch begun; wait; touch ended")
    running = asyncio.create_task(chat.say("yes"))
    await until((home / "begun").exists)
    return running


async def test_stop_ends_the_whole_group_and_says_that_it_was_part_way(host, home):
    chat = Chat(host, switches={"shell": True})
    running = await started(chat, home)
    assert await chat.reply("stop") == "Stopped."
    assert (await running)["reply"].startswith("I stopped the command part way.")
    entry = next(each for each in chat.app.journal.entries() if each.call.tool == "shell_run")
    assert (entry.status, "part way" in entry.speech) == (Status.UNKNOWN, True)
    assert await child_has_gone(home)
    assert not (home / "ended").exists()
    assert await chat.statuses("run the command true", "yes") == ["done"]


async def test_a_turn_that_is_cancelled_stops_its_command(host, home):
    chat = Chat(host, switches={"shell": True})
    (await started(chat, home)).cancel()
    assert await child_has_gone(home)
    await chat.app.executor.drain()
    assert "part way" in next(chat.app.journal.entries()).speech
