"""Finds every set of tiles that fills an outline, in one search.

The search covers the first free cell with each tile in turn, and remembers for each region that is
left which sets fill it. A set is an integer with a bit for each tile. *Twins* are tiles of the same
shape. A set uses twins in their order, so swapping them makes no new set and no new solution.
"""

from dataclasses import dataclass, field
from functools import lru_cache

from ..tiling.bitboard import Mask, Raster, anchored
from ..tiling.budget import Budget
from ..tiling.grids import Grid
from ..tiling.grids.recipe import Recipe
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet, big_first, tiles_of
from .rng import Random


@dataclass(frozen=True)
class SetFinder:
    """Finds the sets that fill one outline, among the tiles that the dealer tries on it."""

    grid: Grid
    outline: Shape
    among: TileSet
    _found: dict[tuple[int, range], dict[TileSet, int]] = field(default_factory=dict, init=False)

    @classmethod
    def drawn(
        cls, grid: Grid, outline: Shape, recipe: Recipe, rng: Random, tiles: TileSet | None = None
    ) -> "SetFinder":
        """Return a finder for the outline, with a sample of the tiles if the recipe wants one.

        Without `tiles`, the grid's usual tiles are taken.
        """
        tiles = tiles or tuple(tiles_of(grid).values())
        if recipe.sampled_tiles is not None:
            tiles = tuple(rng.shuffled(tiles)[: recipe.sampled_tiles])
        return cls(grid, outline, tiles)

    def __call__(self, tiles: int, poses: range | None = None) -> dict[TileSet, int]:
        poses = poses or self.grid.poses()
        if (tiles, poses) not in self._found:
            sets = solvable_sets(self.grid, self.outline, tiles, poses, self.among)
            self._found[tiles, poses] = sets
        return self._found[tiles, poses]


def solvable_sets(
    grid: Grid, outline: Shape, tiles: int, poses: range | None = None, among: TileSet | None = None
) -> dict[TileSet, int]:
    """Return each set of `tiles` tiles that fills the outline, and in how many ways.

    The tiles are taken from `among`, or else from the grid's usual tiles.
    """
    among = among or tuple(tiles_of(grid).values())
    return _SetSearch(grid, outline, among, poses, None).sets_of(tiles)


def filling_sets(
    grid: Grid,
    outline: Shape,
    tiles: TileSet,
    budget: Budget | None = None,
    poses: range | None = None,
) -> dict[TileSet, int]:
    """Return each set of any number of the tiles that fills the outline, and in how many ways.

    Small sets come first, and a set lists its big tiles first. Raises SearchLimit if the budget
    runs out.
    """
    found: dict[TileSet, int] = {}
    if outline:
        search = _SetSearch(grid, outline, tiles, poses, budget)
        for count in range(1, len(tiles) + 1):
            found |= search.sets_of(count)
    return found


class _TileMasks:
    """Holds the masks of some tiles on one raster. Searches on many outlines share them."""

    def __init__(self, raster: Raster, poses: range, tiles: TileSet) -> None:
        self.sizes = [len(tile.shape) for tile in tiles]  # from big to small
        # For each anchored mask, the bits of the twins that have this mask in some pose.
        self.twins: dict[Mask, int] = {}
        for index, tile in enumerate(tiles):
            for mask in raster.anchored_masks(tile.shape, poses):
                self.twins[mask] = self.twins.get(mask, 0) | 1 << index
        self._first_moves: dict[tuple[int, int, Mask], list[tuple[Mask, int]]] = {}

    def first_moves(self, area: int, count: int, taken: Mask) -> list[tuple[Mask, int]]:
        """Return the mask and the twins' bits for each way to cover the first cell.

        The tile must avoid the `taken` cells, and leave of `area` what `count - 1` tiles can fill.
        """
        key = area, count, taken
        if key not in self._first_moves:
            least, most = sum(self.sizes[1 - count :]), sum(self.sizes[: count - 1])
            self._first_moves[key] = [
                (mask, twins)
                for mask, twins in self.twins.items()
                if not mask & taken and least <= area - mask.bit_count() <= most
            ]
        return self._first_moves[key]


_tile_masks = lru_cache(maxsize=32)(_TileMasks)


class _SetSearch:
    """A search for the sets that fill one outline."""

    def __init__(
        self, grid: Grid, outline: Shape, tiles: TileSet, poses: range | None, budget: Budget | None
    ) -> None:
        self._raster = raster = Raster.along_the_short_side(grid, outline)
        self._outline = anchored(raster.mask(outline))
        self._tiles = big_first(tiles)
        self._masks = _tile_masks(raster, poses or grid.poses(), self._tiles)
        self._has_one_cell_tile = 1 in self._masks.sizes
        self._budget = budget
        # The results of `_ways`, by its `count` and then by its `free`.
        self._known: list[dict[Mask, dict[int, int]]] = [{} for _ in range(len(tiles) + 1)]

    def sets_of(self, count: int) -> dict[TileSet, int]:
        """Return each set of `count` tiles that fills the outline, with its number of solutions."""
        if count > len(self._tiles):
            return {}
        tiles = list(enumerate(self._tiles))
        return {
            tuple([tile for index, tile in tiles if chosen >> index & 1]): solutions
            for chosen, solutions in sorted(self._ways(self._outline, count).items())
        }

    def _ways(self, free: Mask, count: int) -> dict[int, int]:
        """Return how many ways each set of `count` tiles has to fill the anchored `free` cells."""
        tile_masks = self._masks.twins
        if count == 1:
            twins = tile_masks.get(free)
            return {twins & -twins: 1} if twins else {}
        if free in self._known[count]:
            return self._known[count][free]
        if self._budget:
            self._budget.spend()
        found = self._known[count][free] = {}
        beside, taken = self._raster.beside, self._raster.near & ~free
        for mask, twins in self._masks.first_moves(free.bit_count(), count, taken):
            if mask & free != mask:
                continue
            left = anchored(free ^ mask)
            # What is left must be the last tile's shape or, before that, have no lone cell.
            if count == 2:
                is_hopeful = left in tile_masks
            else:
                is_hopeful = not left & ~beside(left) or self._has_one_cell_tile
            if is_hopeful:
                for others, ways in self._ways(left, count - 1).items():
                    if unused := twins & ~others:
                        chosen = others | unused & -unused  # the lowest bit is the first twin
                        found[chosen] = found.get(chosen, 0) + ways
        return found
