"""Every set of different tiles that fills an outline, found in one search."""

from functools import lru_cache

from ..tiling.bitboard import Mask, anchored, anchored_masks, has_lone_cell, to_mask
from ..tiling.shapes import POSES, Shape, extent
from ..tiling.tiles import TILES, TileSet, big_first

_BIG_FIRST = big_first(TILES.values())
_SIZES = [len(tile.shape) for tile in _BIG_FIRST]


def solvable_sets(outline: Shape, tiles: int, poses: range = POSES) -> dict[TileSet, int]:
    """Each set of so many tiles that fills the outline, with its number of solutions."""
    stride = extent(outline)[0] + 1  # column by column, which is along the short side
    bits = _tile_bits(stride, poses)
    nearby = _nearby(stride)
    known: dict[int, dict[Mask, dict[int, int]]] = {count: {} for count in range(tiles + 1)}

    def search(free: Mask, count: int) -> dict[int, int]:
        """The number of fillings for each set, which is an integer with a bit for each tile."""
        if count == 1:
            return {bits[free]: 1} if free in bits else {}
        if free in known[count]:
            return known[count][free]
        found = known[count][free] = {}
        for mask, bit in _openings(stride, poses, free.bit_count(), count, nearby & ~free):
            if mask & free == mask:
                left = anchored(free ^ mask)
                hopeful = left in bits if count == 2 else not has_lone_cell(left, stride)
                if hopeful:
                    for others, fillings in search(left, count - 1).items():
                        if not others & bit:
                            found[others | bit] = found.get(others | bit, 0) + fillings
        return found

    whole = anchored(to_mask([(column, row) for row, column in outline], stride))
    fillings = search(whole, tiles)
    known.clear()  # the closure is a cycle, which would keep this until the next collection
    return {
        tuple([tile for index, tile in enumerate(_BIG_FIRST) if chosen >> index & 1]): number
        for chosen, number in sorted(fillings.items())
    }


@lru_cache(maxsize=16)
def _tile_bits(stride: int, poses: range) -> dict[Mask, int]:
    return {
        mask: 1 << index
        for index, tile in enumerate(_BIG_FIRST)
        for mask in anchored_masks(tile.shape, stride, poses, True)
    }


def _nearby(stride: int) -> Mask:
    """The five cells that a tile on the first cell most often covers as well."""
    return 0b110 | 0b111 << (stride - 1)


@lru_cache(maxsize=2048)
def _openings(
    stride: int, poses: range, area: int, count: int, taken: Mask
) -> list[tuple[Mask, int]]:
    """The masks and bits of the tiles that avoid the `taken` cells, and leave an area which
    `count - 1` others could have."""
    least, most = sum(_SIZES[1 - count :]), sum(_SIZES[: count - 1])
    return [
        (mask, bit)
        for mask, bit in _tile_bits(stride, poses).items()
        if not mask & taken and least <= area - mask.bit_count() <= most
    ]
