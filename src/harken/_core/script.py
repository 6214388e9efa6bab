"""Steps that are kept to be taken later, with where each came from."""

from dataclasses import dataclass, replace

from harken._core.call import Call
from harken._core.plan import reference_to, step_of


@dataclass(frozen=True)
class Script:
    calls: tuple[Call, ...] = ()
    clauses: tuple[str, ...] = ()  # the words behind each call
    tainted: frozenset[int] = frozenset()  # the places of calls that outside text may have shaped
    model_chosen: bool = False  # a model chose some tool or argument
    open_ended: bool = False  # a planner proposes the calls as it goes

    def inheriting(self, *, tainted: bool, model_chosen: bool) -> "Script":
        """No more trusted than whoever asked for it."""
        places = frozenset(range(len(self.calls))) if tainted else self.tainted
        return replace(self, tainted=places, model_chosen=self.model_chosen or model_chosen)

    def with_after(self, at: int, inner: "Script") -> "Script":
        """With other steps put in after the one at this place. References keep their meaning."""
        inner = inner.inheriting(tainted=at in self.tainted, model_chosen=self.model_chosen)
        cut, size = at + 1, len(inner.calls)
        calls = (
            *self.calls[:cut],
            *(_moved(call, 0, cut) for call in inner.calls),
            *(_moved(call, cut, size) for call in self.calls[cut:]),
        )
        tainted = {place + size if place > at else place for place in self.tainted}
        return replace(
            self,
            calls=calls,
            clauses=(*self.clauses[:cut], *inner.clauses, *self.clauses[cut:]),
            tainted=frozenset(tainted | {place + cut for place in inner.tainted}),
            model_chosen=inner.model_chosen,
        )


def _moved(call: Call, after: int, by: int) -> Call:
    """Its references to the steps after this one go so many further."""
    steps = {name: step_of(value) for name, value in call.args.items()}
    moved = {name: reference_to(n + by) for name, n in steps.items() if n and n > after}
    return Call(call.tool, {**call.args, **moved})
