"""After each solve the outline grows and one more tile arrives. The score is the tiles reached."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Self

from ....dealing.boards import LEVELS, Level, Round
from ....dealing.deal import deal_puzzle
from ....dealing.growing import MOST_TILES, grown
from ....tiling.checker import Laid
from ....tiling.grids import Grid
from ....tiling.grids.squares import RECIPES
from ....tiling.shapes import shifted
from ...attempt import Attempt
from ...badge import Badge, Badges
from ...players.records import Kind
from ...refusal import choice
from ..form import Example, Score
from ..ranked import Ranked
from ..so_far import Outcome, RunSoFar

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
    on_skip = "forbidden"
    endless = True

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(MOST_TILES, choice(cls.name, text, LEVELS))

    @classmethod
    def of_kind(cls, kind: Kind) -> Self:
        return cls.read(kind.level)

    @classmethod
    def refuses(cls, grid: Grid) -> bool:
        """Refuse blocks. Their outlines grow by two cubes at a time, and most blocks have five."""
        return not grid.is_flat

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
        """Return the number of puzzles from the starting level's size up to the largest size."""
        return MOST_TILES - RECIPES[self.start].tiles + 1

    def fixed_round(self, run: RunSoFar) -> Round | None:
        """Return the last puzzle grown by one tile. The first puzzle is dealt as usual."""
        if run.attempt is None or self.is_complete(run):
            return None
        return deal_puzzle(grown(run.attempt.puzzle, run.settings.seed))

    def starting_attempt(self, run: RunSoFar, fresh: Attempt) -> Attempt:
        return with_earlier_tiles(run.attempt, fresh)

    def score(self, run: RunSoFar) -> Score:
        solved = [outcome for outcome in run.outcomes if outcome.result == "solved"]
        return _score_of(solved) if solved else super().score(run)

    def cost_of_a_hint(self, run: RunSoFar) -> Badge | None:
        """Warn that the record stops growing at the first hint."""
        return Badge("crown", "hint.costs.growth") if super().cost_of_a_hint(run) else None

    def unaided_score(self, run: RunSoFar) -> Score | None:
        """Return the score reached before the first hint, or None if the first puzzle had one."""
        unaided = list(takewhile(lambda outcome: outcome.time is not None, run.outcomes))
        if not unaided:
            return None if run.hinted else Score(0, 0)
        return _score_of(unaided)

    def news(self, run: RunSoFar, score: Score, *, is_record: bool) -> Badges:
        """Return what to tell the player about the score that has entered the records.

        If hints took the player further than that score, the badge spells the score out.
        """
        if score == self.score(run):
            return super().news(run, score, is_record=is_record)
        if is_record:
            return (Badge("crown", "records.unaided", *score, bright=True),)
        return (Badge("grow", "grow.unaided", *score),)

    def could_end_with(self, solved: int, _milliseconds: int) -> bool:
        """Return whether a run can reach this many tiles, which is what `solved` counts in Grow."""
        return RECIPES[self.start].tiles <= solved <= MOST_TILES


def _score_of(solves: list[Outcome]) -> Score:
    """Return the number of tiles in the last solved puzzle, and the time of all the solves."""
    return Score(len(solves[-1].puzzle.tiles), sum(solve.milliseconds for solve in solves))


def with_earlier_tiles(solved: Attempt | None, fresh: Attempt) -> Attempt:
    """Return the fresh attempt with the tiles lying as they did in the solved attempt.

    The fresh attempt is unchanged unless its puzzle has the same tiles and one more.
    """
    if solved is None or fresh.puzzle.tiles[:-1] != solved.puzzle.tiles:
        return fresh
    offsets = fresh.puzzle.grid.shifts(solved.puzzle.outline, fresh.puzzle.outline)
    offset = next(offsets, (0, 0))
    stack = tuple(Laid(tile, shifted(cells, offset)) for tile, cells in solved.stack)
    return replace(fresh, stack=stack, poses=(*solved.poses, fresh.poses[-1]))
