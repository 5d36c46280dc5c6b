"""Two outlines share the tiles."""

from collections.abc import Iterator
from itertools import combinations
from types import MappingProxyType

from ..grids import Grid
from ..grids.recipe import Recipe
from ..shapes import Shape
from ..tiles import TileSet
from .twist import Fillings, Sets, Twist

TILES_TO_HIDE_THE_SPLIT = 4  # with fewer, counting cells may tell which tiles go where


class Islands(Twist):
    name = "islands"
    order = 2
    icon = "islands"
    rule = "Both outlines share the tiles."
    example = "O4-I3-I2_xxox.xxox.xxox"
    block_example = "BQ5-BV3-BI2_xxoo.xxox_blocks"
    wrong_tries_factor = 0.5
    fewest_sets = MappingProxyType({2: 1, 3: 2})

    @classmethod
    def recipe(cls, usual: Recipe) -> Recipe:
        return usual.for_islands or usual

    @classmethod
    def outlines(cls, grid: Grid, usual: Shape) -> Iterator[Shape]:
        """Yield each way to cut an outline from top to bottom into two islands, and part them.

        A straight cut keeps the islands compact. Each must have over a quarter of the cells.
        """
        floor, plan = grid.floor, grid.floor_plan(usual)
        gap = len(floor.marks)  # the least shift that keeps cells on the grid
        for slant in floor.slants:
            for cut in sorted({column - slant * row for row, column in plan})[1:]:
                parted = floor.normalised(
                    (row, column + gap if column - slant * row >= cut else column)
                    for row, column in plan
                )
                sizes = [len(island) for island in floor.parts(parted)]
                if len(sizes) == 2 and 4 * min(sizes) > len(plan):
                    yield grid.outline_on(parted)

    @classmethod
    def sets(cls, grid: Grid, outline: Shape, tiles: int, fillings: Fillings) -> Sets:
        """Return the sets, preferring those whose split between the islands cannot be counted out.

        From four flat tiles on, a set must have two ways to add up to the smaller island. Too few
        sets of blocks have.
        """
        smaller = min(map(len, grid.parts(outline)))
        least = 2 if tiles >= TILES_TO_HIDE_THE_SPLIT and grid.is_flat else 1
        found = [
            each for each in fillings(tiles, cls.poses(grid)) if _splits(each, smaller) >= least
        ]
        return Sets(found, [each for each in found if _splits(each, smaller) > 1] or found)

    @classmethod
    def objection(cls, grid: Grid, outline: Shape) -> str | None:
        count = len(grid.parts(outline))
        return None if count == 2 else f"it takes an outline in two parts, and this has {count}"


def _splits(tiles: TileSet, island_size: int) -> int:
    """Return in how many ways the tiles can be split in two so that one group has this area."""
    sizes = [len(tile.shape) for tile in tiles]
    groups = (group for count in range(len(sizes)) for group in combinations(sizes, count))
    matching = sum(sum(group) == island_size for group in groups)
    are_islands_equal = 2 * island_size == sum(sizes)  # then each split was counted from both sides
    return matching // 2 if are_islands_equal else matching
