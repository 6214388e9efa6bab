"""What other CalDAV servers do and Radicale does not, played by a server in front of it."""

import re
from hashlib import md5
from urllib.request import parse_http_list, parse_keqv_list

import pytest

from harken._connectors.webcal import feed_address
from harken._core.settings import Settings
from harken._core.settings.layout import Layout
from harken._tools.task.settings import TaskSettings
from tests.accounts.servers import PASSWORD
from tests.accounts.web import Web

real = pytest.mark.real

GYM = "SUMMARY:Gym DTSTART:20270309T180000 DURATION:PT1H"
FEED = """BEGIN:VCALENDAR
BEGIN:VEVENT
UID:1
SUMMARY:Algebra
DTSTART;TZID=America/Denver:20270303T150000
DURATION:PT1H
RRULE:FREQ=WEEKLY
END:VEVENT
BEGIN:VEVENT
UID:2
SUMMARY:Founders Day
DTSTART;VALUE=DATE:20270311
END:VEVENT
END:VCALENDAR
"""


class Front(Web):
    """Passes requests on to Radicale, and adds `listed` to the list of calendars."""

    def __init__(self, dav):
        super().__init__()
        self.dav, self.listed = dav, ""
        self.settings = dav.settings | {"url": self.url}

    def answer(self, asked):
        headers = {name: asked.headers.get(name, "0") for name in ("Depth", "Content-Type")}
        url = self.dav.settings["url"] + asked.path
        answer = self.dav.http.request(asked.method, url, content=asked.body, headers=headers)
        body = answer.text
        if (asked.method, headers["Depth"]) == ("PROPFIND", "1"):
            body = re.sub("(?=</multistatus>)", self.listed, body)
        return answer.status_code, body.encode()

    def list(self, path, properties):
        spaces = 'xmlns:c="urn:ietf:params:xml:ns:caldav" xmlns:cs="http://calendarserver.org/ns/"'
        self.listed += f"<response {spaces}><href>{path}</href>"
        self.listed += f"<propstat><prop>{properties}</prop></propstat></response>"


@pytest.fixture
def front(dav):
    dav.put("Personal", "a", "VEVENT", GYM)
    with Front(dav) as server:
        yield server


def demand_digest(asked):
    def digest(*parts):
        return md5(":".join(parts).encode(), usedforsecurity=False).hexdigest()

    scheme, _, rest = asked.headers.get("Authorization", "").partition(" ")
    if scheme == "Digest":
        given = parse_keqv_list(parse_http_list(rest))
        secret, request = (
            digest(given["username"], "dav", PASSWORD),
            digest(asked.method, asked.path),
        )
        if given["response"] == digest(secret, "n1", given["nc"], given["cnonce"], "auth", request):
            return None
    return 401, b"", {"WWW-Authenticate": 'Digest realm="dav",qop="auth",nonce="n1",opaque="o"'}


@real
async def test_a_server_that_wants_digest_is_read_and_written(owner, front, dav):
    front.fault = demand_digest
    chat = owner({"home": front})
    assert "Gym" in await chat.reply("what's on today")
    await chat.say("add a task to oil the gate", "tick off oil the gate", "yes")
    assert dav.text("Chores").count("STATUS:COMPLETED") == 1
    front.secret = {"password": "old"}
    assert "needs renewing" in await owner({"home": front}).reply("what's on today")


@real
@pytest.mark.parametrize(
    "page",
    [
        (200, b"<!doctype html><title>Welcome"),
        (200, b"<html/>"),
        (501, b""),
        (302, b"", {"Location": "/login"}),
    ],
)
async def test_the_well_known_address_is_tried_behind_any_front_page(owner, front, dav, page):
    pages = {
        "/": page,
        "/login": (200, b"Sign in"),
        "/.well-known/caldav": (301, b"", {"Location": f"/{dav.settings['user']}/"}),
    }
    front.fault = lambda asked: pages.get(asked.path)
    assert "Gym" in await owner({"home": front}).reply("what's on today")


@real
async def test_an_event_goes_to_the_default_calendar_which_is_named(owner, front, dav):
    dav.make("Family", "VEVENT")
    request = "put lunch with Sam in my calendar Friday at one"
    assert "to the Family calendar of the home account" in await owner({"home": front}).reply(
        request
    )
    default = f"<href>/{dav.settings['user']}/Personal</href>"
    front.list(
        "/inbox/", f"<c:schedule-default-calendar-URL>{default}</c:schedule-default-calendar-URL>"
    )
    chat = owner({"home": front})
    assert "to the Personal calendar of the home account" in await chat.reply(request)
    await chat.say("yes")
    assert ("lunch" in dav.text("Personal"), "lunch" in dav.text("Family")) == (True, False)


@real
async def test_a_subscribed_calendar_counts_and_gets_no_password(owner, front):
    kind = "<resourcetype><collection/><cs:subscribed/></resourcetype>"
    source = f"<cs:source><href>{front.url}/old.ics</href></cs:source>"
    front.list("/a-feed/", f"{kind}{source}<displayname>School</displayname>")
    pages = {"/old.ics": (301, b"", {"Location": "/new.ics"}), "/new.ics": (200, FEED.encode())}
    front.fault = lambda asked: pages.get(asked.path)
    chat = owner({"home": front})
    assert "you have Algebra" in await chat.reply("am I free tomorrow at three")
    assert (await chat.reply("am I free Thursday at three")).startswith("Yes")
    assert "Founders Day" in await chat.reply("what's on Thursday")
    assert await chat.statuses("put tea in my calendar Friday at four", "yes") == ["done"]
    assert {asked.token for asked in front.asked if asked.path in pages} == {""}

    for page in ((401, b""), (200, b"<html>")):
        pages["/new.ics"] = page
        reply = await owner({"home": front}).reply("am I free Saturday at three")
        assert ("the subscribed calendar School" in reply, "free" in reply) == (True, False)


@pytest.mark.parametrize("scheme", ["webcal", "webcals", "http", "https"])
def test_a_feed_on_another_server_is_fetched_by_https(scheme):
    address = feed_address("http://nas.example", f"{scheme}://school.example/a.ics?key=1")
    assert address == "https://school.example/a.ics?key=1"


@pytest.mark.parametrize(
    ("account", "tasks", "used"),
    [
        ({}, {}, False),
        ({"use": ["calendar", "tasks"]}, {}, True),
        ({}, {"account": "apple"}, True),
        ({"url": "https://noticloud.com"}, {}, True),
    ],
)
def test_icloud_holds_tasks_only_if_the_settings_say_so(account, tasks, used):
    apple = {"kind": "caldav", "url": "https://caldav.icloud.com", "user": "ana"} | account
    settings = Settings.model_validate({"accounts": {"apple": apple}, "tasks": tasks})
    settings = Layout([TaskSettings], []).checked(settings)
    assert bool(settings.accounts_for("tasks")) is used
    assert "apple" in settings.accounts_for("calendar")
