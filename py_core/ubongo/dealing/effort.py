"""How much work a puzzle is: the placements that a sensible person tries.

That person takes the big tiles first and tries each one's places in no particular order, but
never puts a tile where it leaves a pocket whose size the other tiles cannot add up to.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from ..tiling.bitboard import Mask, placements, pocket_sizes, subset_sums, to_cells, to_mask
from ..tiling.checker import Position, empty_position, with_tile
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape, extent
from ..tiling.tiles import Tile
from .rng import Random

Order = tuple[Shape, ...]


def effort(puzzle: Puzzle) -> float:
    """The mean number of placements in `tries`, worked out exactly."""
    gauge = Gauge(puzzle.outline)
    one, other = (gauge.effort(puzzle.tiles, order) for order in orders(puzzle.tiles))
    return (one + other) / 2


def tries(puzzle: Puzzle, rng: Random) -> Iterator[Position]:
    """One run of the search: the position after each placement and each take-back."""
    gauge = Gauge(puzzle.outline)

    def search(position: Position, free: Mask, order: list[int]) -> Generator[Position, None, bool]:
        if not order:
            return not free
        shapes = tuple(puzzle.tiles[index].shape for index in order)
        for mask in rng.shuffled(gauge.sensible(free, shapes)):
            placed = with_tile(position, order[0], to_cells(mask, gauge.stride))
            yield placed
            if (yield from search(placed, free ^ mask, order[1:])):
                return True
            yield position
        return False

    yield from search(empty_position(puzzle), gauge.outline, rng.choice(orders(puzzle.tiles)))


def orders(tiles: Sequence[Tile]) -> tuple[list[int], list[int]]:
    """The tiles' indices, big tiles first, with equal sizes by name and then in reverse."""
    by_name = sorted(range(len(tiles)), key=lambda index: tiles[index].name)

    def big_first(indices: list[int]) -> list[int]:
        return sorted(indices, key=lambda index: -len(tiles[index].shape))

    return big_first(by_name), big_first(by_name[::-1])


class _Outcome(NamedTuple):
    solved: bool
    placements: float


class Gauge:
    """Measures tile sets on one outline, and shares the work between them."""

    def __init__(self, outline: Shape) -> None:
        self.stride = extent(outline)[1] + 1
        self.outline = to_mask(outline, self.stride)
        self._places: dict[Shape, list[Mask]] = {}
        self._pockets: dict[Mask, int] = {}
        self._sums: dict[Order, int] = {}
        self._outcomes: dict[tuple[Mask, Order], _Outcome] = {}

    def effort(self, tiles: Sequence[Tile], order: list[int]) -> float:
        return self._outcome(self.outline, tuple(tiles[index].shape for index in order)).placements

    def sensible(self, free: Mask, shapes: Order) -> list[Mask]:
        """Where the first of the shapes can go without leaving an impossible pocket."""
        if shapes[0] not in self._places:
            self._places[shapes[0]] = placements(shapes[0], self.outline, self.stride)
        if shapes not in self._sums:
            self._sums[shapes] = subset_sums(map(len, shapes[1:]))
        impossible = ~self._sums[shapes]
        return [
            mask
            for mask in self._places[shapes[0]]
            if mask & free == mask and not self._pocket_bits(free ^ mask) & impossible
        ]

    def _pocket_bits(self, free: Mask) -> int:
        """An integer whose bit n is set if there is a pocket of n cells."""
        bits = self._pockets.get(free)
        if bits is None:
            bits = 0
            for size in pocket_sizes(free, self.stride):
                bits |= 1 << size
            self._pockets[free] = bits
        return bits

    def _outcome(self, free: Mask, shapes: Order) -> _Outcome:
        if not shapes:
            return _Outcome(not free, 0.0)
        known = self._outcomes.get((free, shapes))
        if known is None:
            # Plain additions: `sum` rounds floats differently from Python 3.12 on.
            good, on_good, on_bad = 0, 0.0, 0.0
            for mask in self.sensible(free, shapes):
                solved, further = self._outcome(free ^ mask, shapes[1:])
                if solved:
                    good, on_good = good + 1, on_good + 1 + further
                else:
                    on_bad += 1 + further
            # A bad place is tried only if it comes before every good one.
            mean = on_bad / (good + 1) + (on_good / good if good else 0.0)
            known = self._outcomes[free, shapes] = _Outcome(good > 0, mean)
        return known
