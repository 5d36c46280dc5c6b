"""Lists and counts the fillings of a puzzle.

Some tile must cover the first empty cell, so the search tries only those placements, and
meets each filling exactly once.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from .bitboard import Mask, anchored, anchored_masks, has_lone_cell, subset_sums, to_cells, to_mask
from .budget import Budget
from .checker import Position, covered, is_filled, with_tile
from .puzzle import Puzzle
from .shapes import POSES, Shape, orientations, transposed
from .symmetry import distinct_placements
from .tiles import Tile
from .twists.twist import Twist

MEMO_LIMIT = 500_000  # positions that one search remembers before it starts afresh
MANY_TILES = 8  # with fewer, looking for symmetry costs more than it saves


class Placement(NamedTuple):
    tile: Tile
    cells: Shape


def solutions(puzzle: Puzzle, budget: Budget | None = None) -> Iterator[tuple[Placement, ...]]:
    """Each solution, lazily, as one placement for each tile that it uses, in the puzzle's order."""
    for filling in _fillings(puzzle.outline, puzzle.tiles, puzzle.rules, budget):
        yield tuple(Placement(puzzle.tiles[index], cells) for index, cells in filling)


def count_solutions(puzzle: Puzzle, budget: Budget | None = None) -> int:
    """Turned and mirrored solutions count separately; swapping equal tiles does not."""
    rules = puzzle.rules
    search = _search(puzzle.outline, puzzle.tiles, rules, budget)
    if search is None:
        return 0
    is_worth_it = len(puzzle.tiles) >= MANY_TILES and rules.poses == POSES
    pivot = _pivot(puzzle.tiles) if is_worth_it and not rules.leaves_tiles else None
    if pivot is None:
        return search.count(search.outline, search.all_tiles)
    starts = distinct_placements(puzzle.tiles[pivot].shape, search.outline, search.stride)
    return sum(
        times * search.count(search.outline ^ mask, search.all_tiles ^ 1 << pivot)
        for mask, times in starts.items()
    )


def complete(puzzle: Puzzle, position: Position, budget: Budget | None = None) -> Position | None:
    """One filling that keeps the placed tiles where they are, or None if there is none."""
    waiting = [index for index, cells in enumerate(position) if cells is None]
    free = puzzle.outline - covered(position)
    if not free:
        return position if is_filled(puzzle, position) else None
    for filling in _fillings(
        free, [puzzle.tiles[index] for index in waiting], puzzle.rules, budget
    ):
        for index, cells in filling:
            position = with_tile(position, waiting[index], cells)
        return position
    return None


def has_area(area: int, sizes: Sequence[int], rules: type[Twist]) -> bool:
    """Whether tiles of these sizes could cover so many cells."""
    return bool(subset_sums(sizes) >> area & 1) if rules.leaves_tiles else sum(sizes) == area


def _pivot(tiles: Sequence[Tile]) -> int | None:
    """The tile to lay first: one without an equal, big, and with few ways to lie."""
    kinds = [frozenset(orientations(tile.shape)) for tile in tiles]
    return min(
        (index for index, kind in enumerate(kinds) if kinds.count(kind) == 1),
        key=lambda index: (-len(tiles[index].shape), len(kinds[index])),
        default=None,
    )


def _search(
    free: Shape, tiles: Sequence[Tile], rules: type[Twist], budget: Budget | None
) -> "_Search | None":
    sizes = [len(tile.shape) for tile in tiles]
    if not has_area(len(free), sizes, rules):
        return None
    kind = _SearchWithSpares if rules.leaves_tiles else _Search
    return kind(free, tiles, sizes, rules.poses, budget)


def _fillings(
    free: Shape, tiles: Sequence[Tile], rules: type[Twist], budget: Budget | None
) -> Iterator[list[tuple[int, Shape]]]:
    """The index and the cells of each tile that is used."""
    if search := _search(free, tiles, rules, budget):
        for masks in search.fillings(search.outline, search.all_tiles):
            yield [(bit.bit_length() - 1, search.cells(mask)) for bit, mask in sorted(masks)]


