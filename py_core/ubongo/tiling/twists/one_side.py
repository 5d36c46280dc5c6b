"""Tiles turn, but cannot be flipped."""

from types import MappingProxyType

from ..bitboard import placements, to_mask
from ..shapes import POSES, Shape, extent, is_chiral
from ..tiles import TILES
from .twist import Fillings, Sets, Twist

FLIPPED = range(4, 8)


class OneSide(Twist):
    name = "one-side"
    order = 3
    icon = "one-side"
    poses = range(4)
    rule = "Turn the tiles, but do not flip them."
    example = "L4-I2_xx.xx.xx"
    search = 0.7
    fewest_sets = MappingProxyType({2: 1})

    @classmethod
    def sets(cls, outline: Shape, tiles: int, fillings: Fillings) -> Sets:
        """A tile of each would fit flipped. In the telling ones, that would even solve it."""
        stride = extent(outline)[1] + 1
        tempting = {
            tile
            for tile in TILES.values()
            if is_chiral(tile.shape)
            and placements(tile.shape, to_mask(outline, stride), stride, FLIPPED)
        }
        ours, usual = fillings(tiles, cls.poses), fillings(tiles, POSES)
        found = [each for each in ours if tempting.intersection(each)]
        return Sets(found, [each for each in found if usual[each] > ours[each]])
