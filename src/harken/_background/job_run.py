"""One job's steps. Before each, the journal is asked whether it has been taken already."""

from dataclasses import dataclass, replace

from harken._core.call import Risk
from harken._core.caller import Caller
from harken._core.errors import ToolError
from harken._core.plan import Omission, Outcome, Plan, Route, Status
from harken._core.tool import Tool
from harken._dialogue.conversation import Conversation
from harken._dialogue.meaning import Meaning, Question
from harken._dialogue.remembering import remember
from harken._dialogue.request import Request
from harken._dialogue.steps import Steps
from harken._dialogue.telling import tell
from harken._jobs.board import Board
from harken._jobs.jobs import WHO, Job, JobState
from harken._routines.compiler import script_of, with_script
from harken._understanding.follow_ups import Exchange, Recent
from harken._understanding.intent import Intent, Loop

_NOT_AGAIN = "I won't try it again, so check whether it happened."
_PLANNER_LOST = "I was restarted while planning it, so I can't tell what was left."
_LOCKED = "I can't go on while the screen is locked."


@dataclass(frozen=True)
class Halt:
    """Where a stretch of work came to rest."""

    state: JobState
    report: str
    question: Question | None = None


class JobRun:
    def __init__(self, job: Job, talk: Conversation, board: Board) -> None:
        """`talk` is a conversation of the job's own. Raises `ToolError` for an unreadable plan."""
        self.talk = talk
        self._job = job
        self._board = board
        self._script = job.script
        self._outcomes: list[Outcome] = []
        self._sources: dict[int, list[str]] = {}
        self._loop: Loop | None = None

    @property
    def tools(self) -> list[Tool]:
        return [tool for call in self._script.calls if (tool := self.talk.tool(call))]

    @property
    def is_news(self) -> bool:
        """A scheduled change that came on time shows for itself, and needs no words."""
        reads = any(tool.risk is Risk.READ for tool in self.tools)
        return self._job.schedule is None or bool(self._job.late) or reads

    async def go(self) -> Halt:
        """To the end, or until it needs the owner. After a wait, it is called again."""
        try:
            while await self._has_next():
                at = len(self._outcomes)
                if not self._board.advance(self._job.id, max(at, self._job.step), self._script):
                    return Halt(JobState.CANCELLED, "")
                if halt := await self._take(at):
                    return halt
        except ToolError as error:
            return Halt(JobState.FAILED, self._told(trouble=str(error)))
        self._board.advance(self._job.id, len(self._outcomes), self._script)
        return Halt(JobState.DONE, self._told())

    def leaves(self, before: Recent, report: str) -> Recent:
        """So that "save it" can follow the result."""
        exchange = Exchange(self._job.request, report, untrusted=True)
        tainted = self._script.tainted
        return remember(before, exchange, self._intent(), self._outcomes, tainted, self.talk.tool)

    async def _take(self, at: int) -> Halt | None:
        outcome = self._recalled(at)
        if outcome is None:
            if self.talk.executor.is_locked_out(self._script.calls[at], self._caller(at)):
                return Halt(JobState.WAITING, _LOCKED)
            steps = self._steps(until=at + 1)
            await steps.take(None)
            outcome = steps.outcomes[at]
            self._sources |= steps.sources
            self._script = replace(self._script, tainted=frozenset(steps.tainted))
            if _is_near_miss(outcome):
                raise ToolError(f'I found no "{outcome.call.args[outcome.wanted]}", so I stopped.')
            if outcome.status in (Status.AWAITING, Status.INCOMPLETE):
                return self._asking(at, outcome, steps)
        self._outcomes.append(outcome)
        if outcome.status is Status.DONE:
            return None
        if outcome.status is Status.UNKNOWN:
            return Halt(JobState.FAILED, f"{self._told()} {_NOT_AGAIN}")
        return Halt(JobState.FAILED, self._told())

    def _recalled(self, at: int) -> Outcome | None:
        call = self._script.calls[at]
        outcome = self.talk.executor.journal.of_step(self._job.key(at), call)
        if outcome is None and at < self._job.step:  # it was taken, and the owner had it forgotten
            return Outcome(call, Status.DONE, "", untrusted=True, omission=Omission.CUT)
        return outcome

    def _asking(self, at: int, outcome: Outcome, steps: Steps) -> Halt:
        """The answer takes this one step in the owner's own turn, and the journal then has it."""
        tool, now = self.talk.tool(outcome.call), self.talk.clock.now().timestamp()
        assert tool
        question = Question(outcome, tool, self._caller(at), steps.remaining, now)
        need = "your confirmation" if outcome.status is Status.AWAITING else "a detail from you"
        return Halt(JobState.WAITING, f'I need {need} for "{steps.name_of(at)}".', question)

    async def _has_next(self) -> bool:
        if (job := self._board.job(self._job.id)) and job.plan:  # a rename may have reached it
            self._script = replace(job.script, tainted=self._script.tainted)
        if self._script.open_ended and len(self._outcomes) == len(self._script.calls):
            await self._plan_on()
        return len(self._outcomes) < len(self._script.calls)

    async def _plan_on(self) -> None:
        if self._loop is None:
            if self._script.calls:  # its train of thought ended with the process
                raise ToolError(_PLANNER_LOST)
            intent = await self.talk.cascade.interpret(self._job.request, Recent())
            self._loop = intent.loop
            if not (self._loop or intent.plan.calls):
                raise ToolError(intent.remark or "I found no steps to take.")
            if not self._loop:
                self._script = self.talk.compiler.unfolded(script_of(intent))
                return
        script, calls = self._script, tuple(await self._loop.next(self._outcomes))
        fresh = range(len(script.calls), len(script.calls) + len(calls))
        self._script = replace(
            script,
            calls=script.calls + calls,
            clauses=script.clauses + tuple(call.tool.replace("_", " ") for call in calls),
            tainted=script.tainted.union(fresh if self._loop.tainted else ()),
            model_chosen=True,
        )

    def _told(self, trouble: str = "") -> str:
        steps = self._steps()
        steps.sources, steps.trouble = self._sources, trouble
        for at, outcome in enumerate(steps.outcomes):  # "Running it" is stale by now
            if (
                (tool := self.talk.tool(outcome.call))
                and tool.storing.unfolds
                and outcome.status is Status.DONE
            ):
                steps.outcomes[at] = replace(outcome, speech="")
        return " ".join(tell(steps, 0, self._loop, self.talk.tool).split())

    def _intent(self, until: int | None = None) -> Intent:
        script = self._script
        script = replace(script, calls=script.calls[:until], clauses=script.clauses[:until])
        return with_script(Intent(Plan(Route.PLAN), done=tuple(self._outcomes)), script)

    def _steps(self, until: int | None = None) -> Steps:
        request = Request.typed(self._job.request, self.talk.clock.monotonic())
        caller = self._caller(len(self._outcomes))
        return Steps(self.talk, Meaning(self._intent(until)), request, caller)

    def _caller(self, at: int) -> Caller:
        caller = self.talk.caller(WHO, f"job-{self._job.id}", self._job.request)
        return replace(caller, step=self._job.key(at), stored=self._job.schedule is not None)


def _is_near_miss(outcome: Outcome) -> bool:
    """Whether the step named something that is gone, and its tool offers a similar one."""
    offers_one = outcome.status is Status.INCOMPLETE and len(outcome.options) == 1
    return offers_one and outcome.wanted in outcome.call.args
