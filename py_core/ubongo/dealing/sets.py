"""Every set of different tiles that fills an outline, found in one search."""

from functools import lru_cache

from ..tiling.bitboard import Mask, Raster, anchored
from ..tiling.grids import Grid
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet, big_first, tiles_of


def solvable_sets(
    grid: Grid, outline: Shape, tiles: int, poses: range | None = None
) -> dict[TileSet, int]:
    """Each set of so many tiles that fills the outline, with its number of solutions."""
    raster, poses = Raster.along_the_short_side(grid, outline), poses or grid.poses()
    bits, beside = _tile_bits(raster, poses), raster.beside
    known: dict[int, dict[Mask, dict[int, int]]] = {count: {} for count in range(tiles + 1)}

    def search(free: Mask, count: int) -> dict[int, int]:
        """The number of fillings for each set, which is an integer with a bit for each tile."""
        if count == 1:
            return {bits[free]: 1} if free in bits else {}
        if free in known[count]:
            return known[count][free]
        found = known[count][free] = {}
        for mask, bit in _openings(raster, poses, free.bit_count(), count, raster.near & ~free):
            if mask & free == mask:
                left = anchored(free ^ mask)
                hopeful = left in bits if count == 2 else not left & ~beside(left)
                if hopeful:
                    for others, fillings in search(left, count - 1).items():
                        if not others & bit:
                            found[others | bit] = found.get(others | bit, 0) + fillings
        return found

    fillings = search(anchored(raster.mask(outline)), tiles)
    known.clear()  # the closure is a cycle, which would keep this until the next collection
    in_order = _in_order(grid)
    return {
        tuple([tile for index, tile in enumerate(in_order) if chosen >> index & 1]): number
        for chosen, number in sorted(fillings.items())
    }


def _in_order(grid: Grid) -> TileSet:
    return big_first(tiles_of(grid).values())


@lru_cache(maxsize=32)
def _tile_bits(raster: Raster, poses: range) -> dict[Mask, int]:
    return {
        mask: 1 << index
        for index, tile in enumerate(_in_order(raster.grid))
        for mask in raster.anchored_masks(tile.shape, poses)
    }


@lru_cache(maxsize=2048)
def _openings(
    raster: Raster, poses: range, area: int, count: int, taken: Mask
) -> list[tuple[Mask, int]]:
    """The masks and bits of the tiles that avoid the `taken` cells, and leave an area which
    `count - 1` others could have."""
    sizes = [len(tile.shape) for tile in _in_order(raster.grid)]
    least, most = sum(sizes[1 - count :]), sum(sizes[: count - 1])
    return [
        (mask, bit)
        for mask, bit in _tile_bits(raster, poses).items()
        if not mask & taken and least <= area - mask.bit_count() <= most
    ]
