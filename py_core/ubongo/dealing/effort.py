"""How much work a puzzle is: the placements that a sensible person tries.

That person takes the big tiles first and tries each one's places in no particular order, but
never puts a tile where it leaves a pocket whose size the other tiles cannot add up to. Where
tiles may stay unused, they put one aside only once every place for it has failed.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, product
from math import fsum

from ..tiling.bitboard import Mask, Raster, subset_sums
from ..tiling.checker import Position, Stack, covered, placed, with_tile
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.tiles import Tile
from ..tiling.twists.twist import Twist
from .places import PlaceIndex
from .regions import Moves, Region
from .rng import Random

Outcome = tuple[bool, float]  # whether the cells can be filled, and the mean placements tried


def effort(puzzle: Puzzle) -> float:
    """The mean number of placements in `tries`, worked out exactly. For small puzzles only."""
    return Gauge(puzzle.outline, puzzle.tiles, puzzle.rules).mean_effort(puzzle.tiles)


def tries(puzzle: Puzzle, rng: Random, given: Stack = ()) -> Iterator[Position]:
    """One run of the search: the position after each placement and each take-back."""
    raster, rules = Raster.of(puzzle.grid, puzzle.outline), puzzle.rules

    def search(position: Position, free: Mask, order: list[int]) -> Generator[Position, None, bool]:
        if not order or not free:
            return not free
        shape, *later = (puzzle.tiles[index].shape for index in order)
        sums = subset_sums(map(len, later))

        def is_hopeful(left: Mask) -> bool:
            return not (raster.pocket_bits(left) | 1 << left.bit_count()) & ~sums

        places = raster.placements(shape, free, puzzle.poses)
        sensible = [mask for mask in places if is_hopeful(free ^ mask)]
        for mask in rng.shuffled(sensible):
            tried = with_tile(position, order[0], raster.cells(mask))
            yield tried
            if (yield from search(tried, free ^ mask, order[1:])):
                return True
            yield position
        may_go_on = rules.leaves_tiles and is_hopeful(free)
        return may_go_on and (yield from search(position, free, order[1:]))

    start = placed(puzzle, given)
    order = [tile for tile in rng.choice(orders(puzzle.tiles)) if not start[tile]]
    yield from search(start, raster.mask(puzzle.outline - covered(start)), order)


def orders(tiles: Sequence[Tile]) -> list[list[int]]:
    """Up to four orders of the tiles' indices: big tiles first, and equal sizes in varied ways."""
    ranked = sorted([(-len(tile.shape), tile.name, index) for index, tile in enumerate(tiles)])
    sizes = tuple([-size for size, _, _ in ranked])
    indices = [index for _, _, index in ranked]
    return [[indices[rank] for rank in order] for order in _orders_of_ranks(sizes)]


@lru_cache(maxsize=128)
def _orders_of_ranks(sizes: tuple[int, ...]) -> list[list[int]]:
    groups = [list(group) for _, group in groupby(range(len(sizes)), key=lambda rank: sizes[rank])]
    first_tie = next((group for group in groups if len(group) > 1), None)  # it matters most
    turned = [group[1:] + group[:1] if group is first_tie else group for group in groups]
    found: list[list[int]] = []
    for start, step in product((groups, turned), (1, -1)):
        if (order := [rank for group in start for rank in group[::step]]) not in found:
            found.append(order)
    return found


class _Stage:
    """One tile's turn, and through `rest` the turns that follow it."""

    def __init__(self, moves: Moves, size: int, sums: int, rest: "_Stage | None") -> None:
        self.moves = moves
        self.size = size
        self.sums = sums  # of the later tiles' sizes
        self.rest = rest

    def outcome(self, options: list[Region]) -> Outcome:
        """Given what each of the tile's sensible places leaves."""
        rest = self.rest
        if rest is None:
            return (True, 1.0) if options else (False, 0.0)
        known = rest.moves.known
        # Plain additions: `sum` rounds floats differently from Python 3.12 on.
        good, on_good, on_bad = 0, 0.0, 0.0
        for left in options:
            onward = known[left] if left in known else rest.moves.find(left)
            if not onward:  # a dead end, too common to spend a call on
                on_bad += 1.0
                continue
            solved, further = rest.outcome(onward)
            if solved:
                good, on_good = good + 1, on_good + 1.0 + further
            else:
                on_bad += 1.0 + further
        if not good:
            return False, on_bad
        # A bad place is tried only if it comes before every good one.
        return True, on_bad / (good + 1) + on_good / good

    def outcome_with_spares(self, region: Region) -> Outcome:
        """The same from the free cells, where the tile may also be put aside."""
        moves, area = self.moves, region.free.bit_count()
        good, on_good, on_bad = 0, 0.0, 0.0
        if self.sums << self.size >> area & 1:
            for left in moves.known[region] if region in moves.known else moves.find(region):
                solved, further = self._onward(left)
                if solved:
                    good, on_good = good + 1, on_good + 1.0 + further
                else:
                    on_bad += 1.0 + further
        if good:
            return True, on_bad / (good + 1) + on_good / good
        is_hopeless = (region.pockets | 1 << area) & ~self.sums
        solved, further = (False, 0.0) if is_hopeless else self._onward(region)
        return solved, on_bad + further

    def _onward(self, region: Region) -> Outcome:
        if self.rest and region.free:
            return self.rest.outcome_with_spares(region)
        return not region.free, 0.0


class Gauge:
    """Measures sets of the given tiles on one outline, and shares the work between them."""

    def __init__(self, outline: Shape, tiles: Iterable[Tile], rules: type[Twist] = Twist) -> None:
        grids = {tile.shape: tile.grid for tile in tiles}
        (grid,) = set(grids.values())
        raster = Raster.of(grid, outline)
        self._index = index = PlaceIndex(raster, outline, grids, rules.poses(grid))
        self._whole = Region(index.outline, index.at_first(), raster.pocket_bits(index.outline))
        self._leaves_tiles = rules.leaves_tiles
        self._regions: dict[Mask, Region] = {}
        self._moves: dict[tuple[Shape, int], Moves] = {}
        self._stages: dict[tuple[Shape, ...], _Stage] = {}
        self._efforts: dict[_Stage, float] = {}

    def efforts(self, tiles: Sequence[Tile]) -> Iterator[float]:
        return (self.effort(tiles, order) for order in orders(tiles))

    def mean_effort(self, tiles: Sequence[Tile]) -> float:
        efforts = list(self.efforts(tiles))
        return fsum(efforts) / len(efforts)

    def effort(self, tiles: Sequence[Tile], order: list[int]) -> float:
        stage = self._stage(tuple([tiles[index].shape for index in order]))
        if stage not in self._efforts:
            if self._leaves_tiles:
                _, self._efforts[stage] = stage.outcome_with_spares(self._whole)
            else:
                options = stage.moves.known.get(self._whole) or stage.moves.find(self._whole)
                _, self._efforts[stage] = stage.outcome(options)
        return self._efforts[stage]

    def _stage(self, shapes: tuple[Shape, ...]) -> _Stage:
        if shapes not in self._stages:
            first, later = shapes[0], shapes[1:]
            sums = subset_sums(map(len, later))
            if (first, sums) not in self._moves:
                places = self._index.of_shape[first]
                self._moves[first, sums] = Moves(self._index, self._regions, places, sums)
            rest = self._stage(later) if later else None
            self._stages[shapes] = _Stage(self._moves[first, sums], len(first), sums, rest)
        return self._stages[shapes]
