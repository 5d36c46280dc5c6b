"""Finds every set of different tiles that fills an outline, in one search."""

from dataclasses import dataclass
from functools import lru_cache

from ..tiling.bitboard import Mask, Raster, anchored
from ..tiling.grids import Grid
from ..tiling.grids.recipe import Recipe
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet, big_first, tiles_of
from .rng import Random

ALL_TILES = -1  # a set is an integer with a bit for each tile, and this one has every bit


@dataclass(frozen=True)
class SetFinder:
    """Finds the sets that fill one outline, among the tiles that the dealer tries on it."""

    grid: Grid
    outline: Shape
    sample: TileSet | None = None  # None for all of the grid's tiles

    @classmethod
    def drawn(cls, grid: Grid, outline: Shape, recipe: Recipe, rng: Random) -> "SetFinder":
        """Return a finder for the outline, with a sample of the tiles if the recipe wants one."""
        if recipe.sampled_tiles is None:
            return cls(grid, outline)
        shuffled = rng.shuffled(tiles_of(grid).values())
        return cls(grid, outline, tuple(shuffled[: recipe.sampled_tiles]))

    @property
    def among(self) -> TileSet:
        return self.sample or tuple(tiles_of(self.grid).values())

    def __call__(self, tiles: int, poses: range | None = None) -> dict[TileSet, int]:
        return solvable_sets(self.grid, self.outline, tiles, poses, self.sample)


def solvable_sets(
    grid: Grid, outline: Shape, tiles: int, poses: range | None = None, among: TileSet | None = None
) -> dict[TileSet, int]:
    """Return each set of `tiles` different tiles that fills the outline, and in how many ways.

    The tiles are taken from `among`, or else from all of the grid's tiles.
    """
    raster, poses = Raster.along_the_short_side(grid, outline), poses or grid.poses()
    all_tiles, beside = _tiles_in_bit_order(grid), raster.beside
    allowed = ALL_TILES if among is None else sum({1 << all_tiles.index(tile) for tile in among})
    tile_bits = _tile_bits(raster, poses, allowed)
    # The results of `search`, by its `count` and then by its `free`.
    known: dict[int, dict[Mask, dict[int, int]]] = {count: {} for count in range(tiles + 1)}

    def search(free: Mask, count: int) -> dict[int, int]:
        """Return how many ways each set of `count` tiles has to fill the `free` cells.

        The first free cell must be bit 0.
        """
        if count == 1:
            return {tile_bits[free]: 1} if free in tile_bits else {}
        if free in known[count]:
            return known[count][free]
        found = known[count][free] = {}
        taken = raster.near & ~free
        for mask, bit in _first_moves(raster, poses, free.bit_count(), count, taken):
            if mask & free == mask and bit & allowed:
                left = anchored(free ^ mask)
                # What is left must be the last tile's shape or, before that, have no lone cell.
                is_hopeful = left in tile_bits if count == 2 else not left & ~beside(left)
                if is_hopeful:
                    for others, fillings in search(left, count - 1).items():
                        if not others & bit:
                            found[others | bit] = found.get(others | bit, 0) + fillings
        return found

    fillings = search(anchored(raster.mask(outline)), tiles)
    known.clear()  # `search` refers to itself, so only the garbage collector would free this
    return {
        tuple([tile for index, tile in enumerate(all_tiles) if chosen >> index & 1]): solutions
        for chosen, solutions in sorted(fillings.items())
    }


def _tiles_in_bit_order(grid: Grid) -> TileSet:
    return big_first(tiles_of(grid).values())


@lru_cache(maxsize=32)
def _tile_bits(raster: Raster, poses: range, allowed: int = ALL_TILES) -> dict[Mask, int]:
    """Map each allowed tile's mask in each pose, anchored at bit 0, to the tile's bit in a set."""
    return {
        mask: 1 << index
        for index, tile in enumerate(_tiles_in_bit_order(raster.grid))
        if allowed >> index & 1
        for mask in raster.anchored_masks(tile.shape, poses)
    }


@lru_cache(maxsize=2048)
def _first_moves(
    raster: Raster, poses: range, area: int, count: int, taken: Mask
) -> list[tuple[Mask, int]]:
    """Return the mask and the tile's bit for each way in which a tile might cover the first cell.

    The tile must avoid the `taken` cells, and leave of `area` what `count - 1` tiles could fill.
    """
    sizes = [len(tile.shape) for tile in _tiles_in_bit_order(raster.grid)]
    least, most = sum(sizes[1 - count :]), sum(sizes[: count - 1])
    return [
        (mask, bit)
        for mask, bit in _tile_bits(raster, poses).items()
        if not mask & taken and least <= area - mask.bit_count() <= most
    ]
