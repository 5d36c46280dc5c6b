"""Lists every set of a puzzle's tiles that fills its outline, however large the outline is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..tiling.budget import Budget
from ..tiling.limits import refuse_past
from ..tiling.obstacles import obstacle
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.solver import solutions
from ..tiling.tiles import TileSet, big_first
from .sets import filling_sets

MAX_CHOICES = 100_000  # different choices of tiles that have the outline's area
# Up to this many cells, one search for all sets is quickest. On a larger outline most sets have
# many solutions, and it is quicker to look for one solution of each set than to count them all.
SMALL_OUTLINE = 32


def every_set(puzzle: Puzzle, budget: Budget) -> list[TileSet]:
    """Return each different set of the puzzle's tiles that fills its outline, small sets first.

    Raises PuzzleError at once if there are too many choices to try, and SearchLimit if the budget
    runs out.
    """
    twins, area = _twins(puzzle), len(puzzle.outline)
    ways = _ways_to_add_up(twins, area)
    refuse_past(MAX_CHOICES, ways[0][area], "choices of tiles with the outline's area")
    if not ways[0][area]:
        return []
    if area <= SMALL_OUTLINE:
        found = list(filling_sets(puzzle.grid, puzzle.outline, puzzle.tiles, budget, puzzle.poses))
    else:
        choices = map(big_first, _choices(twins, ways, area))
        found = [tiles for tiles in choices if _can_solve(replace(puzzle, tiles=tiles), budget)]
    return sorted(found, key=lambda tiles: (len(tiles), [tile.name for tile in tiles]))


def _can_solve(puzzle: Puzzle, budget: Budget) -> bool:
    budget.spend()
    return not obstacle(puzzle) and any(solutions(puzzle, budget))


def _twins(puzzle: Puzzle) -> list[TileSet]:
    """Return the puzzle's tiles in groups of the same shape."""
    groups: dict[frozenset[Shape], TileSet] = {}
    for tile in big_first(puzzle.tiles):
        shapes = frozenset(puzzle.grid.orientations(tile.shape, puzzle.poses))
        groups[shapes] = (*groups.get(shapes, ()), tile)
    return list(groups.values())


def _ways_to_add_up(twins: Sequence[TileSet], most: int) -> list[Counter[int]]:
    """Count the choices of tiles for each area up to `most`. Item n takes groups n and later."""
    ways = [Counter({0: 1})]
    for group in reversed(twins):
        with_group: Counter[int] = Counter()
        for area, choices in ways[0].items():
            for total in range(area, most + 1, len(group[0].shape))[: len(group) + 1]:
                with_group[total] += choices
        ways.insert(0, with_group)
    return ways


def _choices(
    twins: Sequence[TileSet], ways: Sequence[Counter[int]], area: int
) -> Iterator[TileSet]:
    """Yield each choice of tiles that has this area. `ways` is from `_ways_to_add_up`."""
    if area == 0:
        yield ()
    elif ways[0][area]:
        group = twins[0]
        for count in range(len(group) + 1):
            for rest in _choices(twins[1:], ways[1:], area - count * len(group[0].shape)):
                yield (*group[:count], *rest)
