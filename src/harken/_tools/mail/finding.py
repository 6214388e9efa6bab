"""Finding the mail and the people that the owner's words mean, across all accounts."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from harken._connectors.link import Link
from harken._connectors.several import Listing, from_each
from harken._core.caller import Profile
from harken._core.errors import which_of
from harken._language.tokens import word_set
from harken._toolkit.accounts import links_named
from harken._toolkit.times import span_in
from harken._tools.mail import people
from harken._tools.mail.letters import Letter, Mailbox, MailQuery, Person
from harken._tools.mail.matching import has_name
from harken._tools.mail.settings import MailSettings
from harken.plugin import AmbiguousError, Context, Host, ToolError

_AROUND_A_TIME = 3600  # seconds, for "the mail at three"
_MOST_WORDS = 8
_PADDING = word_set("the my a an our from about regarding of for with")  # need not be in the mail

Status = Literal["any", "unread"]


class MailFinder:
    def __init__(self, host: Host) -> None:
        self._host = host

    @property
    def _contacts(self) -> Mapping[str, str]:
        return self._host.settings.of(MailSettings).contacts

    def meant(self, said: str, context: Context) -> str:
        """The name as the owner has taught it, which a remote caller is not to learn."""
        if not said or context.caller.profile is not Profile.DESK:
            return said
        return people.as_taught(said, self._contacts, self._host.store)

    async def _contact(self, said: str, argument: str) -> Person | None:
        """Namesakes are offered with the account that each writes to, as in "the work one"."""
        try:
            return people.contact(said, self._contacts, argument)
        except AmbiguousError as error:
            homes = {name: await self._account_of(self._contacts[name]) for name in error.options}
            if len({*homes.values()}) < 2:
                raise
            options = [f"{name} ({home})" if home else name for name, home in homes.items()]
            raise which_of(options, argument) from error

    async def _account_of(self, address: str) -> str:
        """Empty unless all of their mail is in one."""
        links = links_named("mail", self._host)
        searches = (mailbox_of(link).search(MailQuery(address)) for link in links)
        found = (await from_each(searches)).items if len(links) > 1 else []
        accounts = {letter.account for letter in found}
        return accounts.pop() if len(accounts) == 1 else ""

    async def find(
        self, sender: str, about: str, when: str, status: Status, account: str
    ) -> tuple[Listing[Letter], str]:
        """The letters, oldest first, and the search in words."""
        settings = self._host.settings
        sender, offered = people.as_offered(sender, settings.accounts)
        links = links_named("mail", self._host, account or offered)
        span = span_in(when, self._host.frame(past=True), "when", _AROUND_A_TIME) if when else None
        known = await self._contact(sender, "sender") if sender else None
        name = known.address if known else " ".join(_terms(sender))
        query = MailQuery(name, _terms(about), unread=status == "unread")
        query = replace(query, since=span.start, before=span.end) if span else query
        found = await from_each(mailbox_of(link).search(query) for link in links)
        found.items.sort(key=lambda letter: (letter.received, letter.account, letter.id))
        found.items = people.one_sender(name, found.items, "sender") if name else found.items
        if not found.items:
            found.insist()
            if sender and not known:
                self._offer_near_contact(sender)
        told = [sender and f"from {sender}", about and f"about {about}", span and span.said]
        return found, "".join(f" {part}" for part in told if part)

    def _offer_near_contact(self, sender: str) -> None:
        """The name may have been misheard, but a near one is never taken for it unasked."""
        if near := people.near_contacts(sender, self._contacts):
            offer = which_of(near, "sender")
            question = f"I found no such message from {sender}. {offer}"
            raise AmbiguousError(question, "sender", offer.options)

    async def recipient(self, said: str) -> tuple[Person, str]:
        """A contact, or somebody who has written, with the account that they wrote to."""
        said = people.as_taught(said, self._contacts, self._host.store)
        name, account = people.as_offered(said, self._host.settings.accounts)
        if known := await self._contact(name, "to"):
            return known, account
        links = links_named("mail", self._host, account)
        found = await from_each(mailbox_of(link).search(MailQuery(name)) for link in links)
        found.insist()  # a namesake may be in the account that is missing
        named = [each for each in found.items if has_name(each.sender.name, name)]
        named = people.one_sender(name, named, "to")
        latest = {each.sender.address.lower(): each for each in named}
        if len(latest) > 1:
            raise which_of(sorted(latest), "to", untrusted=True)
        if not latest and (near := people.near_contacts(name, self._contacts)):
            if len(near) > 1:
                raise which_of(near, "to")
            return Person(near[0], self._contacts[near[0]]), account  # the read-back names them
        if not latest:
            raise AmbiguousError(f"I have no address for {name}. What is it?", "to")
        return named[-1].sender, named[-1].account


def mailbox_of(link: Link) -> Mailbox:
    if link.account.kind == "google":
        from harken._tools.mail.gmail import Gmail

        return Gmail(link)
    from harken._tools.mail.imap import Imap

    return Imap(link)


def _terms(text: str) -> tuple[str, ...]:
    terms = tuple(word for word in text.split() if word.lower() not in _PADDING)
    if len(terms) > _MOST_WORDS:
        raise ToolError(f"That's too much to search for. Give me {_MOST_WORDS} words at most.")
    return terms or tuple(text.split()[:1])
