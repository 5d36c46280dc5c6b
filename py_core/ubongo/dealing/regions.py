"""Tracks what is left of an outline as tiles are laid, for measuring effort.

Many sets of tiles lead to the same region, so each region, and each tile's moves in it, are worked
out only once. A *pocket* is a connected group of free cells.
"""

from ..tiling.bitboard import Mask
from .places import PlaceIndex, Places


class Region:
    """Holds the cells that are still free. Equal regions share one object, to be a quick key."""

    __slots__ = ("free", "places", "pockets")

    def __init__(self, free: Mask, places: Places, pockets: int) -> None:
        self.free = free
        self.places = places  # places that fit into the free cells, with every sensible one
        self.pockets = pockets  # bit n is set if there is a pocket of n cells


class Moves:
    """Finds the sensible places of one tile: those that leave only pockets of a fillable size.

    `places` are all of the tile's places. Bit n of `sums` is set if some of the tiles that come
    later have n cells together. `regions` is shared with the other tiles' `Moves`.
    """

    def __init__(
        self, index: PlaceIndex, regions: dict[Mask, Region], places: Places, sums: int
    ) -> None:
        self._index = index
        self._regions = regions
        self._places = places
        self._unfillable_sizes = ~sums
        self.known: dict[Region, list[Region]] = {}  # the results of `find` so far

    def find(self, region: Region) -> list[Region]:
        """Return the region that is left after each of the tile's sensible places in `region`.

        The result is also stored in `known`. Callers look there first, which saves them a call.
        """
        index, regions = self._index, self._regions
        found = self.known[region] = []
        places = region.places & self._places
        while places:
            number = places.bit_length() - 1
            places ^= 1 << number
            mask = index.masks[number]
            free = region.free ^ mask
            if free in regions:
                left = regions[free]
            else:
                still_possible = region.places & index.compatible_with(mask)
                left = regions[free] = Region(free, still_possible, index.raster.pocket_bits(free))
            if not left.pockets & self._unfillable_sizes:
                found.append(left)
        return found
