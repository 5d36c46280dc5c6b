"""Lists and counts the fillings of a puzzle.

Some tile must cover the first empty cell, so the search tries only those placements, and
meets each filling exactly once.
"""

from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from .bitboard import Mask, Raster, anchored, single_cells, subset_sums
from .budget import Budget
from .checker import Position, covered, is_filled, with_tile
from .puzzle import Puzzle
from .shapes import Shape
from .symmetry import distinct_placements
from .tiles import Tile
from .twists.twist import Twist

MEMO_LIMIT = 500_000  # positions that one search remembers before it starts afresh
MANY_TILES = 8  # with fewer, looking for symmetry costs more than it saves

# A tile's anchored masks, and a table of those that may fit each pattern of free cells near bit 0.
_MaskTable = tuple[tuple[Mask, ...], dict[Mask, tuple[Mask, ...]]]


class Placement(NamedTuple):
    """A tile, and the cells that it covers in a solution."""

    tile: Tile
    cells: Shape


def solutions(puzzle: Puzzle, budget: Budget | None = None) -> Iterator[tuple[Placement, ...]]:
    """Yield each solution, as one placement for each tile that it uses, in the puzzle's order."""
    for filling in _fillings(puzzle, puzzle.outline, puzzle.tiles, budget):
        yield tuple(Placement(puzzle.tiles[index], cells) for index, cells in filling)


def count_solutions(puzzle: Puzzle, budget: Budget | None = None) -> int:
    """Return the number of solutions.

    Turned and mirrored solutions count separately, but swapping equal tiles makes no new solution.
    """
    search = _new_search(puzzle, puzzle.outline, puzzle.tiles, budget)
    if search is None:
        return 0
    pivot = _pivot(puzzle) if len(puzzle.tiles) >= MANY_TILES else None
    if pivot is None:
        return search.count(search.outline, search.all_tiles)
    # Where the outline is symmetric, mirrored placements of the pivot have equally many solutions.
    starts = distinct_placements(puzzle.tiles[pivot].shape, search.outline, search.raster)
    return sum(
        times * search.count(search.outline ^ mask, search.all_tiles ^ 1 << pivot)
        for mask, times in starts.items()
    )


def complete(puzzle: Puzzle, position: Position, budget: Budget | None = None) -> Position | None:
    """Return one solution that keeps the placed tiles where they are, or None if there is none."""
    unplaced = [index for index, cells in enumerate(position) if cells is None]
    free = puzzle.outline - covered(position)
    if not free:
        return position if is_filled(puzzle, position) else None
    for filling in _fillings(puzzle, free, [puzzle.tiles[index] for index in unplaced], budget):
        for index, cells in filling:
            position = with_tile(position, unplaced[index], cells)
        return position
    return None


def complete_stepwise(puzzle: Puzzle, position: Position) -> Generator[None, None, Position | None]:
    """Return the same answer as `complete`, but yield before each step, so the caller can pause."""
    unplaced = [index for index, cells in enumerate(position) if cells is None]
    free = puzzle.outline - covered(position)
    if not free:
        return position if is_filled(puzzle, position) else None
    search = _new_search(puzzle, free, [puzzle.tiles[index] for index in unplaced], None)
    if search is None:
        return None
    masks = yield from search.first_filling(search.outline, search.all_tiles)
    if masks is None:
        return None
    for bit, mask in masks:
        position = with_tile(position, unplaced[bit.bit_length() - 1], search.raster.cells(mask))
    return position


def has_area(area: int, sizes: Sequence[int], rules: type[Twist]) -> bool:
    """Return whether tiles of these sizes add up to `area`, or some of them if the rules allow."""
    return bool(subset_sums(sizes) >> area & 1) if rules.leaves_tiles else sum(sizes) == area


def _pivot(puzzle: Puzzle) -> int | None:
    """Return the index of the tile to lay first when counting by symmetry, or None if none suits.

    The tile must have no equal. A big tile with few orientations is best.
    """
    grid, tiles = puzzle.grid, puzzle.tiles
    if puzzle.rules.leaves_tiles or puzzle.poses != grid.poses():
        return None
    kinds = [frozenset(grid.orientations(tile.shape)) for tile in tiles]
    return min(
        (index for index, kind in enumerate(kinds) if kinds.count(kind) == 1),
        key=lambda index: (-len(tiles[index].shape), len(kinds[index])),
        default=None,
    )


def _new_search(
    puzzle: Puzzle, free: Shape, tiles: Sequence[Tile], budget: Budget | None
) -> "_Search | None":
    """Return a search that fills the free cells with the tiles, or None if the areas differ."""
    grid, rules, sizes = puzzle.grid, puzzle.rules, [len(tile.shape) for tile in tiles]
    if not has_area(len(free), sizes, rules):
        return None
    raster, poses = Raster.along_the_short_side(grid, free), rules.poses(grid)
    tables = [_mask_table(raster, tile.shape, poses) for tile in tiles]
    search_class = _SearchWithLeftovers if rules.leaves_tiles else _Search
    return search_class(raster, free, tables, sizes, budget)


def _fillings(
    puzzle: Puzzle, free: Shape, tiles: Sequence[Tile], budget: Budget | None
) -> Iterator[list[tuple[int, Shape]]]:
    """Yield each way to fill the free cells, as the index and the cells of each tile used."""
    if search := _new_search(puzzle, free, tiles, budget):
        for masks in search.fillings(search.outline, search.all_tiles):
            yield [(bit.bit_length() - 1, search.raster.cells(mask)) for bit, mask in sorted(masks)]


