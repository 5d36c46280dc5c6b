"""Suggests sets of the game's own tiles that fill a teacher's outline."""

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
from ..tiling.tiles import Tile, TileSet, tiles_of
from ..tiling.twists import PLAIN
from .examining import Solution

MOST = 6  # suggestions
STEPS, STEPS_EACH = 75_000, 5_000  # the solver's steps for all sets together, and for one set


class Suggestion(NamedTuple):
    """A set of tiles as it fills the outline, and a tile to leave over if the twist needs one."""

    solution: Solution
    spare: Tile | None


class Suggestions(NamedTuple):
    """The sets that were found for an outline."""

    found: list[Suggestion]  # one for each set, those with few tiles first
    is_whole: bool  # whether every set was tried to the end


def suggest(
    grid: Grid, outline: Shape, twist: str = PLAIN, among: TileSet | None = None
) -> Suggestions:
    """Return a few sets of tiles that fill the outline under the twist's rules.

    The tiles are taken from `among`, or else from the grid's usual tiles.
    Raises PuzzleError if the twist cannot apply to the outline.
    """
    among = tuple(tiles_of(grid).values()) if among is None else among
    with_all_tiles = Puzzle(outline, among, twist)
    found: dict[frozenset[Tile], Suggestion] = {}
    steps_left, is_whole = STEPS, True
    for tiles in _sets_with_area_of(grid, outline, among):
        if len(found) == MOST or steps_left <= 0:
            is_whole = False
            break
        puzzle, budget = replace(with_all_tiles, tiles=tiles), Budget(STEPS_EACH)
        try:
            solution = next(solutions(puzzle, budget), None)
        except SearchLimit:
            solution, is_whole = None, False
        steps_left -= STEPS_EACH - budget.steps
        if solution and not puzzle.rules.leaves_tiles:
            found[frozenset(tiles)] = Suggestion(solution, None)
        elif solution and (spare := _spare_for(puzzle)):
            found[frozenset((*tiles, spare))] = Suggestion(solution, spare)
    return Suggestions(sorted(found.values(), key=lambda each: len(each.solution)), is_whole)


def _spare_for(puzzle: Puzzle) -> Tile | None:
    """Return a further tile with which every solution leaves exactly one tile over, or None.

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


def _sets_with_area_of(grid: Grid, outline: Shape, among: TileSet) -> Iterator[TileSet]:
    """Yield every set of tiles that has the outline's area, in a seeded random order.

    Sets with different numbers of tiles take turns, so that the first few differ in difficulty.
    """
    rng = stream(grid.picture(outline), "suggestions")
    by_count = [
        rng.shuffled(
            tiles
            for tiles in combinations(among, count)
            if sum([len(tile.shape) for tile in tiles]) == len(outline)
        )
        for count in range(1, len(among) + 1)
    ]
    return (tiles for turn in zip_longest(*by_count) for tiles in turn if tiles)
