"""Tiles turn, but cannot be flipped."""

from types import MappingProxyType

from ..bitboard import Raster
from ..grids import SQUARES, Grid
from ..shapes import Shape
from .twist import Fillings, Sets, Twist

# From this many tiles on, an outline needs a set that flipping would solve. With fewer tiles, such
# outlines are so rare that they would repeat in a game.
STRICT_FROM_ON_SQUARES = 3
STRICT_FROM_ON_OTHER_GRIDS = 4


class OneSide(Twist):
    name = "one-side"
    order = 3
    icon = "one-side"
    needs_flips = True
    rule = "Turn the tiles, but do not flip them."
    example = "L4-I2_xxx.xxx"
    wrong_tries_factor = 0.7
    fewest_sets = MappingProxyType({2: 1})

    @classmethod
    def poses(cls, grid: Grid) -> range:
        return grid.same_side(0)

    @classmethod
    def sets(cls, grid: Grid, outline: Shape, tiles: int, fillings: Fillings) -> Sets:
        """Return the sets that have a tile which would fit somewhere if it were flipped.

        A set is preferred if flipping would even give further solutions.
        """
        raster, flipped = Raster.of(grid, outline), grid.same_side(grid.floor.flipped(0))
        tempting = {
            tile
            for tile in fillings.among
            if grid.floor.is_chiral(tile.shape)
            and raster.placements(tile.shape, raster.mask(outline), flipped)
        }
        without_flips, with_flips = fillings(tiles, cls.poses(grid)), fillings(tiles, grid.poses())
        possible = [each for each in without_flips if tempting.intersection(each)]
        preferred = [each for each in possible if with_flips[each] > without_flips[each]]
        strict_from = STRICT_FROM_ON_SQUARES if grid is SQUARES else STRICT_FROM_ON_OTHER_GRIDS
        if not preferred and tiles < strict_from:
            preferred = possible
        return Sets(possible, preferred)