def _near(stride: int) -> Mask:
    """The cells next to bit 0 that come after it."""
    return 0b110 | 0b111 << (stride - 1)


@lru_cache(maxsize=256)
def _candidates(masks: tuple[Mask, ...], stride: int) -> dict[Mask, tuple[Mask, ...]]:
    """For each pattern of free cells near the first one, the masks that it leaves possible."""
    near = _near(stride)
    patterns = [0]
    for bit in range(near.bit_length()):
        if near >> bit & 1:
            patterns += [pattern | 1 << bit for pattern in patterns]
    return {
        pattern: tuple(mask for mask in masks if not mask & near & ~pattern) for pattern in patterns
    }


class _Search:
    """A position is two integers: the free cells, and a bit for each tile that is left."""

    def __init__(
        self,
        outline: Shape,
        tiles: Sequence[Tile],
        sizes: list[int],
        poses: range,
        budget: Budget | None,
    ) -> None:
        rows, columns = zip(*outline, strict=True)
        height, width = max(rows) + 1, max(columns) + 1
        # Dead ends show far sooner when the search fills along the short side.
        self.transposed = width > height
        self.stride = min(height, width) + 1
        self.outline = to_mask(transposed(outline) if self.transposed else outline, self.stride)
        self.near = _near(self.stride)
        self.all_tiles = (1 << len(tiles)) - 1
        self.sizes, self.has_single = sizes, 1 in sizes
        self.budget = budget
        self.counts: dict[int, int] = {}
        self.tile_count = len(tiles)

        # Equal tiles go down in order: a tile's turn comes when `left & equals == bit`.
        self.tiles: list[tuple[int, int, dict[Mask, tuple[Mask, ...]]]] = []
        self.masks: dict[int, tuple[Mask, ...]] = {}
        equals: dict[tuple[Mask, ...], int] = {}
        for index, tile in enumerate(tiles):
            kind = anchored_masks(tile.shape, self.stride, poses, self.transposed)
            self.masks[1 << index] = kind
            equals[kind] = equals.get(kind, 0) | 1 << index
            self.tiles.append((1 << index, equals[kind], _candidates(kind, self.stride)))

    def cells(self, mask: Mask) -> Shape:
        cells = to_cells(mask, self.stride)
        return transposed(cells) if self.transposed else cells

    def moves(self, free: Mask, left: int) -> list[tuple[int, Mask]]:
        """Each tile and mask that covers bit 0 of the anchored free cells."""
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
        if left in self.masks:  # the last tile fits exactly or not at all
            return int(anchored(free) in self.masks[left])
        if not self.has_single and has_lone_cell(free, self.stride):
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
        if not free:
            yield []
            return
        first = free & -free
        key = free // first << self.tile_count | left
        if self.counts.get(key) == 0 or (not self.has_single and has_lone_cell(free, self.stride)):
            return
        dead_end = True
        for bit, mask in self.moves(free // first, left):
            for rest in self.fillings(free ^ mask * first, left ^ bit):
                dead_end = False
                yield [(bit, mask * first), *rest]
        if dead_end:
            self.remember(key, 0)

    def remember(self, key: int, count: int) -> None:
        if len(self.counts) >= MEMO_LIMIT:
            self.counts.clear()
        self.counts[key] = count


class _SearchWithSpares(_Search):
    """It ends when the outline is full, whatever tiles are left."""

    def moves(self, free: Mask, left: int) -> list[tuple[int, Mask]]:
        moves = super().moves(free, left)
        sums = subset_sums(size for index, size in enumerate(self.sizes) if left >> index & 1)
        return moves if sums >> free.bit_count() & 1 else []

    def count(self, free: Mask, left: int) -> int:
        return super().count(free, left) if free else 1
