"""What is left of an outline as tiles go down. Many sets lead to the same region, so each region,
and each tile's moves in it, are worked out only once."""

from ..tiling.bitboard import Mask
from .places import PlaceIndex, Places


class Region:
    """Free cells. Equal cells share one object, which makes it a quick key."""

    __slots__ = ("free", "places", "pockets")

    def __init__(self, free: Mask, places: Places, pockets: int) -> None:
        self.free = free
        self.places = places  # they all fit, and no sensible place is missing
        self.pockets = pockets  # bit n is set if there is a pocket of n cells


class Moves:
    """Where one tile can go, given the `sums` that the later tiles' sizes add up to."""

    def __init__(
        self, index: PlaceIndex, regions: dict[Mask, Region], places: Places, sums: int
    ) -> None:
        self._index = index
        self._regions = regions
        self._places = places
        self._impossible = ~sums
        self.known: dict[Region, list[Region]] = {}

    def find(self, region: Region) -> list[Region]:
        """What each sensible place leaves, in the order of `placements`. Look in `known` first."""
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
                onward = region.places & index.companions(mask)
                left = regions[free] = Region(free, onward, index.raster.pocket_bits(free))
            if not left.pockets & self._impossible:
                found.append(left)
        return found
