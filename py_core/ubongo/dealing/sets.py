"""Every set of different tiles that fills an outline, found in one search."""

from functools import lru_cache

from ..tiling.bitboard import Mask, anchored, anchored_masks, has_lone_cell, to_mask
from ..tiling.shapes import Shape, extent
from ..tiling.tiles import TILES, Tile

TileSet = tuple[Tile, ...]

_BIG_FIRST = sorted(TILES.values(), key=lambda tile: (-len(tile.shape), tile.name))
_SIZES = [len(tile.shape) for tile in _BIG_FIRST]


def solvable_sets(outline: Shape, tiles: int) -> dict[TileSet, int]:
    """Each set of so many tiles that fills the outline, with its number of solutions."""
    stride = extent(outline)[0] + 1  # column by column, which is along the short side
    bits = _tile_bits(stride)
    known: dict[tuple[Mask, int], dict[int, int]] = {}

    def search(free: Mask, count: int) -> dict[int, int]:
        """The number of fillings for each set, which is an integer with a bit for each tile."""
        if count == 1:
            return {bits[free]: 1} if free in bits else {}
        if (free, count) not in known:
            found = known[free, count] = {}
            for mask, bit in _openings(stride, free.bit_count(), count):
                if mask & free == mask and not has_lone_cell(free ^ mask, stride):
                    for others, fillings in search(anchored(free ^ mask), count - 1).items():
                        if not others & bit:
                            found[others | bit] = found.get(others | bit, 0) + fillings
        return known[free, count]

    whole = anchored(to_mask([(column, row) for row, column in outline], stride))
    fillings = search(whole, tiles)
    known.clear()  # the closure is a cycle, which would keep this until the next collection
    return {
        tuple(tile for index, tile in enumerate(_BIG_FIRST) if chosen >> index & 1): number
        for chosen, number in sorted(fillings.items())
    }


@lru_cache(maxsize=8)
def _tile_bits(stride: int) -> dict[Mask, int]:
    return {
        mask: 1 << index
        for index, tile in enumerate(_BIG_FIRST)
        for mask in anchored_masks(tile.shape, stride)
    }


@lru_cache(maxsize=256)
def _openings(stride: int, area: int, count: int) -> list[tuple[Mask, int]]:
    """The masks and bits of the tiles that leave an area which `count - 1` others could have."""
    least, most = sum(_SIZES[1 - count :]), sum(_SIZES[: count - 1])
    return [
        (mask, bit)
        for mask, bit in _tile_bits(stride).items()
        if least <= area - mask.bit_count() <= most
    ]
