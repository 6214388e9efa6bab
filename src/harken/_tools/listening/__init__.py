"""Whether Harken itself listens. Other programs keep the microphone."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from harken._core.presence import LONGEST_MUTE, tell_agent
from harken._core.traits import Stopping
from harken._language.time.saying import say_moment, say_time
from harken._toolkit.times import until_slot
from harken.plugin import Family, Result, Risk, Slot, ToolError, tool

Seconds = Annotated[int, Field(ge=1, le=LONGEST_MUTE)]


class ListeningTools(Family):
    while_locked = True

    def slots(self) -> dict[str, Slot]:
        return {"time_left": until_slot(self.host.frame)}

    # With an undo it would act early, and close the microphone before "for an hour".
    @tool(Risk.CHANGE, stopping=Stopping(stops=True))
    def pause(self, seconds: Seconds | None = None) -> Result:
        """Have Harken stop listening, for a time or until told otherwise."""
        self._tell(f"mute {seconds or ''}")
        if seconds is None:
            return Result("I've stopped listening. The hotkey still works.")
        now = self.host.clock.now()
        end = datetime.fromtimestamp(now.timestamp() + seconds, now.tzinfo)
        when = f"at {say_time(end)}" if end.date() == now.date() else say_moment(end, now)
        return Result(f"I'll listen again {when}. Until then, only alarms make a sound.")

    @tool(Risk.CHANGE)
    def resume(self) -> Result:
        """Have Harken listen again, after it was told to stop."""
        self._tell("unmute")
        return Result("I'm listening again.")

    def _tell(self, order: str) -> None:
        answer = tell_agent(self.host.paths, order)
        if answer is None:
            raise ToolError("Harken isn't running, so nothing is listening.")
        if "error" in answer:
            raise ToolError(answer["error"])
