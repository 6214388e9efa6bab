"""A process that runs jobs until it is killed. Its tools leave their marks in a folder."""

import asyncio
import sys
from pathlib import Path

from harken._app import App
from harken._background.runner import Runner
from harken._core.call import Risk
from harken._core.tool import Result
from harken._dialogue.request import Request
from harken._dialogue.turn import Turn
from tests.fakes import Recorder

folder = Path(sys.argv[1])


def marking(name, risk, sentence, *, held=False, **traits):
    async def result(context):
        with (folder / "marks").open("a") as marks:
            print(name, *recorder.calls[-1].values(), file=marks)
        if held and not (folder / "released").exists():
            await asyncio.Future()
        return Result("Done.", "a code")

    required = ("x",) * ("{" in sentence)
    recorder = Recorder(name, risk, required, sentences=[sentence], result=result, **traits)
    return recorder.tool


class Nobody:
    def is_quiet(self, *, to_ask=False):
        return False


async def main():
    tools = [
        marking("code_draw", Risk.CHANGE, "draw a code", gives="code"),
        marking("code_post", Risk.CHANGE, "hand in {earlier:x}", takes={"x": "code"}),
        marking("shelf_scan", Risk.READ, "scan the shelf", held=True),
        marking("shelf_dust", Risk.CHANGE, "dust the shelf", held=True),
    ]
    app = App(App.open().host, tools=tools)
    talk = app.conversation(hands_off=True)
    runner = Runner(app.host, talk, Nobody(), app.job_conversation)
    for text in sys.argv[2:]:
        await Turn(talk).finish(Request.typed(text, 0))
    await runner.run()


asyncio.run(main())
