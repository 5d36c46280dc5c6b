"""Tiles turn, but cannot be flipped."""

from types import MappingProxyType

from ..bitboard import Raster
from ..grids import SQUARES, Grid
from ..shapes import Shape
from ..tiles import tiles_of
from .twist import Fillings, Sets, Twist

# With fewer tiles, so few outlines have a telling set that they would repeat in a game.
TILES_TO_TELL, ON_SQUARES = 4, 3


class OneSide(Twist):
    name = "one-side"
    order = 3
    icon = "one-side"
    rule = "Turn the tiles, but do not flip them."
    example = "L4-I2_xxx.xxx"
    search = 0.7
    fewest_sets = MappingProxyType({2: 1})

    @classmethod
    def poses(cls, grid: Grid) -> range:
        return grid.same_side(0)

    @classmethod
    def sets(cls, grid: Grid, outline: Shape, tiles: int, fillings: Fillings) -> Sets:
        """A tile of each would fit flipped. In the telling ones, that would even solve it."""
        raster, flipped = Raster.of(grid, outline), grid.same_side(grid.flipped(0))
        tempting = {
            tile
            for tile in tiles_of(grid).values()
            if grid.is_chiral(tile.shape)
            and raster.placements(tile.shape, raster.mask(outline), flipped)
        }
        ours, usual = fillings(tiles, cls.poses(grid)), fillings(tiles, grid.poses())
        found = [each for each in ours if tempting.intersection(each)]
        telling = [each for each in found if usual[each] > ours[each]]
        is_rare = tiles < (ON_SQUARES if grid is SQUARES else TILES_TO_TELL)
        return Sets(found, telling or (found if is_rare else []))
