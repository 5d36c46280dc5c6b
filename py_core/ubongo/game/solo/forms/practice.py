"""No clock and no end. A solve without hints goes a rung up the ladder, and a skip a rung down."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Self

from ....dealing.boards import LEVELS, Level
from ....tiling.grids import GRIDS, SQUARES, Grid
from ...badge import Badge, Badges
from ...players.records import RUNGS, Records, with_rung
from ...refusal import choice
from ..form import Form, Rung
from ..so_far import Outcome, RunSoFar

RUNGS_A_LEVEL = len(RUNGS) // len(LEVELS)


@dataclass(frozen=True)
class Practice(Form):
    start: int

    name = "practice"
    order = 4
    icon = "practice"
    in_menu = False
    takes_twist = True
    takes_grid = True
    timed = False
    endless = True
    shows_skipped = True

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(choice(cls.name, text, RUNGS))

    @classmethod
    def own_value(cls, records: Records, _today: date, grid: Grid) -> str:
        return str(records.practice.get(grid.name, 0))

    def rung_after(self, outcomes: Iterable[Outcome]) -> int:
        rung = self.start
        for outcome in outcomes:
            step = (outcome.time is not None) - (outcome.result == "skipped")
            rung += step if rung + step in RUNGS else 0
        return rung

    def level(self, run: RunSoFar) -> Level:
        return _level_of(self.rung_after(run.outcomes))

    def rung(self, run: RunSoFar) -> Rung:
        rung = self.rung_after(run.outcomes)
        return Rung(_level_of(rung), rung % RUNGS_A_LEVEL + 1, RUNGS_A_LEVEL)

    def milestone(self, run: RunSoFar) -> str | None:
        return str(len(run.outcomes)) if run.outcomes else None

    def record(
        self, run: RunSoFar, records: Records, _today: date, _unseen: bool
    ) -> tuple[Records, Badges]:
        """A link can start anywhere, so only a solve raises the player's own rung."""
        before, after = self.rung_after(run.outcomes[:-1]), self.rung_after(run.outcomes)
        is_earned = any(each.time is not None for each in run.outcomes[-1:])
        grid = run.settings.grid.name
        own = records.practice.get(grid, 0)
        if before == own or (is_earned and after > own):
            records = with_rung(records, grid, after)
        return records, ()

    @classmethod
    def standing(cls, records: Records, _today: date) -> Badges:
        rungs = {SQUARES.name: 0, **records.practice}
        icons = {grid: grid if len(rungs) > 1 else cls.icon for grid in GRIDS if grid in rungs}
        return tuple(
            Badge(icon, "practice.level", level=_level_of(rungs[grid]))
            for grid, icon in icons.items()
        )

    def next_value(self, run: RunSoFar) -> str:
        return str(self.rung_after(run.outcomes))


def _level_of(rung: int) -> Level:
    return LEVELS[rung // RUNGS_A_LEVEL]
