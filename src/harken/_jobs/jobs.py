"""What a job is, how its state may change, and how its plan is stored. No I/O."""

import json
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from harken._core.call import Call
from harken._core.errors import ToolError
from harken._core.script import Script

MOST_STEPS = 40
PLAN_VERSION = 1
WHO = "job"  # as the journal names the caller of its steps


class JobState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    WAITING = "waiting"  # for the owner
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"

    @property
    def active(self) -> bool:
        return self in (JobState.QUEUED, JobState.RUNNING, JobState.WAITING)

    def may_become(self, other: "JobState") -> bool:
        """An end is final, and only a job that is running can finish or come to wait."""
        if other in (JobState.DONE, JobState.WAITING):
            return self is JobState.RUNNING
        return self.active and other is not JobState.QUEUED


@dataclass(frozen=True)
class Job:
    id: int
    request: str
    plan: str
    state: JobState
    step: int  # how many steps are behind it
    steps: int
    report: str  # what it waits for, or how it ended
    told: bool  # the owner has heard the report
    began: float  # seconds since the epoch
    late: float  # seconds by which its schedule was missed
    schedule: int | None

    @property
    def title(self) -> str:
        return title_of(self.request)

    @property
    def script(self) -> Script:
        """Raises `ToolError` for a plan that this Harken cannot read."""
        try:
            plan = json.loads(self.plan)
            if plan["version"] == PLAN_VERSION:
                steps = plan["steps"]
                return Script(
                    tuple(Call(step["tool"], step["args"]) for step in steps),
                    tuple(step["said"] for step in steps),
                    frozenset(at for at, step in enumerate(steps) if step["shaped"]),
                    plan["modelled"],
                    plan["open_ended"],
                )
        except (ValueError, LookupError, TypeError) as error:
            raise ToolError("Its plan is damaged.") from error
        raise ToolError("Its plan was written by a newer Harken.")

    @property
    def resumable(self) -> bool:
        """Whether its plan holds all that is left. A planner's next steps are in no plan."""
        try:
            return not self.script.open_ended
        except ToolError:
            return False

    def as_json(self, now: datetime) -> dict[str, object]:
        return {
            "id": str(self.id),
            "request": self.request,
            "state": self.state,
            "began": datetime.fromtimestamp(self.began, now.tzinfo).isoformat(timespec="seconds"),
            "step": self.step,
            "steps": self.steps,
            "report": self.report,
        }

    def key(self, at: int) -> str:
        """How the journal knows one of its steps."""
        return f"{self.id}.{at + 1}"


def job_of(key: str) -> int:
    return int(key.partition(".")[0])


def stored(script: Script) -> str:
    if len(script.calls) > MOST_STEPS:
        raise ToolError(f"That's too much for one job. I take {MOST_STEPS} steps at most.")
    steps = [
        {"said": said, "tool": call.tool, "args": dict(call.args), "shaped": at in script.tainted}
        for at, (call, said) in enumerate(zip(script.calls, script.clauses, strict=True))
    ]
    kind = {"modelled": script.model_chosen, "open_ended": script.open_ended}
    return json.dumps({"version": PLAN_VERSION, **kind, "steps": steps})


def title_of(request: str) -> str:
    said = request.rstrip(".?! ").split()
    more = "..." if len(said) > 12 else ""
    return f'"{" ".join(said[:12])}{more}"'
