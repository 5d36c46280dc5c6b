"""Chooses which of an outline's sets the dealer may put on a board of given tiles.

With few tiles, an outline may have to come again. It then gets the sets that were dealt least.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..tiling.grids.blocks import layers_in
from ..tiling.lowering import best_building
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet
from ..tiling.twists.twist import Sets
from .boards import SYMBOLS, Board
from .rng import Random

# Measuring a set's effort takes far longer above the usual height, so only a few are offered.
MOST_TALL_SETS = 10


class Offer(NamedTuple):
    """Holds an outline that the tiles can fill, with its sets."""

    outline: Shape
    twist: str
    sets: Sets
    solutions: dict[TileSet, int]  # of each set that fills the outline, without any spare tile

    def with_only(self, kept: Sequence[TileSet]) -> "Offer":
        """Return the offer with fewer sets, of which at least one must be preferred."""
        preferred = [tiles for tiles in kept if tiles in self.sets.preferred]
        solutions = {tiles: self.solutions[tiles] for tiles in kept if tiles in self.solutions}
        return self._replace(sets=Sets(list(kept), preferred), solutions=solutions)

    @property
    def is_tall(self) -> bool:
        """Return whether the outline is higher than usual, so that blocks often hook together."""
        grid = self.sets.possible[0][0].grid
        return not grid.is_flat and layers_in(self.outline) > grid.layers


def for_first_board(offer: Offer, rng: Random) -> Offer:
    """Return the offer for an outline's first board: all sets, or a few if the outline is tall."""
    if not offer.is_tall:
        return offer
    preferred = set(offer.sets.preferred)
    in_order = sorted(rng.shuffled(offer.sets.possible), key=lambda each: each not in preferred)
    lowerable, hooked = _lowerable_and_hooked(offer, in_order)
    if len(lowerable) >= len(SYMBOLS) and not preferred.isdisjoint(lowerable):
        return offer.with_only(lowerable)
    return offer.with_only(next(_choices(lowerable + hooked, preferred)))


def for_another_board(offer: Offer, earlier: Sequence[Board], rng: Random) -> Offer | None:
    """Return the offer with just the sets for one board, unlike the outline's `earlier` boards.

    Return None if every choice of the sets has been dealt.
    """
    times_dealt = Counter(tiles for board in earlier for tiles in set(board.sets))
    least_dealt = sorted(rng.shuffled(offer.sets.possible), key=times_dealt.__getitem__)
    lowerable, hooked = _lowerable_and_hooked(offer, least_dealt)
    pools = [lowerable] if len(lowerable) >= len(SYMBOLS) else []
    pools.append(list(dict.fromkeys([*lowerable, *hooked, *least_dealt])))
    dealt = {frozenset(board.sets) for board in earlier}
    for pool in pools:
        for choice in _choices(pool, set(offer.sets.preferred)):
            if frozenset(choice) not in dealt:
                return offer.with_only(choice)
    return None


def _choices(sets: Sequence[TileSet], preferred: set[TileSet]) -> Iterator[tuple[TileSet, ...]]:
    """Yield each choice of a board's sets that has a preferred set, using early sets first."""
    count = min(len(sets), len(SYMBOLS))
    for first in sets:
        if first in preferred:
            others = [tiles for tiles in sets if tiles != first]
            for rest in combinations(others, count - 1):
                yield first, *rest


def _lowerable_and_hooked(
    offer: Offer, sets: Iterable[TileSet]
) -> tuple[list[TileSet], list[TileSet]]:
    """Split sets into those that can be lowered into a tall outline, and those that cannot.

    This stops once enough sets can be lowered. If the outline is not tall, all count as lowerable.
    """
    if not offer.is_tall:
        return list(sets), []
    lowerable: list[TileSet] = []
    hooked: list[TileSet] = []
    for tiles in sets:
        if _can_be_lowered(Puzzle(offer.outline, tiles, offer.twist)):
            lowerable.append(tiles)
        else:
            hooked.append(tiles)
        if len(lowerable) == MOST_TALL_SETS:
            break
    return lowerable, hooked


@lru_cache(maxsize=512)
def _can_be_lowered(puzzle: Puzzle) -> bool:
    building = best_building(puzzle)
    return building is not None and building.can_be_lowered
