"""Finds the outlines that some given tiles can fill, for one level and twist in one game.

Few tiles may fill none of a level's usual outlines. So the outlines lie on *shelves*, the best
first: the usual outlines, compact outlines of any size, variations of those with the most sets, and
outlines of any form. Each shelf is a finite sample, so every search ends.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from heapq import nlargest
from itertools import combinations, islice
from typing import NamedTuple

from ..tiling.shapes import Shape, extent
from ..tiling.tiles import TileSet
from ..tiling.twists import TWISTS
from ..tiling.twists.twist import Sets
from .boards import SYMBOLS, Level
from .outlines import copies, grow_floor_plan, has_hole, join_shapes, lookalikes, with_a_cell_moved
from .rng import Random, stream
from .sets import SetFinder
from .twisted import Order, recipe_for, usual_outlines, without_a_guess

DRAWS = 400  # how many outlines are drawn for each shelf
VARIED = 12  # how many of the outlines with the most sets are varied by a cell
NO_GUESS_SETS = 2  # how many sets that need no guess are looked for on one outline
NEVER = (-1, -1)  # when an outline and its mirror image were last dealt, if neither was


class Offer(NamedTuple):
    """Holds an outline that the tiles can fill, with its sets."""

    outline: Shape
    sets: Sets
    solutions: dict[TileSet, int]  # of each set that fills the outline, without any spare tile


class _Shelf:
    """Holds offers that are worked out only when they are first asked for."""

    def __init__(self, pending: Iterator[Offer]) -> None:
        self._pending = pending
        self.known: list[Offer] = []

    def __iter__(self) -> Iterator[Offer]:
        """Yield the offers that nobody has looked at yet, and then the others."""
        earlier = list(self.known)
        for offer in self._pending:
            self.known.append(offer)
            yield offer
        yield from earlier


class Stock:
    """Holds the outlines that some tiles can fill. No two of the tiles may have the same shape."""

    def __init__(self, seed: str, level: Level, order: Order, tiles: TileSet, layers: int) -> None:
        self._order, self._tiles, self._layers = order, tiles, layers
        self._grid, self._floor = order.grid, order.grid.floor
        self._twist = twist = TWISTS[order.twist]
        self._recipe = recipe = recipe_for(level, order)
        self._rng = stream(seed, "stock", level, order.twist)
        self._tried: set[Shape] = set()  # floor plans, in every pose that leaves their sets equal
        self.tiles_needed = recipe.tiles + (1 if twist.leaves_tiles else 0)
        self.set_counts = self._count_sets_by_size()

        # The tiles' sizes may rule out as many sets as the level wants. Then fewer are enough.
        self._wanted_sets = twist.fewest_sets.get(recipe.tiles, recipe.sets)
        self._enough_sets = min(self._wanted_sets, max(self.set_counts.values(), default=0))
        self._shelves = [_Shelf(self._offers_on(plans)) for plans in self._plans_by_shelf()]

    def is_empty(self) -> bool:
        return not any(shelf.known or next(iter(shelf), None) for shelf in self._shelves)

    def offers(self, seen: Sequence[Shape]) -> Iterator[Offer]:
        """Yield the best offers that are left, and at least one unless the stock is empty.

        The best are outlines that are not in `seen` and have enough sets, from the first shelf that
        has any. After those comes the outline that was dealt longest ago, or never. But an outline
        with six different sets comes again before a level that wants six repeats a set.
        """
        last_dealt = self._last_dealt(seen)

        def recency(offer: Offer) -> tuple[int, int]:
            return last_dealt.get(offer.outline, NEVER)

        for shelf in self._shelves:
            is_found = False
            for offer in shelf:
                if len(offer.sets.possible) >= self._enough_sets and recency(offer) == NEVER:
                    is_found = True
                    yield offer
            if is_found:
                return
        left = self._known_offers()
        if self._wanted_sets == len(SYMBOLS):
            left = [offer for offer in left if len(offer.sets.possible) >= len(SYMBOLS)] or left
        yield min(left, key=lambda offer: (recency(offer), -len(offer.sets.possible)))

    def _known_offers(self) -> list[Offer]:
        return [offer for shelf in self._shelves for offer in shelf.known]

    def _last_dealt(self, seen: Sequence[Shape]) -> dict[Shape, tuple[int, int]]:
        """Map outlines to their last index in `seen`: of a copy, and of any mirror image too."""
        last_dealt: dict[Shape, tuple[int, int]] = {}
        for index, outline in enumerate(seen):
            for lookalike in lookalikes(self._grid, outline):
                last_copy, _ = last_dealt.get(lookalike, NEVER)
                last_dealt[lookalike] = last_copy, index
            last_dealt |= dict.fromkeys(copies(self._grid, outline), (index, index))
        return last_dealt

    def _count_sets_by_size(self) -> Counter[int]:
        """Return for each size of a floor plan how many sets it could have at most."""
        counts: Counter[int] = Counter()
        spares = len(self._tiles) - self._recipe.tiles if self._twist.leaves_tiles else 1
        for sizes in combinations([len(tile.shape) for tile in self._tiles], self._recipe.tiles):
            size, cubes_over = divmod(sum(sizes), self._layers or 1)
            if spares and not cubes_over:
                counts[size] += spares
        return counts

    def _plans_by_shelf(self) -> Iterator[Iterator[Shape]]:
        """Yield the floor plans of each shelf. A size comes as often as it has sets."""
        sizes = sorted(self.set_counts.elements())
        if not sizes:
            return
        promising = [size for size in sizes if self.set_counts[size] >= self._enough_sets]
        yield self._usual_plans(promising)
        yield self._sample(partial(self._compact, promising))
        if self._enough_sets == len(SYMBOLS):
            yield self._on_a_page(self._variations())
        if others := [size for size in sizes if size not in promising]:
            yield self._sample(partial(self._compact, others))
        yield self._sample(self._joined if self._grid.is_flat else partial(self._straggling, sizes))

    def _variations(self) -> Iterator[Shape]:
        """Yield plans like those with the most sets so far. Random plans rarely have six sets."""
        for offer in nlargest(VARIED, self._known_offers(), lambda each: len(each.sets.possible)):
            yield from with_a_cell_moved(self._floor, self._grid.floor_plan(offer.outline))

    def _usual_plans(self, sizes: Sequence[int]) -> Iterator[Shape]:
        """Yield floor plans as the level usually has them, but only in these sizes."""
        frames = tuple(frame for frame in self._recipe.frames if frame[-1] in sizes)
        if frames:
            recipe = replace(self._recipe, frames=frames)
            outlines = usual_outlines(recipe, self._order, DRAWS, self._rng)
            yield from map(self._grid.floor_plan, outlines)

    def _compact(self, sizes: Sequence[int], rng: Random) -> Shape:
        return grow_floor_plan(self._floor, rng.choice(sizes), self._floor.growth_weights, rng)

    def _straggling(self, sizes: Sequence[int], rng: Random) -> Shape:
        even_weights = [1] * len(self._floor.growth_weights)
        return grow_floor_plan(self._floor, rng.choice(sizes), even_weights, rng)

    def _joined(self, rng: Random) -> Shape:
        """Return an outline that is sure to have a set, as it is made of some flat tiles."""
        tiles, poses = rng.shuffled(self._tiles), self._twist.poses(self._grid)
        shapes = [tile.posed(rng.choice(poses)) for tile in tiles[: self._recipe.tiles]]
        return join_shapes(self._floor, shapes, rng)

    def _sample(self, draw: Callable[[Random], Shape]) -> Iterator[Shape]:
        """Return a sample of floor plans.

        The game's seed only shuffles them, so that it hardly decides whether some tiles work.
        """
        numbers = self._rng.shuffled(range(DRAWS))
        return self._on_a_page(draw(stream("floor plan", number)) for number in numbers)

    def _on_a_page(self, plans: Iterable[Shape]) -> Iterator[Shape]:
        """Yield the plans that are small enough to print, each lying on its long side."""
        floor = self._floor
        most_rows, most_columns = floor.room_to_grow
        for drawn in plans:
            plan = min(floor.orientations(drawn, floor.same_side(0)), key=floor.span)
            rows, columns = extent(plan)
            if rows <= most_rows and columns <= most_columns:
                yield plan

    def _offers_on(self, plans: Iterable[Shape]) -> Iterator[Offer]:
        """Yield an offer for each new outline that the twist makes of a plan, if it has a set."""
        grid, floor = self._grid, self._floor
        equal_poses = min(grid.outline_poses(), self._twist.poses(grid), key=len)
        for whole in plans:
            for plan in self._rng.shuffled(self._twist.outlines(floor, whole)):
                if plan not in self._tried:
                    self._tried.update(floor.orientations(plan, equal_poses))
                    offer = self._offer(grid.outline_on(plan, self._layers))
                    if offer.sets.preferred and not has_hole(floor, plan):
                        yield offer

    def _offer(self, outline: Shape) -> Offer:
        grid, count = self._grid, self._recipe.tiles
        finder = SetFinder.drawn(grid, outline, self._recipe, self._rng, self._tiles)
        solutions = finder(count, self._twist.poses(grid))
        sets = self._twist.sets(grid, outline, count, finder) if solutions else Sets([], [])
        if self._order.no_guess:
            fitting = without_a_guess(outline, self._rng.shuffled(sets.preferred), self._order)
            sets = sets._replace(preferred=list(islice(fitting, NO_GUESS_SETS)))
        return Offer(outline, sets, solutions)
