"""Two outlines share the tiles."""

from collections.abc import Iterator
from itertools import combinations
from types import MappingProxyType

from ..grids import Grid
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
    search = 0.5
    fewest_sets = MappingProxyType({2: 1, 3: 2})

    @classmethod
    def outlines(cls, grid: Grid, usual: Shape) -> Iterator[Shape]:
        """Torn from top to bottom, so that both islands are as compact as the whole was."""
        gap = len(grid.marks)
        for slant in grid.slants:
            for tear in sorted({column - slant * row for row, column in usual})[1:]:
                torn = grid.normalised((r, c + gap * (c - slant * r >= tear)) for r, c in usual)
                sizes = [len(island) for island in grid.parts(torn)]
                if len(sizes) == 2 and 4 * min(sizes) > len(usual):
                    yield torn

    @classmethod
    def sets(cls, grid: Grid, outline: Shape, tiles: int, fillings: Fillings) -> Sets:
        smaller = min(map(len, grid.parts(outline)))
        least = 2 if tiles >= TILES_TO_HIDE_THE_SPLIT else 1
        found = [
            each for each in fillings(tiles, cls.poses(grid)) if _splits(each, smaller) >= least
        ]
        return Sets(found, [each for each in found if _splits(each, smaller) > 1] or found)

    @classmethod
    def objection(cls, grid: Grid, outline: Shape) -> str | None:
        count = len(grid.parts(outline))
        return None if count == 2 else f"it takes an outline in two parts, and this has {count}"


def _splits(tiles: TileSet, island: int) -> int:
    """In how many ways the tiles can be parted so that one side has the island's size."""
    sizes = [len(tile.shape) for tile in tiles]
    some = (each for count in range(len(sizes)) for each in combinations(sizes, count))
    return sum(sum(each) == island for each in some) // (2 if 2 * island == sum(sizes) else 1)
