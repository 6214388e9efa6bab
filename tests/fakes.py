"""Stand-ins for time and for tools, and a way to type at the real thing."""

import asyncio
from dataclasses import fields, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from harken._app import App
from harken._app.families import built_in
from harken._core.call import Risk
from harken._core.events import Events
from harken._core.settings import Settings
from harken._core.settings.layout import Layout
from harken._core.tool import Result, Tool
from harken._core.traits import Access, Flow, Phrasing, Sentence, Stopping
from harken._dialogue.report import Reporter
from harken._dialogue.request import Request
from harken._dialogue.turn import Turn
from harken._tools.timer.book import Book

DENVER = ZoneInfo("America/Denver")


class FakeClock:
    """Starts on Tuesday 2027-03-09 at 10:00 in Denver, five days before the clocks go forward."""

    def __init__(self):
        self.time = datetime(2027, 3, 9, 10, tzinfo=DENVER)
        self.elapsed = 0.0

    def now(self):
        return self.time

    def monotonic(self):
        return self.elapsed

    def advance(self, seconds):
        self.time = (self.time.astimezone(UTC) + timedelta(seconds=seconds)).astimezone(DENVER)
        self.elapsed += seconds

    async def sleep(self, seconds):
        self.advance(seconds)
        await asyncio.sleep(0)


LAYOUT = Layout(
    [each for kind in built_in() for each in kind.sections],
    [each for kind in built_in() for each in kind.switches],
)


def grouped(**traits):
    """Puts each trait that belongs to one of a tool's groups into that group."""
    for name, group in {
        "phrasing": Phrasing,
        "flow": Flow,
        "access": Access,
        "stopping": Stopping,
    }.items():
        own = {each.name for each in fields(group)} & traits.keys()
        traits[name] = group(**{key: traits.pop(key) for key in own})
    return traits


class Recorder:
    """A tool that only notes its calls."""

    def __init__(
        self, name, risk, required=(), *, optional=(), sentences=(), result=None, **traits
    ):
        self.calls = []
        self.result = result or Result("Done.")
        schema = {
            "type": "object",
            "properties": {key: {"type": "string"} for key in (*required, *optional)},
            "required": list(required),
            "additionalProperties": False,
        }
        sentences = [Sentence(template) for template in sentences]
        self.tool = Tool(
            name, name, schema, risk, self._run, **grouped(sentences=sentences, **traits)
        )

    async def _run(self, args, context):
        self.calls.append(dict(args))
        return await self.result(context) if callable(self.result) else self.result


def discovered(name, description, risk, properties, required=(), **traits):
    """A tool as a connection gives it: a description and a schema, with no sentences."""
    recorder = Recorder(name, risk, source="connection", **traits)
    schema = {"type": "object", "properties": properties, "required": list(required)}
    recorder.tool = replace(recorder.tool, description=description, parameters=schema)
    return recorder


def mailer(**traits):
    sentences = ["wire {text:to} saying {text:body}"]
    return Recorder("letter_send", Risk.OUTWARD, ("to", "body"), sentences=sentences, **traits)


class Chat:
    """Typed turns through the real grammar, conversation and executor."""

    def __init__(self, host, *recorders, dry_run=False, models=None, **settings):
        settings, events = Settings.model_validate(settings), Events(host.clock)
        host = replace(host, settings=settings, events=events, models=models or host.models)
        self.clock = host.clock
        tools = [recorder.tool for recorder in recorders]
        self.app = App(host, tools=tools, dry_run=dry_run)
        self.talk = self.app.conversation()
        self.turns, self.events = [], []
        host.events.subscribe(Reporter(self.turns.append))
        host.events.subscribe(lambda at, event: self.events.append(event))

    async def say(self, *texts):
        """The last turn."""
        for text in texts:
            await Turn(self.talk).finish(Request.typed(text, self.clock.monotonic()))
        return self.turns[-1]

    async def reply(self, *texts):
        return (await self.say(*texts))["reply"]

    async def statuses(self, *texts):
        return [call["status"] for call in (await self.say(*texts))["calls"]]

    async def calls(self, *texts):
        return [(call["tool"], call["args"]) for call in (await self.say(*texts))["calls"]]

    def timers(self):
        return Book(self.app.host.store, self.app.host.clock).all("running", "paused", "ringing")
