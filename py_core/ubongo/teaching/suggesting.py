"""Sets of the game's own tiles that fill an outline."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, zip_longest
from typing import NamedTuple

from ..dealing.rng import stream
from ..tiling.budget import Budget, SearchLimit
from ..tiling.grids import Grid
from ..tiling.left_over import left_over_by_area
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.solver import solutions
from ..tiling.tiles import Tile, tiles_of
from ..tiling.twists import PLAIN
from .examining import Solution

MOST = 6
STEPS, STEPS_EACH = 75_000, 5_000


class Suggestion(NamedTuple):
    solution: Solution
    spare: Tile | None


class Suggestions(NamedTuple):
    found: list[Suggestion]  # one for each set, those with few tiles first
    is_whole: bool  # whether every set was tried to the end


def suggest(grid: Grid, outline: Shape, twist: str = PLAIN) -> Suggestions:
    """Return sets that fill the outline under the twist's rules.

    Raises PuzzleError if the twist cannot apply to the outline.
    """
    whole_box = Puzzle(outline, tuple(tiles_of(grid).values()), twist)
    found: dict[frozenset[Tile], Suggestion] = {}
    left, is_whole = STEPS, True
    for tiles in _sets_of_its_area(grid, outline):
        if len(found) == MOST or left <= 0:
            is_whole = False
            break
        puzzle, budget = replace(whole_box, tiles=tiles), Budget(STEPS_EACH)
        try:
            solution = next(solutions(puzzle, budget), None)
        except SearchLimit:
            solution, is_whole = None, False
        left -= STEPS_EACH - budget.steps
        if solution and not puzzle.rules.leaves_tiles:
            found[frozenset(tiles)] = Suggestion(solution, None)
        elif solution and (spare := _spare_for(puzzle)):
            found[frozenset((*tiles, spare))] = Suggestion(solution, spare)
    return Suggestions(sorted(found.values(), key=lambda each: len(each.solution)), is_whole)


def _spare_for(puzzle: Puzzle) -> Tile | None:
    """Return a further tile with which every solution leaves exactly one tile over.

    A tile as large as a needed one comes first, so that counting cells does not give it away.
    """
    sizes = {len(tile.shape) for tile in puzzle.tiles}
    rng = stream(" ".join(tile.name for tile in puzzle.tiles), "spare")
    others = rng.shuffled(
        tile for tile in tiles_of(puzzle.grid).values() if tile not in puzzle.tiles
    )
    for spare in sorted(others, key=lambda tile: len(tile.shape) not in sizes):
        if left_over_by_area(replace(puzzle, tiles=(*puzzle.tiles, spare))) == {1}:
            return spare
    return None


def _sets_of_its_area(grid: Grid, outline: Shape) -> Iterator[tuple[Tile, ...]]:
    """Yield sets of each number of tiles in turn, so that the first few differ in difficulty."""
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
