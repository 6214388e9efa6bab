"""Runs the jobs in the store, and tells the owner of them at a quiet moment."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from filelock import FileLock, Timeout

from harken._background.job_run import Halt, JobRun
from harken._core.errors import ToolError
from harken._core.events import Announced, JobChanged
from harken._core.priority import in_background
from harken._dialogue.conversation import Conversation
from harken._dialogue.meaning import Question
from harken._jobs.board import Board
from harken._jobs.jobs import Job, JobState, job_of
from harken._language.lists import say_count
from harken._language.time.saying import say_duration
from harken._toolkit.family import Host

log = logging.getLogger(__name__)

_POLL = 0.25  # seconds; another process may have added or cancelled a job
_LONGEST_NOTICE = 500  # characters
_AGAIN = 'Say "carry on with the job" to hear the question.'


class JobNotifier(Protocol):
    """How a job reaches the owner."""

    def is_quiet(self, *, to_ask: bool = False) -> bool: ...

    async def ask(self, lead: str, question: Question) -> None: ...


@dataclass
class _Work:
    task: asyncio.Task[None]
    since: float  # monotonic


class Runner:
    def __init__(
        self,
        host: Host,
        talk: Conversation,
        notifier: JobNotifier,
        aside: Callable[[], Conversation],
    ) -> None:
        """`talk` is the owner's conversation, and `aside` makes one for a job."""
        self._host = host
        self._talk = talk
        self._notifier = notifier
        self._aside = aside
        self._board = Board(host)
        self._lock = FileLock(host.paths.data / "jobs.lock")
        self._runs: dict[int, JobRun] = {}
        self._working: dict[int, _Work] = {}
        self._errands: set[asyncio.Task[None]] = set()
        self._seen: dict[int, JobChanged] = {}
        self._noticed: dict[int, str] = {}  # the last notification about each job
        self._halts = talk.halts

    async def run(self) -> None:
        try:
            while True:
                try:
                    await self.tick()
                except sqlite3.Error:
                    log.exception("cannot check the jobs")
                await self._host.clock.sleep(_POLL)
        finally:
            await self.close()

    async def close(self) -> None:
        """The jobs stay as they are in the store, for the next start."""
        for task in self._tasks():
            task.cancel()
        await self.settled()
        await self._talk.executor.drain()
        self._lock.release()

    async def settled(self) -> None:
        while tasks := [task for task in self._tasks() if not task.done()]:
            await asyncio.wait(tasks)

    async def tick(self) -> None:
        self._pass_on_stop()  # first, since it must not depend on the store
        if not self._has_the_jobs():
            return
        for job in self._board.active():  # first, so that none keeps its schedule from firing
            if overdue := self._overdue(job):
                self._board.move(job.id, JobState.FAILED, overdue)
        self._board.fire_due()
        self._tidy()
        for job in self._board.unsettled():
            if not job.state.active:
                await self._tell(job)
            elif job.id not in self._working and await self._may_go_on(job):
                self._start(job)
        self._tidy()

    def _pass_on_stop(self) -> None:
        if self._halts != self._talk.halts:
            self._halts = self._talk.halts
            for run in self._runs.values():
                run.talk.state.halt()

    def _has_the_jobs(self) -> bool:
        """One process at a time does. The lock ends with its process, however that ends."""
        if not self._lock.is_locked:
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                return False
            for job in self._board.active():  # a question ended with its process, so it is put anew
                self._board.mark_told(job.id, False)
        return True

    def _tidy(self) -> None:
        """Follows what has changed in the store, whoever changed it."""
        jobs = {job.id: job for job in self._board.unsettled()}
        active = {number for number, job in jobs.items() if job.state.active}
        for number, run in list(self._runs.items()):
            if number not in active:
                run.talk.state.halt()  # which ends a run of clicks
            if number not in jobs:
                del self._runs[number]
        for number, work in list(self._working.items()):
            if work.task.done():
                del self._working[number]
            elif number not in active:
                work.task.cancel()
        asked = self._talk.question
        if asked and asked.caller.step and job_of(asked.caller.step) not in active:
            self._talk.replace_question(None)
        self._emit_changes(jobs)

    def _emit_changes(self, jobs: Mapping[int, Job]) -> None:
        for number in sorted({*self._seen, *jobs}):
            job = jobs.get(number) or self._board.job(number)
            event = JobChanged(
                number, job.state if job else JobState.CANCELLED, job.step if job else 0
            )
            if self._seen.pop(number, None) != event:
                self._host.events.emit(event)
            if number in jobs:
                self._seen[number] = event
        self._noticed = {number: text for number, text in self._noticed.items() if number in jobs}

    def _overdue(self, job: Job) -> str:
        limits, clock = self._host.settings.jobs, self._host.clock
        work = self._working.get(job.id)
        if clock.now().timestamp() - job.began > (limit := limits.deadline_hours * 3600) or (
            work and clock.monotonic() - work.since > (limit := limits.work_minutes * 60)
        ):
            taken = say_count(self._board.progress(job)[0], "step")
            return f"I gave it up after {say_duration(limit)}, with {taken} taken."
        return ""

    async def _may_go_on(self, job: Job) -> bool:
        if job.state is not JobState.WAITING:
            return True
        if self._talk.working:  # the owner's answer may be taking the step just now
            return False
        with suppress(ToolError):  # its course will say what is wrong with the plan
            call = job.script.calls[job.step]
            if self._talk.executor.journal.of_step(job.key(job.step), call) is None:
                return not job.told and await self._may_ask()
        return True

    async def _may_ask(self) -> bool:
        quiet = self._notifier.is_quiet
        return quiet(to_ask=True) and not await self._locked() and quiet(to_ask=True)

    async def _locked(self) -> bool:
        return await asyncio.to_thread(self._host.desktop().locked)

    def _start(self, job: Job) -> None:
        if self._board.move(job.id, JobState.RUNNING):
            task = asyncio.create_task(self._work(job))
            self._working[job.id] = _Work(task, self._host.clock.monotonic())

    async def _work(self, job: Job) -> None:
        in_background.set(True)
        try:
            if job.id not in self._runs:
                self._runs[job.id] = JobRun(job, self._aside(), self._board)
            halt = await self._runs[job.id].go()
        except ToolError as error:
            halt = Halt(JobState.FAILED, str(error))
        except Exception:  # or it would be taken up again at every tick
            log.exception("job %d failed", job.id)
            halt = Halt(JobState.FAILED, "Something went wrong, and the details are in the log.")
        if halt.question:
            await self._ask(job, halt, halt.question)
        elif halt.state is not JobState.CANCELLED:  # it was told so, and that may be undone by now
            self._board.move(job.id, halt.state, halt.report)

    async def _ask(self, job: Job, halt: Halt, question: Question) -> None:
        """Unless it can be put right now, the question is dropped and made anew when it can."""
        if not await self._locked():
            self._notify(job, f"{halt.report} {_AGAIN}")
        now = await self._may_ask()
        if self._board.move(job.id, JobState.WAITING, halt.report, told=now) and now:
            await self._notifier.ask(f"About {job.title}:", question)
        else:
            self._talk.executor.decline(question.outcome)

    async def _tell(self, job: Job) -> None:
        run = self._runs.get(job.id)
        public = run and all(tool.access.while_locked for tool in run.tools)
        if not public and await self._locked():
            return
        text = _news(job)
        self._notify(job, text)
        aloud = job.state is not JobState.DONE or not run or run.is_news
        if aloud and not self._notifier.is_quiet():
            return
        self._board.mark_told(job.id)
        self._host.events.emit(Announced(text, aloud=aloud))
        if aloud and run and job.state is JobState.DONE:
            self._talk.remember(run.leaves(self._talk.recent, job.report))

    def _notify(self, job: Job, text: str) -> None:
        if self._host.settings.jobs.notify and self._noticed.get(job.id) != text:
            self._noticed[job.id] = text
            self._errand(self._show(text[:_LONGEST_NOTICE]))

    async def _show(self, text: str) -> None:
        try:
            await asyncio.to_thread(self._host.desktop().notify, "Harken", text)
        except ToolError as error:  # it is spoken and printed all the same
            log.info("no notification: %s", error)

    def _errand(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    def _tasks(self) -> list[asyncio.Task[None]]:
        return [*(work.task for work in self._working.values()), *self._errands]


def _news(job: Job) -> str:
    verdict = "I've done" if job.state is JobState.DONE else "I couldn't finish"
    late = f" It was due {say_duration(round(job.late / 60) * 60)} earlier." if job.late else ""
    return f"{verdict} {job.title}.{late} {job.report}".strip()
