"""Practice has no clock and no end, and adapts to the player.

Its difficulty is a ladder, with several rungs for each level. A solve without hints goes one rung
up, and a skip goes one rung down.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, Self

from ....dealing.boards import LEVELS, Level
from ....tiling.grids import GRIDS, Grid
from ...badge import Badge, Badges
from ...players.records import RUNGS, Records, with_rung
from ...refusal import choice
from ..form import Form, MenuContext, Parameters
from ..so_far import Outcome, RunSoFar

RUNGS_A_LEVEL = len(RUNGS) // len(LEVELS)


class Rung(NamedTuple):
    """Says how high the player is on the ladder, as in "easy, 2 of 5"."""

    level: Level
    number: int  # The rung within that level, from 1.
    of: int  # How many rungs a level has.
    height: int  # The rung on the whole ladder, from 0.


@dataclass(frozen=True)
class Practice(Form):
    start: int  # The rung on which the run begins.

    name = "practice"
    order = 1
    icon = "practice"
    takes_twist = True
    takes_grid = True
    timed = False
    endless = True
    on_skip = "shown"

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(choice(cls.name, text, RUNGS))

    @classmethod
    def menu_value(cls, context: MenuContext) -> str:
        return str(current_rung(context.records, context.level, context.grid))

    def rung_after(self, run: RunSoFar, outcomes: Iterable[Outcome]) -> int:
        """Return the rung reached after `outcomes`, which are the first outcomes of the run."""
        rung = run.recap.rung if run.recap else self.start
        for outcome in outcomes:
            if outcome.time is not None:  # solved without hints
                rung = min(rung + 1, RUNGS[-1])
            elif outcome.result == "skipped":
                rung = max(rung - 1, RUNGS[0])
        return rung

    def level(self, run: RunSoFar) -> Level:
        return self.rung(run).level

    def rung(self, run: RunSoFar) -> Rung:
        return rung_at(self.rung_after(run, run.outcomes))

    def milestone(self, run: RunSoFar) -> str | None:
        """Return the number of puzzles played, so that the rung is recorded after each puzzle."""
        return str(run.recapped + len(run.outcomes)) if run.outcomes else None

    def record(
        self, run: RunSoFar, records: Records, _today: date, _is_first: bool
    ) -> tuple[Records, Badges]:
        """Store the rung that the latest puzzle has led to, as the player's rung on this grid.

        A link can start on any rung. A run that stood on another rung than the stored one
        therefore changes the records only when a solve without hints takes it higher.
        """
        before, after = self.rung_after(run, run.outcomes[:-1]), self.rung(run).height
        is_unaided_solve = bool(run.outcomes) and run.outcomes[-1].time is not None
        grid = run.settings.grid
        stored = current_rung(records, run.settings.player.level, grid)
        if before == stored or (is_unaided_solve and after > stored):
            records = with_rung(records, grid.name, after)
        return records, ()

    @classmethod
    def standing(cls, records: Records, _today: date) -> Badges:
        """Return a badge with the level reached on each grid that the player has practised."""
        rungs = records.practice
        return tuple(
            Badge(grid, "practice.level", level=_level_of(rungs[grid]))
            for grid in GRIDS
            if grid in rungs
        )

    def cost_of_a_skip(self, run: RunSoFar) -> str | None:
        """Ask a child, who may only have missed the bulb, before giving the solution away."""
        return "ask.skip.shows" if run.settings.player.is_child else None

    def again_parameters(self, run: RunSoFar) -> Parameters:
        return {self.name: str(self.rung(run).height)}


def current_rung(records: Records, level: Level, grid: Grid) -> int:
    """Return the player's rung on this grid. A newcomer starts at the foot of their level."""
    return records.practice.get(grid.name, LEVELS.index(level) * RUNGS_A_LEVEL)


def rung_at(rung: int) -> Rung:
    """Describe a rung of the whole ladder, counted from 0, by its level and its place there."""
    return Rung(_level_of(rung), rung % RUNGS_A_LEVEL + 1, RUNGS_A_LEVEL, rung)


def _level_of(rung: int) -> Level:
    return LEVELS[rung // RUNGS_A_LEVEL]