@lru_cache(maxsize=512)
def _mask_table(raster: Raster, shape: Shape, poses: range) -> _MaskTable:
    """Return a tile's anchored masks, and a table that narrows them down.

    The table's key says which cells near bit 0 are free. Its value is the masks that need no other
    cell near bit 0, which spares the search most of its tests.
    """
    masks = raster.anchored_masks(shape, poses)
    table = {raster.near: masks}
    for cell in single_cells(raster.near):
        table |= {
            pattern ^ cell: tuple([mask for mask in fitting if not mask & cell])
            for pattern, fitting in table.items()
        }
    return masks, table


class _Search:
    """A depth-first search that always covers the first free cell.

    A position is two integers: `free` has a bit for each free cell, and `left` a bit for each
    unplaced tile. `counts` remembers how many fillings each position has.
    """

    def __init__(
        self,
        raster: Raster,
        free: Shape,
        tables: list[_MaskTable],
        sizes: list[int],
        budget: Budget | None,
    ) -> None:
        self.raster, self.near, self.beside = raster, raster.near, raster.beside
        self.outline = raster.mask(free)
        self.all_tiles = (1 << len(tables)) - 1
        self.sizes, self.has_one_cell_tile = sizes, 1 in sizes
        self.budget = budget
        self.counts: dict[int, int] = {}
        self.tile_count = len(tables)

        # Equal tiles are placed in a fixed order, so that swapping them makes no new filling.
        # `equals` has the bits of a tile and its earlier equals, so the tile's turn comes when
        # `left & equals == bit`.
        self.tiles: list[tuple[int, int, dict[Mask, tuple[Mask, ...]]]] = []
        self.masks: dict[int, tuple[Mask, ...]] = {}
        equals_by_masks: dict[tuple[Mask, ...], int] = {}
        for index, (masks, candidates) in enumerate(tables):
            bit = 1 << index
            self.masks[bit] = masks
            equals = equals_by_masks[masks] = equals_by_masks.get(masks, 0) | bit
            self.tiles.append((bit, equals, candidates))

    def moves(self, free: Mask, left: int) -> list[tuple[int, Mask]]:
        """Return the tile's bit and the mask for each way to cover the first free cell.

        `free` must be anchored. Each call spends one step of the budget.
        """
        if self.budget:
            self.budget.spend()
        pattern = free & self.near
        return [
            (bit, mask)
            for bit, equals, candidates in self.tiles
            if left & equals == bit
            for mask in candidates[pattern]
            if mask & free == mask
        ]

    def count(self, free: Mask, left: int) -> int:
        """Return in how many ways the tiles in `left` can fill the cells in `free`."""
        if left in self.masks:  # the last tile fits exactly or not at all
            return int(anchored(free) in self.masks[left])
        if not self.has_one_cell_tile and free & ~self.beside(free):  # no tile fits a lone cell
            return 0
        free = anchored(free)
        key = free << self.tile_count | left
        total = self.counts.get(key)
        if total is None:
            total = 0
            for bit, mask in self.moves(free, left):
                total += self.count(free ^ mask, left ^ bit)
            self.remember(key, total)
        return total

    def fillings(self, free: Mask, left: int) -> Iterator[list[tuple[int, Mask]]]:
        """Yield each way that the tiles in `left` fill `free`, as each tile's bit and mask."""
        if not free:
            yield []
            return
        first = free & -free  # dividing by this bit anchors a mask, and multiplying moves it back
        key = free // first << self.tile_count | left
        if self.counts.get(key) == 0 or (not self.has_one_cell_tile and free & ~self.beside(free)):
            return
        dead_end = True
        for bit, mask in self.moves(free // first, left):
            for rest in self.fillings(free ^ mask * first, left ^ bit):
                dead_end = False
                yield [(bit, mask * first), *rest]
        if dead_end:
            self.remember(key, 0)

    def first_filling(
        self, free: Mask, left: int
    ) -> Generator[None, None, list[tuple[int, Mask]] | None]:
        """Return the first of `fillings`, and yield before each step on the way."""
        if not free:
            return []
        first = free & -free
        key = free // first << self.tile_count | left
        if key in self.counts or (not self.has_one_cell_tile and free & ~self.beside(free)):
            return None
        yield
        for bit, mask in self.moves(free // first, left):
            rest = yield from self.first_filling(free ^ mask * first, left ^ bit)
            if rest is not None:
                return [(bit, mask * first), *rest]
        self.remember(key, 0)
        return None

    def remember(self, key: int, count: int) -> None:
        """Store a position's number of fillings. A full memo is emptied first."""
        if len(self.counts) >= MEMO_LIMIT:
            self.counts.clear()
        self.counts[key] = count


class _SearchWithLeftovers(_Search):
    """A search that ends when the outline is full, whatever tiles are left."""

    def moves(self, free: Mask, left: int) -> list[tuple[int, Mask]]:
        """Return the usual moves, or none if no choice of the tiles left has the free area."""
        moves = super().moves(free, left)
        sums = subset_sums(size for index, size in enumerate(self.sizes) if left >> index & 1)
        return moves if sums >> free.bit_count() & 1 else []

    def count(self, free: Mask, left: int) -> int:
        return super().count(free, left) if free else 1
