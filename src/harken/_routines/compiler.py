"""Between written steps and calls. No language model is needed in either direction."""

import difflib
import re
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Any

from jsonschema import Draft202012Validator
from referencing import Registry

from harken._core.call import Args, Call, Risk
from harken._core.errors import ToolError
from harken._core.language import Fit
from harken._core.plan import Route, step_of
from harken._core.script import Script
from harken._core.tool import Tool
from harken._core.traits import Duty
from harken._routines.lines import Line, parse, uncut, written
from harken._understanding.declining import obstacle
from harken._understanding.follow_ups import Recent
from harken._understanding.grammar import Grammar
from harken._understanding.intent import Intent, Step, intent_of, spread
from harken._understanding.referents import Referents, takes
from harken._understanding.routing import Router
from harken._understanding.search_links import linked

_DATED = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class Problem:
    line: int  # from 1; 0 where it is about the whole file
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


@dataclass(frozen=True)
class Compiled:
    script: Script
    places: list[int]  # the line of each call
    problems: list[Problem]


@dataclass(frozen=True)
class Compiler:
    router: Callable[[], Router]
    tools: Callable[[], Iterable[Tool]]

    def grammar(self) -> Grammar:
        return self.router().grammar

    def find(self, name: str) -> Tool | None:
        return next((tool for tool in self.tools() if tool.name == name), None)

    def compile(self, lines: Sequence[Line], skipped: Container[int] = ()) -> Compiled:
        """Times are read now, so "in ten minutes" counts from each run."""
        taken: list[tuple[Line, Step]] = []
        problems, referents = [], Referents()
        for line in lines:
            try:
                steps = self._steps(line, referents, len(taken) + 1)
                _check_keepable(steps)
            except ToolError as error:
                if line.number not in skipped:
                    problems.append(Problem(line.number, str(error)))
                continue
            for step in steps:
                left_out = line.number in skipped
                if not left_out:
                    taken.append((line, step))
                # No step has the number 0, so one that needs this result will say so.
                referents = step.offers(referents, 0 if left_out else len(taken))
        if not taken:
            return Compiled(Script(), [], problems)
        plan = intent_of(linked([step for _, step in taken], Referents(), self.grammar())).plan
        sources = [line for line, step in taken for _ in spread(step.args)]  # of each call
        tainted = frozenset(at for at, line in enumerate(sources) if line.tainted)
        script = Script(
            plan.calls, plan.clauses, tainted, any(line.model_chosen for line in sources)
        )
        return Compiled(script, [line.number for line in sources], problems)

    def as_meant(self, line: Line) -> Line:
        """The line, with a "#" that is no comment but part of its free text or its JSON.

        That is so before a number, as in "room # 5", or where the step is unfinished without it.
        """
        whole = uncut(line)
        if whole is None or whole.fault or len(rest := line.comment.split()) < 2:
            return line
        numbered = any(map(str.isdigit, rest[1]))
        if whole.call:
            return whole if line.fault or numbered else line
        grammar, sign = self.grammar(), f"{line.body.split()[-1]} # {rest[1][0]}"
        steps = self._sentences(whole.said, Referents())
        if not any(sign in str(value) for step in steps for value in step.args.values()):
            return line
        finished = self._sentences(line.said, Referents())
        unfinished = not finished or grammar.fit(line.said) is Fit.HANGING
        return whole if numbered or unfinished else line

    def lines_of(
        self, script: Script, *, model_chosen: bool, fixed: Container[int] = ()
    ) -> list[Line]:
        """A step is kept as its own words where the grammar reads them so, else as its call.

        `model_chosen` says that a model wrote the words themselves. The steps at the places in
        `fixed` are always kept as calls.
        """
        if script.open_ended:
            raise ToolError("I can't turn that into fixed steps.")
        lines: list[Line] = []
        for at, (call, said) in enumerate(zip(script.calls, script.clauses, strict=True)):
            tool = self.find(call.tool)
            assert tool
            line = Line(
                said.rstrip(".!? "), model_chosen=model_chosen, tainted=at in script.tainted
            )
            # Once a routine is gone, the words that ran it could be read as something else.
            if tool.storing.unfolds or at in fixed or not self._means([*lines, line], call):
                pinned = Call(call.tool, self._lasting(call.args, tool, said))
                line = replace(line, call=pinned, model_chosen=script.model_chosen)
            lines.append(line)
        return lines

    def unfolded(
        self, script: Script, places: Iterable[int] | None = None, *, lenient: bool = False
    ) -> Script:
        """With the steps that follow a call such as running a routine. Raises `ToolError`.

        With `lenient`, a call that cannot be unfolded is left for its tool to say why.
        """
        for at in sorted(range(len(script.calls)) if places is None else places, reverse=True):
            call = script.calls[at]
            if (
                (tool := self.find(call.tool))
                and tool.storing.unfolds
                and not tool.missing(call.args)
            ):
                if any(self._may_alter(tool, earlier) for earlier in script.calls[:at]):
                    raise ToolError("Make that change first, and then ask me to run it.")
                with suppress(ToolError) if lenient else nullcontext():
                    script = script.with_after(at, tool.storing.unfolds(call.args))
        return script

    def _may_alter(self, tool: Tool, call: Call) -> bool:
        other = self.find(call.tool)
        related = other and other is not tool and other.family == tool.family
        return bool(other and related and other.risk is not Risk.READ)

    def _steps(self, line: Line, referents: Referents, first: int) -> list[Step]:
        grammar = self.grammar()
        if line.fault:
            raise ToolError(line.fault)
        if line.call is None:
            if steps := self._sentences(line.said, referents, first):
                return steps
            unknown = f'"{shorten(line.said, 80)}" is not a command that I know'
            if near := grammar.nearest(line.said):
                raise ToolError(f'{unknown}; did you mean "{near[0]}"?')
            raise ToolError(f"{unknown}, or it names an app or other thing that is gone")
        tool, given = self._tool(line.call.tool), line.call.args
        meant = {name: referents.of(tool, name) for name in given if given[name] is None}
        if not all(meant.values()):
            raise ToolError('no step before it gives what "it" stands for')
        _check({name: given[name] for name in given if name not in meant}, tool)
        return [Step(line.title, tool, {**self._times(line.said, tool), **given, **meant})]

    def _sentences(self, said: str, referents: Referents, first: int = 1) -> list[Step]:
        """A line must start with a sentence of the grammar, so that a slip is pointed out."""
        router, recent = self.router(), Recent(referents=referents, typed=True)
        if steps := router.sentence(said, recent):
            return steps
        parts = router.parts(router.parse(said, recent), recent, first)
        steps = [step for part in parts for step in part.steps]
        plain = steps and all(part.steps and not part.wanted for part in parts)
        # A line that is one sentence stays so, whatever the weights, unless it is also several.
        match = router.grammar.match(said, referents)
        exact = steps if match else steps[:1]
        if plain and all(step.route is Route.GRAMMAR for step in exact) and not obstacle(parts):
            return steps
        return [Step(said, match.tool, match.args)] if match else []

    def _tool(self, name: str) -> Tool:
        if tool := self.find(name):
            return tool
        near = difflib.get_close_matches(name, [tool.name for tool in self.tools()], 1, 0.8)
        raise ToolError(f"there is no tool called {name}" + "".join(f"; try {n}" for n in near))

    def _times(self, said: str, tool: Tool) -> dict[str, Any]:
        router, recent = self.router(), Recent(typed=True)
        clauses = router.parse(said, recent).clauses if router.parser.can_fill(tool) else ()
        steps = [step for each in clauses for step in router.part_for(each, tool, recent).steps]
        found = spread(steps[0].args)[0] if steps and steps[0].tool is tool else {}
        return {name: value for name, value in found.items() if _is_dated(value)}

    def _means(self, lines: list[Line], call: Call) -> bool:
        if parse(written(lines[-1])) != lines[-1:]:
            return False
        compiled = self.compile(lines)
        if compiled.problems or len(compiled.script.calls) != len(lines):
            return False
        last = compiled.script.calls[-1]
        return last.tool == call.tool and _undated(last.args) == _undated(call.args)

    def _lasting(self, args: Args, tool: Tool, said: str) -> Args:
        """A time is left to be read from the words, and a reference becomes "it"."""
        times = self._times(said, tool)
        return {
            name: value if step_of(value) is None else None
            for name, value in args.items()
            if name not in times and (step_of(value) is None or name in takes(tool))
        }


