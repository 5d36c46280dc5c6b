"""Finds the outlines that some given tiles can fill, for one level and twist in one game.

The outlines lie on *shelves*, one for each sample of floor plans. A later shelf is searched only
when the earlier shelves have no new outline left. The shelves hold, in this order:

1. The level's usual outlines, in the sizes that the tiles can add up to.
2. Compact outlines of any such size, grown from one cell.
3. The outlines with the most sets so far, with one cell moved.
4. Outlines of any form. Flat ones are joined together from the tiles, so they always have a set.

When no shelf has a new outline left, outlines with six sets come again. Once every choice of six
has been dealt, outlines with fewer sets follow, and only then does a board come twice.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import combinations, islice
from typing import NamedTuple

from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet
from ..tiling.twists import TWISTS
from ..tiling.twists.twist import Sets
from .boards import SYMBOLS, Board, Level
from .floor_plans import SAMPLE_SIZE, FloorPlans
from .offers import Offer, for_another_board, for_first_board
from .outlines import copies, has_hole, lookalikes
from .rng import Random, stream
from .sets import SetFinder
from .twisted import Order, recipe_for, without_a_guess

LAYERS = (2, 3)  # how high blocks can be dealt
VARIED = 12  # how many of the outlines with the most sets are varied by a cell
NO_GUESS_SETS = 2  # how many sets that need no guess are looked for on one outline


class Request(NamedTuple):
    """Holds what a stock is for. No two of the tiles may have the same shape."""

    seed: str
    level: Level
    order: Order
    tiles: TileSet
    layers: int  # 0 on a flat grid

    @property
    def tiles_needed(self) -> int:
        """Return how many tiles a set has, with any spare tile."""
        spare = 1 if TWISTS[self.order.twist].leaves_tiles else 0
        return recipe_for(self.level, self.order).tiles + spare

    def most_sets_by_size(self) -> Counter[int]:
        """Return for each size of a floor plan how many sets have the right area."""
        count = recipe_for(self.level, self.order).tiles
        spares = len(self.tiles) - count if TWISTS[self.order.twist].leaves_tiles else 1
        most_sets: Counter[int] = Counter()
        for sizes in combinations([len(tile.shape) for tile in self.tiles], count):
            size, cubes_over = divmod(sum(sizes), self.layers or 1)
            if spares and not cubes_over:
                most_sets[size] += spares
        return most_sets


class Patience(NamedTuple):
    """Says how long each shelf is searched."""

    draws: int  # of floor plans
    # Outlines that the tiles fill, but that the twist or no-guess rules out, are slow to test.
    # While the stock is empty, a shelf is given up after this many.
    near_misses: int


THOROUGH = Patience(SAMPLE_SIZE, near_misses=50)
QUICK = Patience(SAMPLE_SIZE // 5, near_misses=12)  # tries the first of the same outlines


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
    """Holds the outlines that some tiles can fill."""

    def __init__(self, request: Request, patience: Patience = THOROUGH) -> None:
        self.request, self._patience = request, patience
        self._grid = request.order.grid
        self._twist = TWISTS[request.order.twist]
        self._recipe = recipe_for(request.level, request.order)
        self._tried: set[Shape] = set()  # floor plans, in every pose that leaves their sets equal

        most_sets = request.most_sets_by_size()
        self._wanted_sets = self._twist.fewest_sets.get(self._recipe.tiles, self._recipe.sets)
        # The tiles' sizes may rule out as many sets as the level wants. Then fewer are enough.
        self._enough_sets = min(self._wanted_sets, max(most_sets.values(), default=0))
        self._shelves = [_Shelf(self._offers_on(plans)) for plans in self._samples(most_sets)]

    def is_empty(self) -> bool:
        return not any(shelf.known or next(iter(shelf), None) for shelf in self._shelves)

    def offers(self, dealt: Sequence[Board], rng: Random) -> Iterator[Offer]:
        """Yield the best offers for the board that follows `dealt`. The stock must not be empty.

        The best are new outlines with enough sets, from the first shelf that has any.
        """
        seen = {each for board in dealt for each in lookalikes(self._grid, board.outline)}
        for shelf in self._shelves:
            is_found = False
            for offer in shelf:
                if len(offer.sets.possible) >= self._enough_sets and offer.outline not in seen:
                    is_found = True
                    yield for_first_board(offer, rng)
            if is_found:
                return
        yield self._next_best(dealt, seen, rng)

    def _next_best(self, dealt: Sequence[Board], seen: set[Shape], rng: Random) -> Offer:
        """Return an offer for when no new outline with enough sets is left.

        The offer makes a board unlike every earlier board, for as long as any outline can.
        """
        boards_on: dict[Shape, list[Board]] = defaultdict(list)
        for board in dealt:
            for outline in copies(self._grid, board.outline):
                boards_on[outline].append(board)

        def drawbacks(offer: Offer) -> tuple[int, ...]:
            """Return what speaks against an offer, with the worst kind of drawback first."""
            boards, sets = boards_on[offer.outline], offer.sets.possible
            wants_a_set_for_each_symbol = self._wanted_sets >= len(SYMBOLS)
            repeats_sets = wants_a_set_for_each_symbol and len(sets) < len(SYMBOLS)
            was_dealt = bool(boards)
            new_sets = set(sets).difference(*(board.sets for board in boards))
            old_sets = max(len(SYMBOLS) - len(new_sets), 0)
            resembles_a_dealt_outline = offer.outline in seen  # perhaps only as its mirror image
            return repeats_sets, was_dealt, old_sets, len(boards), resembles_a_dealt_outline

        known = sorted(self._known_offers(), key=drawbacks)
        for offer in known:
            if unlike_the_others := for_another_board(offer, boards_on[offer.outline], rng):
                return unlike_the_others
        return for_first_board(min(known, key=lambda each: len(boards_on[each.outline])), rng)

    def _known_offers(self) -> list[Offer]:
        return [offer for shelf in self._shelves for offer in shelf.known]

    def _samples(self, most_sets: Counter[int]) -> Iterator[Iterator[Shape]]:
        """Yield the floor plans of each shelf. A size is drawn as often as it may have sets."""
        sizes = sorted(most_sets.elements())
        if not sizes:
            return
        seed, level, order, tiles, _ = self.request
        plans = FloorPlans(seed, level, order, self._patience.draws)
        promising = [size for size in sizes if most_sets[size] >= self._enough_sets]
        yield plans.usual(promising)
        yield plans.compact(promising)
        if self._enough_sets == len(SYMBOLS):  # random plans rarely have six sets
            yield plans.variations_of(self._plans_with_most_sets())
        if others := [size for size in sizes if size not in promising]:
            yield plans.compact(others)
        yield plans.made_of(tiles) if self._grid.is_flat else plans.of_any_form(sizes)

    def _plans_with_most_sets(self) -> Iterator[Shape]:
        """Yield the best plans of the earlier shelves, as they are when the first is asked for."""
        for offer in nlargest(VARIED, self._known_offers(), lambda each: len(each.sets.possible)):
            yield self._grid.floor_plan(offer.outline)

    def _offers_on(self, plans: Iterable[Shape]) -> Iterator[Offer]:
        """Yield an offer for each new outline that comes from these plans and has a set."""
        near_misses = 0
        for plan in self._untried(plans):
            offer = self._offer(self._grid.outline_on(plan, self.request.layers))
            if offer.sets.preferred:
                yield offer
            elif offer.solutions:
                near_misses += 1
                if near_misses == self._patience.near_misses and not self._known_offers():
                    return

    def _untried(self, plans: Iterable[Shape]) -> Iterator[Shape]:
        """Yield what the twist makes of each plan, unless that has a hole or was tried before."""
        grid, floor = self._grid, self._grid.floor
        equal_poses = min(grid.outline_poses(), self._twist.poses(grid), key=len)
        for whole in plans:
            for plan in self._rng_for(whole).shuffled(self._twist.outlines(floor, whole)):
                if plan not in self._tried:
                    self._tried.update(floor.orientations(plan, equal_poses))
                    if not has_hole(floor, plan):
                        yield plan

    def _offer(self, outline: Shape) -> Offer:
        grid, count, order = self._grid, self._recipe.tiles, self.request.order
        rng = self._rng_for(grid.floor_plan(outline))
        finder = SetFinder.drawn(grid, outline, self._recipe, rng, self.request.tiles)
        solutions = finder(count, self._twist.poses(grid))
        sets = self._twist.sets(grid, outline, count, finder) if solutions else Sets([], [])
        if order.no_guess:
            fitting = without_a_guess(outline, rng.shuffled(sets.preferred), order)
            sets = sets._replace(preferred=list(islice(fitting, NO_GUESS_SETS)))
        return Offer(outline, order.twist, sets, solutions)

    def _rng_for(self, plan: Shape) -> Random:
        """Return a plan's own generator, so that quick and thorough searches agree on the plan."""
        return stream(self.request.seed, "stock", self._grid.floor.picture(plan))
