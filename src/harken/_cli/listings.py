"""`harken tools` and `harken history`."""

import asyncio
from itertools import islice

from harken._app import App
from harken._cli.models import shelf_with_progress
from harken._cli.output import show, show_json
from harken._cli.running import connect
from harken._core.errors import HarkenError
from harken._core.plan import Entry
from harken._core.store import wipe
from harken._core.tool import Tool
from harken._dialogue.request import MAX_REQUEST
from harken._memory.book import LINGERING
from harken._understanding.shortlist import shortlist


def list_tools(query: str, *, as_json: bool) -> None:
    if len(query) > MAX_REQUEST:
        raise HarkenError(f"the request is longer than {MAX_REQUEST:,} characters")
    with shelf_with_progress() as model_cache:
        app = App.open(model_cache, dry_run=True)
        tools = asyncio.run(_listed(query, app))
    for tool in tools:
        if as_json:
            fields = ("name", "description", "risk", "source", "parameters")
            show_json({field: getattr(tool, field) for field in fields})
        else:
            off = " (off)" if app.policy.ban(tool) else ""
            said = " ".join(tool.description.split())  # a server's may run over many lines
            show(f"{tool.name:<24} {tool.risk:<12} {said}{off}")


async def _listed(query: str, app: App) -> list[Tool]:
    try:
        await connect(app)
        tools = list(app.catalog)
        return await shortlist(query, app.router, tools) if query else tools
    finally:
        await app.hub.close()


def list_history(limit: int, *, as_json: bool) -> None:
    for entry in reversed(list(islice(App.open().journal.entries(), limit))):
        if as_json:
            show_json(_as_json(entry))
        else:
            marks = ", undone" if entry.undone else ""
            if entry.review:
                marks += ", to review"
            show(f"{entry.at:%Y-%m-%d %H:%M:%S}  {entry.who}: {entry.heard}")
            show(f"    {entry.call.tool} {dict(entry.call.args)}: {entry.status}{marks}")
            show(f"    {' '.join(entry.speech.split())}")


def purge_history() -> None:
    app = App.open()
    show(f"Deleted the journal ({app.purge(everything=True)} calls).")
    if not wipe(app.host.store):
        raise HarkenError(LINGERING)


def _as_json(entry: Entry) -> dict[str, object]:
    return {
        "at": entry.at.isoformat(timespec="seconds"),
        "who": entry.who,
        "heard": entry.heard,
        "tool": entry.call.tool,
        "args": entry.call.args,
        "risk": entry.risk,
        "status": entry.status,
        "reply": entry.speech,
        "undone": entry.undone,
        "review": entry.review,
    }
