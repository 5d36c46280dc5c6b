"""Judges a card of the real game that its owner has copied by painting cells and tapping tiles."""

from typing import Literal, NamedTuple

from ..teaching.examining import STEPS
from ..tiling.budget import Budget, SearchLimit
from ..tiling.grids import Grid
from ..tiling.limits import PuzzleError, puzzle_error
from ..tiling.obstacles import obstacle
from ..tiling.playable import check_size
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.solver import solutions
from ..tiling.tiles import TileSet

VerdictStatus = Literal[
    "unfinished",  # no cell is painted, or no tile is chosen
    "solvable",
    "unsolvable",
    "too-large",  # for the screen, or for a short search to decide
]


class PaintedCard(NamedTuple):
    """A card as its owner has copied it, which may be unfinished or wrong."""

    grid: Grid
    plan: Shape  # the outline seen from above, wherever it was painted
    tiles: TileSet

    @property
    def outline(self) -> Shape:
        """Return the cells or cubes to fill, pushed into the top left corner."""
        return self.grid.outline_on(self.plan and self.grid.floor.normalised(self.plan))

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.outline, self.tiles)

    @property
    def outline_area(self) -> int:
        """Return how many cells or cubes there are to fill."""
        return len(self.plan) * (self.grid.layers or 1)

    @property
    def tile_area(self) -> int:
        return sum(len(tile.shape) for tile in self.tiles)

    @property
    def pieces(self) -> list[Shape]:
        """Return the separate pieces of the plan, the largest first."""
        return sorted(self.grid.floor.parts(self.plan), key=len, reverse=True)


class Verdict(NamedTuple):
    status: VerdictStatus
    fault: PuzzleError | None = None  # the reason, unless the card is solvable or a search gave up


def verdict_on(card: PaintedCard) -> Verdict:
    """Return whether a card has a solution, as far as a short search can tell, and why not."""
    if not card.plan:
        return Verdict("unfinished", puzzle_error("no-cells", "the outline has no cells"))
    if not card.tiles:
        return Verdict("unfinished", puzzle_error("no-tiles", "no tiles are chosen"))
    puzzle = card.puzzle
    try:
        check_size(puzzle)
        if reason := obstacle(puzzle):
            return Verdict("unsolvable", reason)
        if any(solutions(puzzle, Budget(STEPS))):
            return Verdict("solvable")
    except PuzzleError as error:
        return Verdict("too-large", error)
    except SearchLimit:
        return Verdict("too-large")
    reason = puzzle_error("no-solution", "every way to lay the tiles was tried")
    return Verdict("unsolvable", reason)
