"""Deals a round with a twist. Only the set that the die picks is matched to an effort."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from heapq import nsmallest
from itertools import chain, cycle, islice
from typing import NamedTuple

from ..tiling.bitboard import Raster
from ..tiling.grids import SQUARES, Grid
from ..tiling.grids.recipe import Recipe
from ..tiling.puzzle import Puzzle
from ..tiling.reasons import needs_no_guess
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet
from ..tiling.twists import PLAIN, TWISTS
from ..tiling.twists.twist import Sets, Twist
from .aimed import Aim
from .boards import SYMBOLS, Board, Level, Round, Symbol
from .deal import roll, targets_for
from .effort import Gauge
from .outlines import draw_outline
from .rng import Random, stream
from .sets import solvable_sets

MIXED = "mixed"
IN_THE_MIX = (PLAIN, "spare", "islands", "one-side")  # a change would alter what seeds deal
CHOICES = (*TWISTS, MIXED)  # for a game
CLOSE = 1.08  # an effort within this factor of its aim needs no better
MOST_MEASURED = {"kids": 9, "easy": 60, "hard": 48, "expert": 30}  # sets, for one seat
RARITY = 6  # so many fewer are measured where they must need no guess
LIKELY = 16  # sets of one outline that are tried for that
MOST_OF_AN_OUTLINE = 15
DRAWS = 100  # when so many bring no new outline, one may come again


class Order(NamedTuple):
    """What a round is to be like."""

    twist: str
    no_guess: bool = False  # short reasons alone solve it
    grid: Grid = SQUARES


class _Offer(NamedTuple):
    effort: float
    outline: Shape
    rolled: TileSet
    sets: Sets


def twist_of(choice: str, seed: str, number: int) -> str:
    """A mix has each of its kinds once in every four rounds."""
    if choice != MIXED:
        return choice
    lap, place = divmod(number - 1, len(IN_THE_MIX))
    return stream(seed, "twist", lap).shuffled(IN_THE_MIX)[place]


def usual_aims(seed: str, number: int, levels: Sequence[Level], grid: Grid) -> tuple[Aim, ...]:
    """Those of a round that is not evened out."""
    slot = SYMBOLS.index(roll(seed, number))
    return tuple(
        Aim(level, targets_for(grid.recipes[level], stream(seed, "targets", number, level))[slot])
        for level in levels
    )


@lru_cache(maxsize=8)
def deal_twisted(
    seed: str, number: int, aims: tuple[Aim, ...], seen: tuple[Shape, ...], order: Order
) -> Round:
    """Round `number` for seats with these aims, avoiding the outlines `seen` (oldest first)."""
    symbol, twist = roll(seed, number), TWISTS[order.twist]
    boards: list[Board] = []
    reached: dict[Aim, float] = {}  # the first seat with an aim sets the effort for the others
    for seat, aim in enumerate(aims):
        recipe, rng = order.grid.recipes[aim.level], stream(seed, "board", number, seat, twist.name)
        wanted = min(aim.effort, recipe.efforts[1]) if order.no_guess else aim.effort
        target = (
            reached.get(aim) or recipe.tiles + (wanted - recipe.tiles) * twist.wrong_tries_factor
        )
        dealt = [*seen, *(board.outline for board in boards)]
        # Settling for less, the first seat has an effort that is common enough to be matched.
        most = MOST_MEASURED[aim.level] // (1 if aim in reached else 3)
        most = most // RARITY + 2 if order.no_guess else most
        offers = islice(_offers(recipe, order, dealt, rng), most)
        offer = _closest(offers, target)
        reached.setdefault(aim, offer.effort)
        boards.append(_board(offer, symbol, twist, rng))
    return Round(symbol, tuple(boards))


def _offers(recipe: Recipe, order: Order, seen: Sequence[Shape], rng: Random) -> Iterator[_Offer]:
    """At least one. When the supply has run out, the outlines dealt longest ago come again."""
    twist, is_found = TWISTS[order.twist], False
    while not is_found:
        for outline, sets in _outlines(recipe, order, set(seen), rng):
            gauge = cache(partial(Gauge, outline, chain.from_iterable(sets.preferred), twist))
            puzzles = [Puzzle(outline, tiles, twist.name) for tiles in rng.shuffled(sets.preferred)]
            fitting = _without_a_guess(puzzles) if order.no_guess else puzzles
            for puzzle in islice(fitting, MOST_OF_AN_OUTLINE):
                is_found = True
                yield _Offer(gauge().mean_effort(puzzle.tiles), outline, puzzle.tiles, sets)
        seen = seen[(len(seen) + 1) // 2 :]


def _without_a_guess(puzzles: list[Puzzle]) -> Iterator[Puzzle]:
    """They are rare, and most have tiles with few places. So only those are looked at."""
    first = puzzles[0]
    raster = Raster.of(first.grid, first.outline)
    outline = raster.mask(first.outline)
    places = cache(lambda tile: len(raster.placements(tile.shape, outline, first.poses)))
    likely = nsmallest(LIKELY, puzzles, key=lambda each: sum(map(places, each.tiles)))
    return filter(needs_no_guess, likely)


def _outlines(
    recipe: Recipe, order: Order, barred: set[Shape], rng: Random
) -> Iterator[tuple[Shape, Sets]]:
    grid, twist = order.grid, TWISTS[order.twist]
    thin = (
        recipe.no_guess_thin_cells
        if recipe.no_guess_thin_cells and order.no_guess
        else range(recipe.thin_cells + 1)
    )
    fewest = twist.fewest_sets.get(recipe.tiles, recipe.sets)
    for _ in range(DRAWS):
        usual = draw_outline(grid, replace(recipe, thin_cells=thin[-1]), rng)
        is_fit = grid.thin_cells(usual) in thin
        for outline in rng.shuffled(twist.outlines(grid, usual)) if is_fit else ():
            if barred.isdisjoint(grid.orientations(outline)):
                sets = twist.sets(
                    grid, outline, recipe.tiles, partial(solvable_sets, grid, outline)
                )
                if sets.preferred and len(sets.possible) >= fewest:
                    yield outline, sets


def _closest(offers: Iterator[_Offer], target: float) -> _Offer:
    def misfit(offer: _Offer) -> float:
        return max(offer.effort / target, target / offer.effort)

    tried = []
    for offer in offers:
        if misfit(offer) <= CLOSE:
            return offer
        tried.append(offer)
    return min(tried, key=misfit)


def _board(offer: _Offer, symbol: Symbol, twist: type[Twist], rng: Random) -> Board:
    rolled = offer.rolled
    preferred = set(offer.sets.preferred)
    in_order = sorted(rng.shuffled(offer.sets.possible), key=lambda each: each not in preferred)
    others = cycle([*(each for each in in_order if each != rolled), rolled])
    sets = tuple(rolled if each == symbol else next(others) for each in SYMBOLS)
    return Board(
        offer.outline,
        sets,
        tuple(rng.choice(twist.poses(tile.grid)) for tile in rolled),
        twist.name,
    )
