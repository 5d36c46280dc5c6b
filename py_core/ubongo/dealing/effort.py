"""How much work a puzzle is: the placements that a sensible person tries.

That person takes the big tiles first and tries each one's places in no particular order, but
never puts a tile where it leaves a pocket whose size the other tiles cannot add up to.
"""

from collections.abc import Generator, Iterator, Sequence
from itertools import groupby, product
from math import fsum

from ..tiling.bitboard import Mask, placements, pocket_sizes, subset_sums, to_cells, to_mask
from ..tiling.checker import Position, empty_position, with_tile
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape, extent
from ..tiling.tiles import Tile
from .rng import Random

Outcome = tuple[bool, float]  # whether the cells can be filled, and the mean placements tried


def effort(puzzle: Puzzle) -> float:
    """The mean number of placements in `tries`, worked out exactly."""
    efforts = list(Gauge(puzzle.outline).efforts(puzzle.tiles))
    return fsum(efforts) / len(efforts)


def tries(puzzle: Puzzle, rng: Random) -> Iterator[Position]:
    """One run of the search: the position after each placement and each take-back."""
    gauge = Gauge(puzzle.outline)

    def search(position: Position, free: Mask, order: list[int]) -> Generator[Position, None, bool]:
        if not order:
            return not free
        shapes = tuple(puzzle.tiles[index].shape for index in order)
        for mask in rng.shuffled(gauge.stage(shapes).sensible(free)):
            placed = with_tile(position, order[0], to_cells(mask, gauge.stride))
            yield placed
            if (yield from search(placed, free ^ mask, order[1:])):
                return True
            yield position
        return False

    yield from search(empty_position(puzzle), gauge.outline, rng.choice(orders(puzzle.tiles)))


def orders(tiles: Sequence[Tile]) -> list[list[int]]:
    """Up to four orders of the tiles' indices: big tiles first, and equal sizes in varied ways."""
    by_size = sorted(enumerate(tiles), key=lambda each: (-len(each[1].shape), each[1].name))
    groups = [
        [index for index, _ in group]
        for _, group in groupby(by_size, key=lambda each: len(each[1].shape))
    ]
    first_tie = next((group for group in groups if len(group) > 1), None)  # it matters most
    turned = [group[1:] + group[:1] if group is first_tie else group for group in groups]
    found: list[list[int]] = []
    for start, step in product((groups, turned), (1, -1)):
        if (order := [index for group in start for index in group[::step]]) not in found:
            found.append(order)
    return found


class _Pockets(dict[Mask, int]):
    """For any free cells, an integer whose bit n is set if they have a pocket of n cells."""

    def __init__(self, stride: int) -> None:
        self.stride = stride

    def __missing__(self, free: Mask) -> int:
        bits = 0
        for size in pocket_sizes(free, self.stride):
            bits |= 1 << size
        self[free] = bits
        return bits


class _Stage:
    """One tile's turn, and through `rest` the turns that follow it."""

    def __init__(self, places: list[Mask], rest: "_Stage | None", sums: int, pockets: _Pockets):
        self.places = places
        self.rest = rest
        self.impossible = ~sums  # the pocket sizes that the later tiles cannot add up to
        self.pockets = pockets
        self.outcomes: dict[Mask, Outcome] = {}

    def sensible(self, free: Mask) -> list[Mask]:
        """Where the tile can go without leaving an impossible pocket."""
        pockets, impossible = self.pockets, self.impossible
        return [
            mask
            for mask in self.places
            if mask & free == mask and not pockets[free ^ mask] & impossible
        ]

    def outcome(self, free: Mask) -> Outcome:
        if self.rest is None:
            return (True, 1.0) if free in self.places else (False, 0.0)
        known = self.outcomes.get(free)
        if known is None:
            # Plain additions: `sum` rounds floats differently from Python 3.12 on.
            good, on_good, on_bad = 0, 0.0, 0.0
            for mask in self.sensible(free):
                solved, further = self.rest.outcome(free ^ mask)
                if solved:
                    good, on_good = good + 1, on_good + 1 + further
                else:
                    on_bad += 1 + further
            # A bad place is tried only if it comes before every good one.
            mean = on_bad / (good + 1) + (on_good / good if good else 0.0)
            known = self.outcomes[free] = good > 0, mean
        return known


class Gauge:
    """Measures tile sets on one outline, and shares the work between them."""

    def __init__(self, outline: Shape) -> None:
        self.stride = extent(outline)[1] + 1
        self.outline = to_mask(outline, self.stride)
        self._pockets = _Pockets(self.stride)
        self._places: dict[Shape, list[Mask]] = {}
        self._stages: dict[tuple[Shape, ...], _Stage] = {}

    def efforts(self, tiles: Sequence[Tile]) -> Iterator[float]:
        return (self.effort(tiles, order) for order in orders(tiles))

    def effort(self, tiles: Sequence[Tile], order: list[int]) -> float:
        return self.stage(tuple(tiles[index].shape for index in order)).outcome(self.outline)[1]

    def stage(self, shapes: tuple[Shape, ...]) -> _Stage:
        if shapes not in self._stages:
            first, later = shapes[0], shapes[1:]
            if first not in self._places:
                self._places[first] = placements(first, self.outline, self.stride)
            rest = self.stage(later) if later else None
            sums = subset_sums(map(len, later))
            self._stages[shapes] = _Stage(self._places[first], rest, sums, self._pockets)
        return self._stages[shapes]
