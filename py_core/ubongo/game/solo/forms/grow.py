"""A solved outline grows, and one more tile arrives. The size that is reached is what counts."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Self

from ....dealing.boards import LEVELS, Level, Round
from ....dealing.deal import deal_puzzle
from ....dealing.generators import GENERATORS
from ....dealing.growing import MOST_TILES
from ....tiling.checker import Laid
from ....tiling.grids.squares import RECIPES
from ....tiling.shapes import shifted
from ...attempt import Attempt
from ...badge import Badge
from ...players.records import Kind
from ...refusal import choice
from ..form import Example
from ..ranked import Ranked
from ..so_far import RunSoFar

GROWING = Example("form.grow.means", "L4-I2-L3_xxx.xxx.xxx", "L4-I2_xx.xx.xx")


@dataclass(frozen=True)
class Grow(Ranked):
    start: Level

    name = "grow"
    order = 2
    icon = "grow"
    lengths = (MOST_TILES,)
    unit = "tiles"
    takes_level = True
    takes_twist = False
    rolls = False
    timed = False
    skippable = False
    endless = True

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(MOST_TILES, choice(cls.name, text, LEVELS))

    @classmethod
    def of_kind(cls, kind: Kind) -> Self:
        return cls.read(kind.level)

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "form.grow")

    @property
    def example(self) -> Example:
        return GROWING

    def level(self, _run: RunSoFar) -> Level:
        return self.start

    @property
    def goal(self) -> int:
        return MOST_TILES - RECIPES[self.start].tiles + 1

    def own_round(self, run: RunSoFar) -> Round | None:
        if run.attempt is None or self.is_complete(run):
            return None
        settings = run.settings
        return deal_puzzle(GENERATORS[settings.generator].grown(run.attempt.puzzle, settings.seed))

    def opening(self, run: RunSoFar, fresh: Attempt) -> Attempt:
        return grown_round(run.attempt, fresh)

    def achieved(self, run: RunSoFar) -> tuple[int, int] | None:
        """As far as it got before the first hint."""
        unaided = list(takewhile(lambda outcome: outcome.time is not None, run.outcomes))
        if not unaided:
            return None if run.hinted else (0, 0)
        return len(unaided[-1].puzzle.tiles), sum(outcome.milliseconds for outcome in unaided)

    def could_end_with(self, solved: int, _milliseconds: int) -> bool:
        return RECIPES[self.start].tiles <= solved <= MOST_TILES


def grown_round(solved: Attempt | None, fresh: Attempt) -> Attempt:
    """The tiles stay as the player has laid them."""
    if solved is None or fresh.puzzle.tiles[:-1] != solved.puzzle.tiles:
        return fresh
    by = next(fresh.puzzle.grid.shifts(solved.puzzle.outline, fresh.puzzle.outline), (0, 0))
    stack = tuple(Laid(tile, shifted(cells, by)) for tile, cells in solved.stack)
    return replace(fresh, stack=stack, poses=(*solved.poses, fresh.poses[-1]))
