"""Tasks and lists: on this computer, in Todoist and over CalDAV."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Annotated

from pydantic import Field

from harken._connectors.link import Link
from harken._connectors.several import Listing, from_each
from harken._core.call import Args
from harken._core.errors import HarkenError, UncertainError
from harken._core.traits import Storing
from harken._language.lists import say_count, say_list
from harken._language.time.saying import say_day
from harken._language.tokens import words
from harken._toolkit.accounts import account_checks, links_of
from harken._toolkit.mentions import Topic
from harken._toolkit.times import time_in
from harken._tools.task.choosing import chosen, is_only_part, items_of, mentions
from harken._tools.task.due import Due, read_dues
from harken._tools.task.local import Local, Row
from harken._tools.task.settings import TaskSettings
from harken._tools.task.slots import OVERDUE, task_slots
from harken._tools.task.tasks import (
    PLAIN,
    NoSuchListError,
    Task,
    TaskStore,
    holds_goods,
    list_key,
    say_list_name,
)
from harken._tools.task.telling import say_each, say_how_many, say_tasks, say_unkept
from harken.plugin import (
    Access,
    AmbiguousError,
    Check,
    Context,
    Family,
    Flow,
    Host,
    Preview,
    Result,
    Risk,
    Slot,
    Switch,
    ToolError,
    tool,
)

MOST_AT_ONCE = 20
_LISTED = 60

Content = Annotated[str, Field(pattern=r"\S", max_length=500)]
Which = Annotated[Content, Field(description='words from the task, or "the rest"')]
When = Annotated[str, Field(max_length=150, description='such as "Friday" or "every 6 months"')]
Period = Annotated[str, Field(max_length=150, description='such as "today" or "overdue"')]
Priority = Annotated[int, Field(ge=1, le=4, description="1 is the most urgent")]
Name = Annotated[str, Field(max_length=120, description='such as "shopping"')]
Changes = list[tuple[Task, Task]]
Added = list[list[str]]  # the account and id of each

CHANGE_TASKS = Switch(
    "change_tasks",
    "Changing or completing tasks",
    "Lets Harken change and complete tasks, as well as add them.",
)

_TOLD = Topic[Sequence[Task]]()  # the tasks that were read out or added


class TaskTools(Family):
    sections = (TaskSettings,)
    switches = (CHANGE_TASKS,)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._local = Local(host.store, host.clock)

    @cached_property
    def _keepers(self) -> dict[str, TaskStore]:
        links = links_of("tasks", self.host)
        return {"": self._local} | {link.name: _keeper(link) for link in links}

    @property
    def _home(self) -> str:
        """The account that new tasks go to."""
        settings = self.host.settings
        name = settings.of(TaskSettings).account or next(iter(settings.accounts_for("tasks")), "")
        return "" if name == "local" else name

    @property
    def service(self) -> str:
        return "your task list" if self.host.settings.accounts_for("tasks") else ""

    def limits(self) -> list[str]:
        where = f"the account {self._home}" if self._home else "this computer"
        return [f"New tasks go to {where}."]

    def checks(self) -> list[Check]:
        return account_checks("tasks", self.host)

    def slots(self) -> Mapping[str, Slot]:
        return task_slots(self.host.frame, lambda: self.host.mentions.recall(_TOLD))

    def _draft(self, content: str, due: str, priority: int, name: str) -> list[Task]:
        items = items_of(content) if holds_goods(name) else [" ".join(content.split())]
        dues: Sequence[Due | None] = self._dues(due) or [None]
        if len(items) * len(dues) > MOST_AT_ONCE:
            raise ToolError(f"That's too many at once. I can add {MOST_AT_ONCE} at a time.")
        return [Task(item, list_key(name), each, priority) for item in items for each in dues]

    def _dues(self, said: str) -> Sequence[Due]:
        return read_dues(said, self.host.frame()) if said.strip() else []

    def _preview_add(
        self, content: str, due: str = "", priority: int = PLAIN, list: str = ""
    ) -> Preview:
        tasks, today = self._draft(content, due, priority, list), self.host.clock.now().date()
        told = say_list(replace(task, content=f'"{task.content}"').say(today) for task in tasks)
        return Preview(f"Add to {say_list_name(list)}: {told}", target=tasks)

    async def _unadd(self, added: Added) -> Result:
        for account, task_id in added:
            if account not in self._keepers:
                raise ToolError(f"The account {account} is no longer connected.")
            await self._keepers[account].delete(task_id)
        return Result(f"Took {'it' if len(added) == 1 else 'them'} off the list again.")

    @tool(
        Risk.CHANGE,
        preview=_preview_add,
        undo=_unadd,
        access=Access(away=True, early=True),
        flow=Flow(takes={"content": "text"}),
    )
    async def add(
        self,
        content: Content,
        context: Context,
        due: When = "",
        priority: Priority = PLAIN,
        list: Name = "",
    ) -> Result:
        """Add a task to the to-do list, or items to a list such as the shopping list."""
        added, trouble = await _each(context.preview.target, self._store, "add")
        self.host.mentions.keep(_TOLD, added, context)
        first, today = added[0], self.host.clock.now().date()
        where = say_list_name(first.list)
        if len(self._keepers) > 1:
            where += f" {'in' if first.account else 'on'} {self._keepers[first.account].name}"
        trouble += say_unkept(context.preview.target[0], first)
        speech = f"{trouble}Added to {where}: {say_tasks(added, today)}."
        undo = [[task.account, task.id] for task in added]
        return Result(speech, [task.as_json() for task in added], undo)

    async def _store(self, task: Task) -> Task:
        label = self.host.settings.of(TaskSettings).label
        try:
            return await self._keepers[self._home].add(task, label)
        except NoSuchListError:
            return await self._local.add(task, label)

    async def _open(self, name: str | None) -> Listing[Task]:
        found = await from_each(keeper.open_tasks() for keeper in self._keepers.values())
        found.items.sort(key=lambda task: task.urgency)
        if name is not None:
            found.items = [task for task in found.items if _is_on(task, name)]
        return found

    @tool(Risk.READ, access=Access(away=True, fresh=True, early=True))
    async def list(
        self, context: Context, list: Name = "", due: Period = "", about: Name = ""
    ) -> Result:
        """Say what is on the to-do list or another list, or which tasks are due."""
        found = await self._open(list if list or not (due or about) else None)
        tasks, where = found.items, f"on {say_list_name(list)}"
        if due:
            tasks, period = self._due_in(due, tasks)
            where = f"{period} {where}" if list_key(list) else period
        if about:
            tasks = [task for task in tasks if mentions(task, about)]
            where = f"about {about} {where}" if list or due else f"about {about}"
        self.host.mentions.keep(_TOLD, tasks, context)
        if not tasks:
            found.insist()
            return Result(f"{found.caveat}You have nothing {where}.", [])
        told = say_tasks(tasks, self.host.clock.now().date())
        speech = f"{found.caveat}You have {say_how_many(tasks)} {where}: {told}."
        return Result(speech, [task.as_json() for task in tasks[:_LISTED]], untrusted=True)

    def _due_in(self, said: str, tasks: Sequence[Task]) -> "tuple[_Tasks, str]":
        """What is overdue counts as due today."""
        now = self.host.clock.now()
        if words(said) == (OVERDUE,):
            return [task for task in tasks if task.due and task.due.day < now.date()], OVERDUE
        time = time_in(said, self.host.frame(), "due")
        if isinstance(time, datetime):
            first = last = time.date()
            period = say_day(first, now.date())
        else:
            first, last, period = time.start.date(), time.last_day, time.said
        found = [
            task
            for task in tasks
            if task.due and task.due.day <= last and (first <= max(task.due.day, now.date()))
        ]
        return found, f"due {period}"

    @tool(Risk.READ, access=Access(away=True, early=True))
    async def lists(self) -> Result:
        """Say which lists there are, and how much is on each."""
        found = await self._open(None)
        counts = Counter(list_key(task.list) or "to-do" for task in found.items)
        if not counts:
            found.insist()
            return Result("You have no list with anything on it.", {})
        told = "; ".join(f"{name}, with {say_count(n, 'item')}" for name, n in counts.items())
        speech = f"{found.caveat}You have {say_count(len(counts), 'list')}: {told}."
        return Result(speech, dict(counts), untrusted=True)

    async def _chosen(self, said: str, name: str, *, stored: bool) -> "tuple[_Tasks, str]":
        """The tasks; and where they only have a name like the one said, a sentence that says so."""
        found = await self._open(name or None)
        current = {(task.account, task.id): task for task in found.items}
        keys = [(task.account, task.id) for task in self.host.mentions.recall(_TOLD) or ()]
        told = [current[key] for key in keys if key in current]
        today = self.host.clock.now().date()
        tasks = chosen(said, found.items, told, today, one_list=bool(name), near=False)
        exact = bool(tasks) and not (stored and any(is_only_part(said, task) for task in tasks))
        if len(tasks) != 1:
            found.insist()
        if not tasks:
            tasks = chosen(said, found.items, told, today, one_list=bool(name), near=True)
        if not tasks:
            raise ToolError(f'{found.caveat}I found no open task for "{said}".')
        if len(tasks) > MOST_AT_ONCE:
            raise ToolError(f"That's {len(tasks)} tasks, and I change {MOST_AT_ONCE} at most.")
        return tasks, "" if exact else f'I found no exact match for "{said}".'

    async def _pin(self, args: Args) -> Args:
        if isinstance(said := args.get("task"), str):
            tasks, _ = await self._chosen(said, args.get("list", ""), stored=False)
            if len(tasks) == 1 and is_only_part(said, tasks[0]):
                return {**args, "task": tasks[0].content}
        return args

    def _preview(self, readback: str, changes: Changes, guess: str) -> Preview:
        """One task on this computer is quickly put back. Any other, or a guess, is read back."""
        risk = Risk.DESTRUCTIVE if len(changes) > 1 else Risk.CHANGE
        places = sorted({self._keepers[old.account].name for old, _ in changes if old.account})
        if places:
            readback, risk = f"In {say_list(places)}: {readback}", Risk.OUTWARD
        return Preview(readback, risk, changes, instead=guess)

    async def _apply(
        self,
        context: Context,
        verb: str,
        act: Callable[[TaskStore, Task, Task], Awaitable[Task | None]],
        tell: Callable[[Sequence[Task]], str],
    ) -> Result:
        """`act` returns the task as it was stored, where it is still there."""
        changes: dict[Task, Task] = dict(context.preview.target)
        local = not any(old.account for old in changes)
        rows = [self._local.copy(old) for old in changes] if local else None
        unkept = []

        async def change(old: Task) -> Task:
            new = changes[old]
            stored = await act(self._keepers[old.account], old, new) or new
            unkept.append(say_unkept(new, stored))
            return stored

        done, trouble = await _each([*changes], change, verb)
        trouble += "".join(dict.fromkeys(unkept))
        return Result(f"{trouble}{tell(done)}.", undo=rows, untrusted=True)

    async def _restore(self, rows: Sequence[Row]) -> Result:
        self._local.restore([*rows])
        return Result(f"Put back {say_list(row['content'] for row in rows)}.", untrusted=True)

    async def _preview_complete(self, task: str, context: Context, list: str = "") -> Preview:
        tasks, guess = await self._chosen(task, list, stored=context.caller.stored)
        return self._preview(f"Tick off {say_each(tasks)}", [(t, t) for t in tasks], guess)

    @tool(
        Risk.CHANGE,
        preview=_preview_complete,
        undo=_restore,
        storing=Storing(pins=_pin),
        access=Access(switch=CHANGE_TASKS),
    )
    async def complete(self, task: Which, context: Context, list: Name = "") -> Result:
        """Tick off a task or an item on a list."""

        def tell(tasks: Sequence[Task]) -> str:
            rest = [each for each in self.host.mentions.recall(_TOLD) or () if each not in tasks]
            # One that repeats is still open, but is not "the rest".
            self.host.mentions.keep(_TOLD, rest, context)
            repeats = [each.due.repeat for each in tasks if each.due and each.due.repeat]
            again = f", which repeats {repeats[0]}" if repeats and len(tasks) == 1 else ""
            return f"Ticked off {say_list(each.content for each in tasks)}{again}"

        return await self._apply(context, "tick off", lambda at, old, _: at.complete(old), tell)

    async def _preview_update(
        self,
        task: str,
        context: Context,
        due: str = "",
        priority: int = 0,
        wording: str = "",
        list: str = "",
    ) -> Preview:
        if not (due or priority or wording):
            raise AmbiguousError("When should it be due?", "due")
        dues = self._dues(due)
        when = dues[0] if dues else None
        if len(dues) > 1:
            raise ToolError("A task can be due at one time only.")
        today, changes = self.host.clock.now().date(), []
        tasks, guess = await self._chosen(task, list, stored=context.caller.stored)
        for old in tasks:
            new = replace(old, content=wording or old.content, priority=priority or old.priority)
            moved = old.due.moved(when) if old.due and when else when or old.due
            changes.append((old, replace(new, due=moved)))
        told = "; ".join(
            f'"{old.content}" to ' + (new if wording else replace(new, content="be")).say(today)
            for old, new in changes
        )
        return self._preview(f"Change {told.replace(' to be, ', ' to be ')}", changes, guess)

    @tool(
        Risk.CHANGE,
        preview=_preview_update,
        undo=_restore,
        storing=Storing(pins=_pin),
        access=Access(switch=CHANGE_TASKS),
    )
    async def update(
        self,
        task: Which,
        context: Context,
        due: When = "",
        priority: Priority | None = None,
        wording: Content | None = None,
        list: Name = "",
    ) -> Result:
        """Move a task to another day, or change its priority or its wording."""
        today = self.host.clock.now().date()
        return await self._apply(
            context,
            "change",
            lambda at, old, new: at.change(old, new),
            lambda tasks: f"Changed: {say_tasks(tasks, today)}",
        )

    async def _preview_delete(self, task: str, context: Context, list: str = "") -> Preview:
        tasks, guess = await self._chosen(task, list, stored=context.caller.stored)
        names = say_list(dict.fromkeys(say_list_name(each.list) for each in tasks))
        readback = f"Delete {say_each(tasks)} from {names}"
        return self._preview(readback, [(t, t) for t in tasks], guess)

    @tool(
        Risk.DESTRUCTIVE,
        preview=_preview_delete,
        undo=_restore,
        storing=Storing(pins=_pin),
        access=Access(switch=CHANGE_TASKS),
    )
    async def delete(self, task: Which, context: Context, list: Name = "") -> Result:
        """Delete a task, or take an item off a list."""
        return await self._apply(
            context,
            "delete",
            lambda at, old, _: at.delete(old.id),
            lambda tasks: f"Deleted {say_list(each.content for each in tasks)}",
        )


_Tasks = list[Task]  # within the class, `list` is a tool


def _keeper(link: Link) -> TaskStore:
    if link.account.kind == "todoist":
        from harken._tools.task.todoist import Todoist

        return Todoist(link)
    from harken._tools.task.caldav import CalDav

    return CalDav(link)


def _is_on(task: Task, name: str) -> bool:
    """The to-do list is everything but the lists of things to buy or pack."""
    if wanted := list_key(name):
        return set(words(wanted)) <= set(words(list_key(task.list)))
    return not holds_goods(task.list)


async def _each(
    tasks: Sequence[Task], act: Callable[[Task], Awaitable[Task]], verb: str
) -> tuple[list[Task], str]:
    """Those that were done, and what to say of the others. If none was, it is an error."""
    done, faults = [], list[tuple[Task, HarkenError]]()
    for task in tasks:
        try:
            done.append(await act(task))
        except HarkenError as error:
            faults.append((task, error))
    unsure = [(task, error) for task, error in faults if isinstance(error, UncertainError)]
    if not done:
        raise (unsure or faults)[0][1]
    told = [
        f"{lead} {verb} {say_list(task.content for task, _ in some)}. {some[0][1]} "
        for lead, some in (
            ("I couldn't", [fault for fault in faults if fault not in unsure]),
            ("I may have failed to", unsure),
        )
        if some
    ]
    return done, "".join(told)
