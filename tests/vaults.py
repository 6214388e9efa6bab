"""A vault on disk, and an owner who asks about it."""

from dataclasses import replace
from functools import cached_property

from harken._app import App
from harken._core.call import Call
from harken._core.caller import Caller, Profile
from harken._core.events import Events
from harken._core.model import Models
from harken._core.settings import Settings
from harken._dialogue.report import Reporter
from harken._dialogue.request import Request
from harken._dialogue.turn import Turn
from tests.model_stand_ins import Scripted, no_embedder, real_embedder

OWNER = Caller("voice", "turn", heard="the words that were said")
CLIENT = Caller("mcp", "turn", profile=Profile.AWAY, can_confirm=False)

HOUSE = {
    "Human/House/Reverse osmosis.md": (
        "---\nbought: 2026-05-02\n---\nIt purifies the drinking water at the kitchen tap.\n"
        "We went for the Aquafine RX-50 in the end, and Priya Raman fitted it for 180 dollars.\n"
    ),
    "Human/House/Boiler.md": "Model: Heatwell 30i\nServiced every October by Tom.\n",
    "Human/People/Noor.md": (
        "She likes strong coffee.\n\nNoor flies to Porto in May and lands on the twenty-first.\n"
    ),
    "Human/Papers.md": "My passport expires 14 June 2029.\nThe wifi password is tulip-garden.\n",
    "Human/Sourdough.md": "Feed the starter with rye flour, and bake at 230 degrees.\n",
}


def make_vault(folder, notes):
    folder.mkdir(exist_ok=True)
    for name, content in notes.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class Owner:
    """The grammar is slow to build, so that waits for the first sentence."""

    def __init__(self, host, vault=None, *, model=None, planner=None, embeds=False, **settings):
        models = Models(real_embedder if embeds else no_embedder, model or Scripted(), planner)
        if vault:
            settings["notes"] = {"vault": str(vault), **settings.get("notes", {})}
        chosen, events = Settings.model_validate(settings), Events(host.clock)
        self.app = App(replace(host, settings=chosen, models=models, events=events))
        self.turns = []
        events.subscribe(Reporter(self.turns.append))

    @cached_property
    def talk(self):
        return self.app.conversation()

    async def say(self, *texts):
        """The last reply."""
        for text in texts:
            await Turn(self.talk).finish(Request.typed(text, self.app.host.clock.monotonic()))
        return self.turns[-1]["reply"]

    @property
    def calls(self):
        return [(call["tool"], call["status"]) for call in self.turns[-1]["calls"]]

    async def run(self, tool, caller=OWNER, **args):
        return await self.app.executor.run(Call(tool, args), caller)

    async def finds(self, query):
        found = (await self.run("note_search", query=query)).value["found"]
        return [each["note"] for each in found]
