"""Finds the outlines that some given tiles can fill, for one level and twist in one game.

Few tiles may fill none of a level's usual outlines, so there are three *shelves* to look on: the
usual outlines, compact outlines of any size, and outlines of any form. Each shelf is a finite
sample, so the search always ends.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice
from typing import NamedTuple

from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet
from ..tiling.twists import TWISTS
from ..tiling.twists.twist import Sets
from .boards import Level
from .outlines import grow_floor_plan, has_hole
from .rng import stream
from .sets import SetFinder
from .twisted import Order, recipe_for, usual_outlines, without_a_guess

DRAWS = 400  # how many outlines are drawn for each shelf
NO_GUESS_SETS = 2  # how many sets that need no guess are looked for on one outline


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
        self._twist = twist = TWISTS[order.twist]
        self._recipe = recipe = recipe_for(level, order)
        self._rng = stream(seed, "stock", level, order.twist)
        self._wanted_sets = twist.fewest_sets.get(recipe.tiles, recipe.sets)
        self.tiles_needed = recipe.tiles + twist.leaves_tiles
        self._tried: set[frozenset[Shape]] = set()  # floor plans, each in all its equal poses

        # For each size of a floor plan, how many sets have just enough cells to fill it.
        self.sizes: Counter[int] = Counter()
        for sizes in combinations([len(tile.shape) for tile in tiles], recipe.tiles):
            size, cubes_over = divmod(sum(sizes), layers or 1)
            if not cubes_over and len(tiles) >= self.tiles_needed:
                self.sizes[size] += 1

        compact = order.grid.floor.growth_weights
        plans = self._usual_plans(), self._grown(compact), self._grown([1] * len(compact))
        self._shelves = [_Shelf(self._offers_on(each)) for each in plans] if self.sizes else []

    def is_empty(self) -> bool:
        return not any(shelf.known or next(iter(shelf), None) for shelf in self._shelves)

    def offers(self, seen: Sequence[Shape]) -> Iterator[Offer]:
        """Yield the best offers that are left, and at least one unless the stock is empty.

        Those are new outlines that have a full board of sets, from the first shelf with any. If
        all such outlines are in `seen`, the oldest comes again. Only if there are no such outlines
        do sets repeat.
        """
        last_dealt = {self._order.grid.floor_plan(each): index for index, each in enumerate(seen)}
        floor = self._order.grid.floor

        def recency(offer: Offer) -> tuple[int, int]:
            """Return when the outline was last dealt, and when it or its mirror image was."""
            plan = self._order.grid.floor_plan(offer.outline)
            copies, lookalikes = (
                max(last_dealt.get(each, -1) for each in floor.orientations(plan, poses))
                for poses in (self._order.grid.outline_poses(), floor.poses())
            )
            return copies, lookalikes

        # If the tiles' sizes rule a full board out, there is no need to look for one.
        spares = len(self._tiles) - self._recipe.tiles if self._twist.leaves_tiles else 1
        enough = min(self._wanted_sets, max(self.sizes.values()) * spares)
        for shelf in self._shelves:
            is_found = False
            for offer in shelf:
                if len(offer.sets.possible) >= enough and recency(offer) == (-1, -1):
                    is_found = True
                    yield offer
            if is_found:
                return
        known = [offer for shelf in self._shelves for offer in shelf.known]
        full = [offer for offer in known if len(offer.sets.possible) >= self._wanted_sets]
        yield min(full or known, key=lambda offer: (recency(offer), -len(offer.sets.possible)))

    def _usual_plans(self) -> Iterator[Shape]:
        """Yield floor plans as the level usually has them, in the sizes that the tiles have."""
        frames = tuple(frame for frame in self._recipe.frames if frame[-1] in self.sizes)
        if frames:
            recipe = replace(self._recipe, frames=frames)
            outlines = usual_outlines(recipe, self._order, DRAWS, self._rng)
            yield from map(self._order.grid.floor_plan, outlines)

    def _grown(self, weights: Sequence[int]) -> Iterator[Shape]:
        """Yield floor plans of every size that the tiles have, each lying on its long side.

        The game's seed only shuffles them, so that tiles which work once work with every seed.
        """
        floor, sizes = self._order.grid.floor, sorted(self.sizes.elements())
        for number in self._rng.shuffled(range(DRAWS)):
            rng = stream("floor plan", number)
            plan = grow_floor_plan(floor, rng.choice(sizes), weights, rng)
            yield min(floor.orientations(plan, floor.same_side(0)), key=floor.span)

    def _offers_on(self, plans: Iterable[Shape]) -> Iterator[Offer]:
        """Yield an offer for each new outline that the twist makes of a plan, if it has a set."""
        grid, floor = self._order.grid, self._order.grid.floor
        equal_poses = min(grid.outline_poses(), self._twist.poses(grid), key=len)
        for whole in plans:
            for plan in self._rng.shuffled(self._twist.outlines(floor, whole)):
                copies = frozenset(floor.orientations(plan, equal_poses))
                if copies not in self._tried:
                    self._tried.add(copies)
                    offer = self._offer(grid.outline_on(plan, self._layers))
                    if offer.sets.preferred and not has_hole(floor, plan):
                        yield offer

    def _offer(self, outline: Shape) -> Offer:
        order, count = self._order, self._recipe.tiles
        finder = SetFinder.drawn(order.grid, outline, self._recipe, self._rng, self._tiles)
        sets = self._twist.sets(order.grid, outline, count, finder)
        if order.no_guess:
            fitting = without_a_guess(outline, self._rng.shuffled(sets.preferred), order)
            sets = sets._replace(preferred=list(islice(fitting, NO_GUESS_SETS)))
        return Offer(outline, sets, finder(count, self._twist.poses(order.grid)))
