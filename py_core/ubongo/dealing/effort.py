"""Measures a puzzle's *effort*: the mean number of placements that a sensible person tries.

That person takes the big tiles first and tries each tile's places in random order. A *pocket* is a
connected group of free cells. They never leave a pocket whose size the other tiles cannot add up
to. Where tiles may stay unused, they put a tile aside only once every place for it has failed.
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

# Whether the free cells can be filled, and the mean number of placements tried to find that out.
Outcome = tuple[bool, float]


def effort(puzzle: Puzzle) -> float:
    """Return the mean number of placements that a sensible person tries to solve the puzzle.

    The mean is exact, over all that `tries` can do, so this is too slow for a large puzzle.
    """
    return Gauge(puzzle.outline, puzzle.tiles, puzzle.rules).mean_effort(puzzle.tiles)


def tries(puzzle: Puzzle, rng: Random, given: Stack = ()) -> Iterator[Position]:
    """Solve the puzzle as a person might, and yield the position after each move or take-back.

    The `given` tiles lie on the board from the start, and stay there.
    """
    raster, rules = Raster.of(puzzle.grid, puzzle.outline), puzzle.rules

    def search(position: Position, free: Mask, order: list[int]) -> Generator[Position, None, bool]:
        """Lay the tiles in `order`, yield each position, and return whether they fill `free`."""
        if not order or not free:
            return not free
        shape, *later = (puzzle.tiles[index].shape for index in order)
        sums = subset_sums(map(len, later))

        def is_hopeful(left: Mask) -> bool:
            """Return whether the later tiles' sizes can add up to each pocket, and to them all."""
            sizes_needed = raster.pocket_bits(left) | 1 << left.bit_count()
            return not sizes_needed & ~sums

        places = raster.placements(shape, free, puzzle.poses)
        sensible = [mask for mask in places if is_hopeful(free ^ mask)]
        for mask in rng.shuffled(sensible):
            tried = with_tile(position, order[0], raster.cells(mask))
            yield tried
            if (yield from search(tried, free ^ mask, order[1:])):
                return True
            yield position
        may_skip_tile = rules.leaves_tiles and is_hopeful(free)
        return may_skip_tile and (yield from search(position, free, order[1:]))

    start = placed(puzzle, given)
    order = [tile for tile in rng.choice(orders(puzzle.tiles)) if not start[tile]]
    yield from search(start, raster.mask(puzzle.outline - covered(start)), order)


def orders(tiles: Sequence[Tile]) -> list[list[int]]:
    """Return up to four orders in which a person might take the tiles, as lists of indices.

    Big tiles always come first. The orders differ among tiles of equal size.
    """
    ranked = sorted([(-len(tile.shape), tile.name, index) for index, tile in enumerate(tiles)])
    sizes = tuple([-size for size, _, _ in ranked])
    indices = [index for _, _, index in ranked]
    return [[indices[rank] for rank in order] for order in _orders_of_ranks(sizes)]


@lru_cache(maxsize=128)
def _orders_of_ranks(sizes: tuple[int, ...]) -> list[list[int]]:
    """Return up to four orders of the indices of `sizes`, which are sorted from big to small.

    Only equal sizes change places: by reversing each run of them, and by rotating the first run.
    """
    groups = [list(group) for _, group in groupby(range(len(sizes)), key=lambda rank: sizes[rank])]
    # The order among the biggest tiles of equal size changes the effort most.
    first_tie = next((group for group in groups if len(group) > 1), None)
    rotated = [group[1:] + group[:1] if group is first_tie else group for group in groups]
    found: list[list[int]] = []
    for grouping, direction in product((groups, rotated), (1, -1)):
        order = [rank for group in grouping for rank in group[::direction]]
        if order not in found:
            found.append(order)
    return found


