"""Searching and reading mail without marking it read, and sending one plain message."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from harken._connectors.link import Link
from harken._core.caller import Profile
from harken._language.lists import say_count
from harken._language.time.saying import say_moment
from harken._toolkit.accounts import account_checks, account_slot, index_of, links_named
from harken._toolkit.mentions import Topic
from harken._tools.mail import people
from harken._tools.mail.finding import MailFinder, Status, mailbox_of
from harken._tools.mail.letters import Draft, Letter
from harken._tools.mail.quoting import Telling, tell_thread
from harken._tools.mail.reading import UnreadRest
from harken._tools.mail.settings import MailSettings
from harken._tools.mail.slots import mail_slots
from harken.plugin import (
    Access,
    Check,
    Context,
    Family,
    Flow,
    Host,
    Phrase,
    Preview,
    Result,
    Risk,
    Slot,
    Switch,
    ToolError,
    tool,
)

_READ_OUT = 4
_SUBJECT_WORDS = 8
_SECONDS = 60  # a search of a large mailbox, and then its thread
_HURRIED = "I ran out of time to search, so there may be a newer one. "

Text = Annotated[str, Field(max_length=200)]
When = Annotated[Text, Field(description='such as "yesterday" or "since Friday"')]
Body = Annotated[str, Field(pattern=r"\S", max_length=5_000)]
Position = Annotated[int, Field(ge=-1, le=_READ_OUT, description="as listed; -1 is the latest")]

SEND_MAIL = Switch(
    "send_mail",
    "Sending mail",
    "Each message is read back, and waits for your yes.",
    always_read_back=True,
    can_be_noted=True,
)

_LAST_READ = Topic[Letter]()  # which a reply answers
_ONLY_LISTED = Topic[bool]()  # mail was listed, and none read since
_READING = Topic[UnreadRest]()


class MailTools(Family):
    sections = (MailSettings,)
    switches = (SEND_MAIL,)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._finder = MailFinder(host)

    @property
    def service(self) -> str:
        return "your mail"

    def slots(self) -> Mapping[str, Slot]:
        def writer(phrase: Phrase) -> int | None:
            pronoun = phrase.words[0] in ("he", "she", "they")
            return -1 if pronoun and self.host.mentions.recall(_ONLY_LISTED) else None

        return mail_slots(self.host.frame, list(self.host.settings.of(MailSettings).contacts)) | {
            "mail_account": account_slot("mail", self.host),
            "mail_writer": Slot(writer, longest=1),
        }

    def checks(self) -> list[Check]:
        return account_checks("mail", self.host)

    @tool(Risk.READ, deadline=_SECONDS, access=Access(away=True, fresh=True))
    async def search(
        self,
        context: Context,
        sender: Text = "",
        about: Text = "",
        when: When = "",
        status: Status = "any",
        account: Text = "",
    ) -> Result:
        """Say what mail has come: new mail, or that from someone or about something."""
        who = self._finder.meant(sender, context)
        found, wanted = await self._finder.find(who, about, when, status, account)
        letters, noun = found.items, "unread message" if status == "unread" else "message"
        self.host.mentions.keep(_ONLY_LISTED, bool(letters), context)
        self.host.mentions.keep(_READING, UnreadRest(), context)
        if not letters:
            return Result(f"{found.caveat}I found no {noun}s{wanted}.", [])
        if len(letters) == 1:
            self.host.mentions.keep(_LAST_READ, letters[0], context)
        one_voice = sender and len({letter.sender for letter in letters}) == 1
        told = "; ".join(
            letter.subject[:70] + ("" if one_voice else f", from {str(letter.sender)[:30]}")
            for letter in letters[-_READ_OUT:]
        )
        count = ("at least " if found.cut else "") + say_count(len(letters), noun)
        lead = ". The latest are" if len(letters) > _READ_OUT else ""
        speech = f"{replace(found, cut=False).caveat}You have {count}{wanted}{lead}: {told}."
        return Result(speech, [letter.as_json() for letter in reversed(letters)][:40])

    @tool(
        Risk.READ, deadline=_SECONDS, access=Access(away=True, fresh=True), flow=Flow(gives="text")
    )
    async def read(
        self,
        context: Context,
        sender: Text = "",
        about: Text = "",
        when: When = "",
        status: Status = "any",
        position: Position = -1,
        account: Text = "",
    ) -> Result:
        """Read the latest matching message, with its thread. It stays unread."""
        who = self._finder.meant(sender, context)
        found, wanted = await self._finder.find(who, about, when, status, account)
        if not found.items:
            noun = "unread message" if status == "unread" else "message"
            raise ToolError(f"{found.caveat}I found no {noun}{wanted}.")
        listed = found.items[-_READ_OUT:]
        chosen = listed[index_of(position, listed)]
        thread = await mailbox_of(self._link(chosen.account)).thread(chosen)
        own = [
            each for each in thread.items if (each.id, each.thread) == (chosen.id, chosen.thread)
        ]
        if not own:
            raise ToolError("That message has just been moved or deleted.")
        self.host.mentions.keep(_LAST_READ, own[0], context)
        self.host.mentions.keep(_ONLY_LISTED, False, context)
        others = sorted({*thread.items} - {*own}, key=lambda each: each.received, reverse=True)
        told = await asyncio.to_thread(tell_thread, thread.items)
        text, history = self._say(own[0], told[own[0]]), told[own[0]].history
        lead, value = replace(found, cut=False).caveat, [text]
        if found.hurried:
            lead += _HURRIED
        if history:
            value += ["It quotes:", history]
        if others:
            count = say_count(len(others) + 1, "message")
            lead += f"The thread has {'more than ' if thread.cut else ''}{count}. "
            value.append("Elsewhere in the thread, the latest first:")
            value += [self._say(each, told[each]) for each in others]
        if thread.cut:
            value.append("Its older messages are left out.")
        reading = UnreadRest("\n\n".join(value), own[0].content.cut, history=history)
        self.host.mentions.keep(_READING, reading, context)
        can_go_on = (
            context.caller.profile is Profile.DESK or context.caller.conversation is not None
        )
        speech = reading.begin(lead + text) if can_go_on else lead + text
        return Result(speech, reading.whole, cut=reading.cut)

    @tool(Risk.READ, access=Access(away=True, converses=True, fresh=True), flow=Flow(gives="text"))
    async def more(self, context: Context, part: Literal["rest", "quoted"] = "rest") -> Result:
        """Go on reading the email that was just read, or read the earlier mail that it quotes."""
        reading = self.host.mentions.recall(_READING, context)
        if not reading or not reading.whole:
            raise ToolError("Have me read the message first.")
        return Result(reading.go_on(to_history=part == "quoted"), reading.whole, cut=reading.cut)

    def _say(self, letter: Letter, told: Telling) -> str:
        when = say_moment(letter.received, self.host.clock.now())
        return f"From {letter.sender}, {when}: {letter.subject}. {told.text}"

    def _link(self, account: str) -> Link:
        return links_named("mail", self.host, account)[0]

    def _read_back(self, verb: str, draft: Draft) -> Preview:
        link, to = self._link(draft.account), people.checked(draft.to)
        if link.account.kind == "imap" and not link.account.smtp:
            raise ToolError(f"I can't send from {link.spoken}: its settings name no SMTP server.")
        # The address comes first, since the name beside it is whatever its owner chose.
        who = f"{to.address} ({to.name})" if to.name else to.address
        about = (
            "" if draft.body.startswith(draft.subject) else f', with the subject "{draft.subject}"'
        )
        return Preview(f'{verb} {who}, from {link.spoken}{about}: "{draft.body}"', target=draft)

    async def _preview_send(
        self, to: str, body: str, subject: str = "", account: str = ""
    ) -> Preview:
        links_named("mail", self.host)
        person, usual = await self._finder.recipient(to)
        link = self._link(account or usual or self.host.settings.of(MailSettings).account)
        subject = " ".join(subject.split() or body.split()[:_SUBJECT_WORDS])[:200]
        return self._read_back("Send mail to", Draft(link.name, person, subject, body))

    @tool(
        Risk.OUTWARD,
        preview=_preview_send,
        deadline=_SECONDS,
        access=Access(switch=SEND_MAIL),
        flow=Flow(gives="text", takes={"body": "text"}),
    )
    async def send(
        self,
        to: Annotated[Text, Field(pattern=r"\S", description="one name or address")],
        body: Body,
        context: Context,
        subject: Text = "",
        account: Text = "",
    ) -> Result:
        """Send a new email to one person."""
        return await self._post(context.preview.target)

    async def _preview_reply(self, body: str) -> Preview:
        links_named("mail", self.host)
        if not (letter := self.host.mentions.recall(_LAST_READ)):
            raise ToolError("Have me read the message first, so that I know what to answer.")
        subject = (
            letter.subject if _topic(letter.subject) != letter.subject else f"Re: {letter.subject}"
        )
        draft = Draft(letter.account, letter.reply_to, subject, body, letter)
        return self._read_back("Reply to", draft)

    @tool(
        Risk.OUTWARD,
        preview=_preview_reply,
        deadline=_SECONDS,
        access=Access(switch=SEND_MAIL),
        flow=Flow(gives="text", takes={"body": "text"}),
    )
    async def reply(self, body: Body, context: Context) -> Result:
        """Send a reply to the sender of the email that was just read."""
        return await self._post(context.preview.target)

    async def _post(self, draft: Draft) -> Result:
        from harken._tools.mail.mime import compose

        link = self._link(draft.account)
        sender = link.account.address or link.account.user
        message = compose(draft, sender, self.host.clock.now())
        remark = await mailbox_of(link).send(message, draft.answers)
        heading = "" if draft.body.startswith(draft.subject) else f"{_topic(draft.subject)}: "
        return Result(f"Sent to {draft.to}.{remark}", heading + draft.body)


def _topic(subject: str) -> str:
    return re.sub(r"^(re: ?)+", "", subject, flags=re.IGNORECASE)
