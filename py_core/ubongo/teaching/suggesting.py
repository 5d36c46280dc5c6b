"""Sets of the game's own tiles that fill an outline."""

from collections.abc import Iterator
from itertools import combinations, zip_longest
from typing import NamedTuple

from ..dealing.rng import stream
from ..tiling.budget import Budget, SearchLimit
from ..tiling.grids import Grid
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.solver import solutions
from ..tiling.tiles import Tile, tiles_of
from .examining import Solution

MOST = 6
STEPS, STEPS_EACH = 75_000, 5_000


class Suggestions(NamedTuple):
    found: list[Solution]  # one for each set, those with few tiles first
    is_whole: bool  # whether every set was tried to the end


def suggest(grid: Grid, outline: Shape) -> Suggestions:
    found: list[Solution] = []
    left, is_whole = STEPS, True
    for tiles in _sets_of_its_area(grid, outline):
        if len(found) == MOST or left <= 0:
            is_whole = False
            break
        budget = Budget(STEPS_EACH)
        try:
            if solution := next(solutions(Puzzle(outline, tiles), budget), None):
                found.append(solution)
        except SearchLimit:
            is_whole = False
        left -= STEPS_EACH - budget.steps
    return Suggestions(sorted(found, key=len), is_whole)


def _sets_of_its_area(grid: Grid, outline: Shape) -> Iterator[tuple[Tile, ...]]:
    """Taking the numbers of tiles in turn, so that the first few differ in difficulty."""
    rng = stream(grid.picture(outline), "suggestions")
    by_count = [
        rng.shuffled(
            tiles
            for tiles in combinations(tiles_of(grid).values(), count)
            if sum([len(tile.shape) for tile in tiles]) == len(outline)
        )
        for count in range(1, len(tiles_of(grid)) + 1)
    ]
    return (tiles for turn in zip_longest(*by_count) for tiles in turn if tiles)