class _Stage:
    """Stands for laying one tile during the search. `rest` is the stage of the next tile."""

    def __init__(self, moves: Moves, size: int, sums: int, rest: "_Stage | None") -> None:
        self.moves = moves
        self.size = size  # the tile's number of cells
        self.sums = sums  # bit n is set if some of the later tiles have n cells together
        self.rest = rest

    def outcome(self, options: list[Region]) -> Outcome:
        """Return whether this tile and the later ones can finish, and the mean placements tried.

        `options` holds the region that is left after each of this tile's sensible places.
        """
        rest = self.rest
        if rest is None:
            return (True, 1.0) if options else (False, 0.0)
        known = rest.moves.known
        # A place is good if it leads to a solution. The costs are placements, summed over places.
        # They are added one by one, because `sum` rounds floats differently from Python 3.12 on.
        good_count, good_cost, bad_cost = 0, 0.0, 0.0
        for left in options:
            onward = known[left] if left in known else rest.moves.find(left)
            if not onward:  # dead ends are so common that saving the call matters
                bad_cost += 1.0
                continue
            solved, further = rest.outcome(onward)
            if solved:
                good_count += 1
                good_cost = good_cost + 1.0 + further
            else:
                bad_cost += 1.0 + further
        if not good_count:
            return False, bad_cost
        # A bad place is tried only if it comes before every good one.
        return True, bad_cost / (good_count + 1) + good_cost / good_count

    def outcome_with_spares(self, region: Region) -> Outcome:
        """Return whether `region` can be filled, and the mean placements tried.

        Unlike `outcome`, this lets any tile stay unused.
        """
        moves, area = self.moves, region.free.bit_count()
        good_count, good_cost, bad_cost = 0, 0.0, 0.0
        can_be_used = self.sums << self.size >> area & 1  # with later tiles, it makes up the area
        if can_be_used:
            for left in moves.known[region] if region in moves.known else moves.find(region):
                solved, further = self._outcome_of_rest(left)
                if solved:
                    good_count += 1
                    good_cost = good_cost + 1.0 + further
                else:
                    bad_cost += 1.0 + further
        if good_count:
            return True, bad_cost / (good_count + 1) + good_cost / good_count
        # No place works, so the tile is put aside, unless the later tiles' sizes rule that out.
        is_hopeless = (region.pockets | 1 << area) & ~self.sums
        solved, further = (False, 0.0) if is_hopeless else self._outcome_of_rest(region)
        return solved, bad_cost + further

    def _outcome_of_rest(self, region: Region) -> Outcome:
        """Return the outcome of filling `region` with the later tiles, which may stay unused."""
        if self.rest and region.free:
            return self.rest.outcome_with_spares(region)
        return not region.free, 0.0


class Gauge:
    """Measures the effort of many sets of tiles on one outline, and shares work between them.

    `tiles` must include every tile of every set that will be measured.
    """

    def __init__(self, outline: Shape, tiles: Iterable[Tile], rules: type[Twist] = Twist) -> None:
        grids = {tile.shape: tile.grid for tile in tiles}
        (grid,) = set(grids.values())
        raster = Raster.of(grid, outline)
        self._index = index = PlaceIndex(raster, outline, grids, rules.poses(grid))
        self._whole = Region(index.outline, index.first_places(), raster.pocket_bits(index.outline))
        self._leaves_tiles = rules.leaves_tiles
        self._regions: dict[Mask, Region] = {}
        self._moves: dict[tuple[Shape, int], Moves] = {}
        self._stages: dict[tuple[Shape, ...], _Stage] = {}
        self._efforts: dict[_Stage, float] = {}

    def efforts(self, tiles: Sequence[Tile]) -> Iterator[float]:
        """Yield the set's effort for each of the `orders` in which its tiles might be taken."""
        return (self.effort(tiles, order) for order in orders(tiles))

    def mean_effort(self, tiles: Sequence[Tile]) -> float:
        efforts = list(self.efforts(tiles))
        return fsum(efforts) / len(efforts)

    def effort(self, tiles: Sequence[Tile], order: list[int]) -> float:
        """Return the mean placements tried if the tiles are taken in this order of indices."""
        stage = self._stage(tuple([tiles[index].shape for index in order]))
        if stage not in self._efforts:
            if self._leaves_tiles:
                _, self._efforts[stage] = stage.outcome_with_spares(self._whole)
            else:
                options = stage.moves.known.get(self._whole) or stage.moves.find(self._whole)
                _, self._efforts[stage] = stage.outcome(options)
        return self._efforts[stage]

    def _stage(self, shapes: tuple[Shape, ...]) -> _Stage:
        """Return the first stage of laying these shapes in order. Equal endings share stages."""
        if shapes not in self._stages:
            first, later = shapes[0], shapes[1:]
            sums = subset_sums(map(len, later))
            if (first, sums) not in self._moves:
                places = self._index.of_shape[first]
                self._moves[first, sums] = Moves(self._index, self._regions, places, sums)
            rest = self._stage(later) if later else None
            self._stages[shapes] = _Stage(self._moves[first, sums], len(first), sums, rest)
        return self._stages[shapes]
