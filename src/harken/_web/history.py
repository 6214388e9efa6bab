"""Past turns. Their words are the journal's, and only their times are kept here."""

import json
from collections.abc import Mapping
from typing import Any

from harken._app import App
from harken._core.call import Call
from harken._core.caller import Profile
from harken._core.plan import Entry, Status
from harken._core.redaction import redact_json
from harken._core.store import trying

PAGE = 40  # turns
_UNDO_SECONDS = 3600  # as for a spoken "undo"
_LONGEST_VALUE = 300  # characters

_LATEST = """
    SELECT turn, max(at) AS at FROM (
        SELECT * FROM (SELECT turn, at FROM journal WHERE {0} ORDER BY at DESC LIMIT :rows)
        UNION ALL
        SELECT * FROM (SELECT turn, at FROM timings WHERE {0} ORDER BY at DESC LIMIT :rows)
    ) GROUP BY turn ORDER BY at DESC LIMIT :turns
""".format("at < :before AND :who IN ('', who)")


class History:
    def __init__(self, app: App) -> None:
        self._app = app
        self._store = app.host.store

    def record(self, turn: str, who: str, route: str, ms: Mapping[str, int]) -> None:
        row = (turn, self._now(), who, route, json.dumps(dict(ms)))
        with trying(), self._store.briefly():
            self._store.execute("INSERT OR REPLACE INTO timings VALUES (?, ?, ?, ?, ?)", row)

    def turns(self, who: str, before: float) -> list[dict[str, Any]]:
        """Newest first. `who` is a device, which has only its own, or empty for everybody's."""
        asked = {"who": who, "before": before, "turns": PAGE, "rows": PAGE * 20}
        return [self._turn(*row) for row in self._store.execute(_LATEST, asked).fetchall()]

    def entries(self, turn: str) -> list[Entry]:
        """In the order of their calls."""
        return [entry for entry in self._app.journal.of_turn(turn)[::-1] if not entry.retracted]

    def undone(self, who: str) -> list[int]:
        """The entries whose buttons an open page may still show."""
        query = "SELECT id FROM journal WHERE at >= ? AND undone AND ? IN ('', who)"
        return [row[0] for row in self._store.execute(query, (self._now() - _UNDO_SECONDS, who))]

    def step(self, entry: Entry) -> dict[str, Any]:
        step = step_of(entry.call, "undone" if entry.undone else entry.status)
        return step | {"entry": entry.id, "undoable": self.is_undoable(entry)}

    def is_undoable(self, entry: Entry) -> bool:
        tool = self._app.catalog.find(entry.call.tool, Profile.DESK)
        stands = entry.status is Status.DONE and entry.undo is not None and not entry.undone
        recent = self._now() - entry.at.timestamp() <= _UNDO_SECONDS
        return stands and recent and bool(tool and tool.undo)

    def _turn(self, turn: str, at: float) -> dict[str, Any]:
        entries = self.entries(turn)
        timed = self._store.execute("SELECT * FROM timings WHERE turn = ?", (turn,)).fetchone()
        return {
            "id": turn,
            "at": at,
            "who": entries[0].who if entries else timed["who"] if timed else "",
            "heard": entries[0].heard if entries else "",
            "route": timed["route"] if timed else "",
            "steps": [self.step(entry) for entry in entries],
            "reply": " ".join(dict.fromkeys(entry.speech for entry in entries)),
            "ms": json.loads(timed["stages"]) if timed else None,
            "over": True,
        }

    def _now(self) -> float:
        return self._app.host.clock.now().timestamp()


def step_of(call: Call, status: str) -> dict[str, Any]:
    args = {name: _brief(value) for name, value in redact_json(dict(call.args)).items()}
    return {"tool": call.tool, "args": args, "status": status}


def _brief(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    return text[:_LONGEST_VALUE] + ("…" if len(text) > _LONGEST_VALUE else "")
