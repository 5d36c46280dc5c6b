"""What a match and a solo run have in common."""

from dataclasses import dataclass
from typing import Literal

from ..dealing.boards import Symbol
from ..dealing.twisted import twist_of
from ..tiling.grids import Grid
from ..tiling.shapes import Shape
from .settings import Settings

Phase = Literal[
    "ready",  # waits for the roll
    "dealing",  # waits for a Deal
    "rolling",
    "handover",
    "solving",
    "showing",  # the clock has stopped; the boards are still on show
    "second-chance",
    "results",
    "over",
]
Action = Literal["next", "pause", "hint", "skip", "give-up", "stop", "draw"]


@dataclass(frozen=True, kw_only=True)
class Game:
    settings: Settings
    phase: Phase = "ready"
    paused: bool = False
    clock: int = 0
    symbol: Symbol | None = None
    seen: tuple[Shape, ...] = ()  # every outline dealt so far
    twists: tuple[str, ...] = ()  # of each round so far

    @property
    def coming_twist(self) -> str:
        return twist_of(self.settings.twist, self.settings.seed, len(self.twists) + 1)

    @property
    def coming_grid(self) -> Grid:
        return self.settings.grid

    @property
    def meets_a_twist(self) -> bool:
        """Whether the coming round, or once dealt this one, is somebody's first of its kind."""
        unmet = self.settings.unmet
        if self.phase in ("ready", "dealing"):
            return bool(unmet) and self.coming_twist in unmet.difference(self.twists)
        return bool(self.twists) and self.twists[-1] in unmet.difference(self.twists[:-1])

    @property
    def running(self) -> bool:
        return self.phase == "solving" and not self.paused

    @property
    def boards_on_show(self) -> bool:
        return self.moves_by_itself

    @property
    def moves_by_itself(self) -> bool:
        """Whether there is anything for a pause to hold."""
        return self.phase in ("rolling", "solving", "showing") and not self.paused

    @property
    def actions(self) -> tuple[Action, ...]:
        """What the players can ask for now, other than to move tiles."""
        if self.phase == "over":
            return ()
        return ("pause",) if self.moves_by_itself else ("next",)
