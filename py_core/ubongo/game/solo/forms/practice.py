"""No clock and no end. A solve without hints goes a rung up the ladder, and a skip a rung down."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Self

from ....dealing.boards import LEVELS, Level
from ....tiling.grids import GRIDS, Grid
from ...badge import Badge, Badges
from ...players.records import RUNGS, Records, with_rung
from ...refusal import choice
from ..form import Form, MenuContext, Parameters, Rung
from ..so_far import Outcome, RunSoFar

RUNGS_A_LEVEL = len(RUNGS) // len(LEVELS)


@dataclass(frozen=True)
class Practice(Form):
    start: int

    name = "practice"
    order = 1
    icon = "practice"
    takes_twist = True
    takes_grid = True
    timed = False
    endless = True
    shows_skipped = True

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(choice(cls.name, text, RUNGS))

    @classmethod
    def menu_value(cls, own: MenuContext) -> str:
        return str(current_rung(own.records, own.level, own.grid))

    def rung_after(self, run: RunSoFar, outcomes: Iterable[Outcome]) -> int:
        """Return the rung that the run stood on after these first of its outcomes."""
        rung = run.recap.rung if run.recap else self.start
        for outcome in outcomes:
            step = (outcome.time is not None) - (outcome.result == "skipped")
            rung += step if rung + step in RUNGS else 0
        return rung

    def level(self, run: RunSoFar) -> Level:
        return self.rung(run).level

    def rung(self, run: RunSoFar) -> Rung:
        return rung_at(self.rung_after(run, run.outcomes))

    def milestone(self, run: RunSoFar) -> str | None:
        return str(run.recapped + len(run.outcomes)) if run.outcomes else None

    def record(
        self, run: RunSoFar, records: Records, _today: date, _unseen: bool
    ) -> tuple[Records, Badges]:
        """A link can start anywhere, so only a solve raises the player's own rung."""
        before, after = self.rung_after(run, run.outcomes[:-1]), self.rung(run).height
        is_earned = any(each.time is not None for each in run.outcomes[-1:])
        grid = run.settings.grid
        own = current_rung(records, run.settings.player.level, grid)
        if before == own or (is_earned and after > own):
            records = with_rung(records, grid.name, after)
        return records, ()

    @classmethod
    def standing(cls, records: Records, _today: date) -> Badges:
        rungs = records.practice
        return tuple(
            Badge(grid, "practice.level", level=_level_of(rungs[grid]))
            for grid in GRIDS
            if grid in rungs
        )

    def again_parameters(self, run: RunSoFar) -> Parameters:
        return {self.name: str(self.rung(run).height)}


def current_rung(records: Records, level: Level, grid: Grid) -> int:
    """Return the player's rung on this grid. A newcomer starts at the foot of their level."""
    return records.practice.get(grid.name, LEVELS.index(level) * RUNGS_A_LEVEL)


def rung_at(rung: int) -> Rung:
    return Rung(_level_of(rung), rung % RUNGS_A_LEVEL + 1, RUNGS_A_LEVEL, rung)


def _level_of(rung: int) -> Level:
    return LEVELS[rung // RUNGS_A_LEVEL]
