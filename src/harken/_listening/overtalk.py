"""What words spoken over Harken's voice ask for, if they are meant for it at all."""

from harken._core.call import Risk
from harken._core.language import Fit
from harken._dialogue.conversation import Conversation
from harken._hearing.transcriber import Transcript
from harken._language.consent import Answer, read_answer, read_change
from harken._language.templates import wordings
from harken._language.tokens import FILLERS, Phrase, word_set, words

STOP = "stop"

_SMOTHERED = 4  # words
_LONGEST_STOP = 10  # words
_HALTS = wordings("(stop|wait|hang on|hold on|hold it|enough|shush|shut up|be quiet)")
_NODS = FILLERS | word_set("yeah yes yep okay right alright sure no oh hey sorry please thanks")
_POLITE = _NODS | word_set("thank you")


def request_in(heard: Transcript, talk: Conversation) -> str | None:
    """None for a nod such as "yeah", for any yes, and for talk that asks for nothing."""
    asked = talk.open_question()
    if read_answer(heard.text, asked.verbs if asked else ()) is Answer.YES:
        return None
    if talk.grammar.match(heard.text) or talk.cascade.leans(heard.text, talk.recent):
        return heard.text
    if (asked and heard.fit is Fit.COMPLETE) or read_change(heard.text) is not None:
        return heard.text
    halted, rest = _after_interjections(heard.text)
    if not halted and (clear := _after_smothered(heard.text, talk)):
        return clear
    if halted:
        return rest if rest and _asks(rest, talk) else STOP
    if heard.woke or heard.fit is Fit.COMPLETE:
        return heard.text
    return rest if rest and heard.sure and _asks(rest, talk) else None


def only_quietens(request: str, talk: Conversation) -> bool:
    """A stop, or a no to the open question. Neither can do harm, whoever said it."""
    declines = talk.open_question() is not None and read_answer(request) is Answer.NO
    return declines or _interrupts(request, talk)


def is_all_stops(text: str, talk: Conversation) -> bool:
    """Nothing but nods and orders such as "snooze", as in "Okay, stop, that's enough"."""
    said = words(text)
    reached = {0}  # every way of parting it, since "stop that is enough" opens with "stop that"
    for at, word in enumerate(said):
        if at in reached:
            ends = range(at + 1, min(at + _LONGEST_STOP, len(said)) + 1)
            reached.update(end for end in ends if _interrupts(" ".join(said[at:end]), talk))
            reached.update([at + 1] if word in _POLITE else [])
    return len(said) in reached and not _POLITE.issuperset(said)


def _interrupts(text: str, talk: Conversation) -> bool:
    match = talk.grammar.match(text)
    return bool(match and match.tool.stopping.interrupts)


def _asks(text: str, talk: Conversation) -> bool:
    known = talk.fit(text) is Fit.COMPLETE or talk.cascade.leans(text, talk.recent)
    return known or talk.cascade.is_request(text)


def _after_smothered(text: str, talk: Conversation) -> str | None:
    """Its voice covered the first words, which may have been heard as anything.

    They may have been a "don't", so unless they end in "stop", only a question is taken.
    """
    phrase = Phrase.of(text)
    for at in range(1, min(_SMOTHERED + 1, len(phrase))):
        rest = phrase[at:].rest
        if phrase.gap(at).strip() and talk.cascade.is_request(rest):
            match = talk.grammar.match(rest)
            if phrase.words[at - 1] == STOP or (match and match.tool.risk is Risk.READ):
                return rest
    return None


def _after_interjections(text: str) -> tuple[bool, str]:
    """Whether they told it to stop, as "yeah yeah stop" does, and what follows them."""
    phrase, halted = Phrase.of(text), False
    while phrase.words:
        halt = next((size for size in (2, 1) if phrase.words[:size] in _HALTS), 0)
        if not halt and phrase.words[0] not in _NODS:
            return halted, phrase.rest
        phrase, halted = phrase[halt or 1 :], halted or bool(halt)
    return halted, ""