def script_of(intent: Intent) -> Script:
    calls = intent.plan.calls
    clauses = intent.plan.clauses or tuple(call.tool.replace("_", " ") for call in calls)
    return Script(calls, clauses, intent.tainted, intent.model_chosen, intent.loop is not None)


def with_script(intent: Intent, script: Script) -> Intent:
    plan = replace(intent.plan, calls=script.calls, clauses=script.clauses)
    return replace(intent, plan=plan, tainted=script.tainted, model_chosen=script.model_chosen)


def _check(args: Args, tool: Tool) -> None:
    """One that is missing is no fault: it is asked for when the step runs."""
    for error in Draft202012Validator(tool.parameters, registry=Registry()).iter_errors(args):
        if error.path or error.validator != "required":
            raise ToolError(f"{tool.name} can't take that: {error.message[:200]}")


def _check_keepable(steps: Iterable[Step]) -> None:
    """Later, "undo" or "forget that" would fall on whatever happened to come last."""
    for step in steps:
        tool = step.tool
        if (
            tool.duty is Duty.UNDO
            or tool.access.erases
            or tool.duty is Duty.REPEAT
            or tool.duty is Duty.NEVER_MIND
        ):
            raise ToolError(f'"{step.said}" can only be asked for at the time')


def _is_dated(value: object) -> bool:
    return isinstance(value, str) and _DATED.match(value) is not None


def _undated(args: Args) -> Args:
    return {name: "" if _is_dated(value) else value for name, value in args.items()}
