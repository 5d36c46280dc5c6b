"""The state that a match and a solo run have in common."""

from dataclasses import dataclass
from typing import Literal

from ..dealing.boards import Symbol
from ..dealing.twisted import twist_of
from ..tiling.grids import Grid
from ..tiling.shapes import Shape
from .settings import Settings

Phase = Literal[
    "ready",  # The game waits for a player to roll the die.
    "dealing",  # The game waits for a `Deal` command.
    "rolling",  # The die's roll is being shown.
    "handover",  # The device is being passed to the next player.
    "solving",  # The clock runs, unless the game is paused.
    "showing",  # The clock has stopped, and the boards are still on the screen.
    "second-chance",  # The players who did not finish are about to get another hourglass.
    "results",  # The round's results are on the screen.
    "over",
]
Action = Literal["next", "pause", "hint", "skip", "give-up", "stop", "draw"]


@dataclass(frozen=True, kw_only=True)
class Game:
    settings: Settings
    phase: Phase = "ready"
    paused: bool = False
    clock: int = 0  # In milliseconds.
    symbol: Symbol | None = None  # What the die showed at the latest deal.
    seen: tuple[Shape, ...] = ()  # Every outline that has been dealt so far.
    twists: tuple[str, ...] = ()  # The twist of each round that has been dealt so far.

    @property
    def coming_twist(self) -> str:
        """Return the name of the twist that the next deal will have."""
        settings = self.settings
        return twist_of(settings.twist, settings.seed, len(self.twists) + 1, settings.grid)

    @property
    def coming_grid(self) -> Grid:
        """Return the grid that the next deal will have."""
        return self.settings.grid

    @property
    def meets_a_twist(self) -> bool:
        """Return whether this round is the first with a twist that is new to some player.

        Until the round has been dealt, the twist in question is the coming twist.
        """
        unmet = self.settings.unmet
        if self.phase in ("ready", "dealing"):
            return bool(unmet) and self.coming_twist in unmet.difference(self.twists)
        return bool(self.twists) and self.twists[-1] in unmet.difference(self.twists[:-1])

    @property
    def running(self) -> bool:
        """Return whether the clock is running."""
        return self.phase == "solving" and not self.paused

    @property
    def boards_on_show(self) -> bool:
        """Return whether the players can see the boards. A pause hides the boards."""
        return self.moves_by_itself

    @property
    def moves_by_itself(self) -> bool:
        """Return whether the game goes on without a tap, and so can be paused."""
        return self.phase in ("rolling", "solving", "showing") and not self.paused

    @property
    def actions(self) -> tuple[Action, ...]:
        """Return what the players can ask for now, other than to move tiles."""
        if self.phase == "over":
            return ()
        return ("pause",) if self.moves_by_itself else ("next",)
