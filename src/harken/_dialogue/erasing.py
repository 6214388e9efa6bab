"""Keeps a conversation from bringing back what has been forgotten."""

from harken._core.plan import Status
from harken._core.store import trying, wipe, wipe_mark
from harken._dialogue.conversation import Conversation
from harken._dialogue.steps import Steps
from harken._memory.traces import clear_request


def erase_words(turn: str, steps: Steps, talk: Conversation) -> None:
    """A "forget" may quote the fact, in the steps after its wipe or where it found nothing."""
    ended = {
        each.status for each in steps.outcomes if (t := talk.tool(each.call)) and t.access.erases
    }
    if Status.FAILED in ended or (Status.DONE in ended and len(steps.outcomes) > 1):
        store = talk.executor.journal.store
        with trying():
            if clear_request(store, turn):
                wipe(store)


def drop_erased(talk: Conversation) -> None:
    """After a wipe by any process, "say that again" and "copy that" must bring nothing back."""
    with trying():
        talk.state.see_wipe_mark(wipe_mark(talk.executor.journal.store))
