"""Deals an ordinary round, in which all seats on one level get equally hard puzzles."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice, pairwise
from math import fsum
from operator import countOf
from typing import NamedTuple

from ..tiling.grids import SQUARES, Grid
from ..tiling.grids.recipe import Recipe
from ..tiling.notation import to_code
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet
from .boards import SYMBOLS, Board, Level, Round, Symbol, round_of
from .matching import FittedSets, fit_sets
from .outlines import copies, draw_outline, lookalikes
from .rng import Random, stream
from .sets import SetFinder

DRAWS = 200  # if this many draws bring no new outline, the level's outlines count as used up

# Takes a level, the outlines seen and a generator. Yields at least one outline, each with its sets
# and their numbers of solutions.
OutlineSource = Callable[
    [Level, Sequence[Shape], Random], Iterator[tuple[Shape, dict[TileSet, int]]]
]


class _Seat(NamedTuple):
    """Holds the board that a seat would get, and how well its sets meet their targets."""

    level: Level
    board: Board
    fitted: FittedSets


@lru_cache(maxsize=8)
def deal_round(
    seed: str,
    number: int,
    levels: tuple[Level, ...],
    seen: tuple[Shape, ...],
    grid: Grid = SQUARES,
) -> Round:
    """Deal round `number` with a board for each of `levels`.

    The outlines in `seen`, oldest first, are avoided for as long as there are others.
    """

    def usual_outlines(
        level: Level, dealt: Sequence[Shape], rng: Random
    ) -> Iterator[tuple[Shape, dict[TileSet, int]]]:
        return candidates(grid, grid.recipes[level], dealt, rng)

    return deal_round_from(usual_outlines, seed, number, levels, seen, grid=grid)


def deal_round_from(
    source: OutlineSource,
    seed: str,
    number: int,
    levels: tuple[Level, ...],
    seen: tuple[Shape, ...],
    *,
    grid: Grid,
) -> Round:
    """Deal round `number` from the outlines of a source.

    If the outlines that are left cannot give every seat its targets, all seats may get easier
    puzzles.
    """
    targets = {
        level: targets_for(grid.recipes[level], stream(seed, "targets", number, level))
        for level in levels
    }

    def deal_seats(wanted: dict[Level, list[float]]) -> list[_Seat]:
        seats: list[_Seat] = []
        for index, level in enumerate(levels):
            dealt = (*seen, *(seat.board.outline for seat in seats))
            rng = stream(seed, "board", number, index)
            seats.append(_seat(grid, level, wanted[level], source(level, dealt, rng), rng))
        return seats

    seats = deal_seats(targets)
    if lowered := _reachable_targets(grid, seats):
        seats = min(seats, deal_seats(targets | lowered), key=_unevenness)
    return Round(roll(seed, number), tuple(seat.board for seat in seats))


def deal_puzzle(puzzle: Puzzle) -> Round:
    """Return a one-player round of this puzzle. Its tiles start in the same poses for everybody."""
    rng = stream(to_code(puzzle), "poses")
    return round_of(puzzle, tuple(rng.choice(puzzle.poses) for _ in puzzle.tiles))


def roll(seed: str, number: int) -> Symbol:
    """Return the symbol that the die shows in round `number`."""
    return stream(seed, "die", number).choice(SYMBOLS)


def targets_for(recipe: Recipe, rng: Random) -> list[float]:
    """Return a target effort for each symbol of the die.

    One target is drawn from each of the level's six bands of effort, and then they are shuffled.
    """
    bands = pairwise(recipe.efforts)
    return rng.shuffled(low + (high - low) * rng.below(101) / 100 for low, high in bands)


def _seat(
    grid: Grid,
    level: Level,
    targets: list[float],
    outlines: Iterator[tuple[Shape, dict[TileSet, int]]],
    rng: Random,
) -> _Seat:
    """Try several outlines, and return the board whose six sets come closest to `targets`."""
    recipe = grid.recipes[level]
    tried: list[FittedSets] = []
    for outline, sets in islice(outlines, recipe.attempts):
        in_order = in_order_of_trial(sets, recipe, rng)
        tried.append(fit_sets(outline, in_order, targets, recipe))
        if tried[-1].misfit <= recipe.tolerance:
            break
    best = min(tried, key=lambda each: each.misfit)
    poses = tuple(rng.choice(grid.poses()) for _ in range(recipe.tiles))
    return _Seat(level, Board(best.outline, best.sets, poses), best)


def _reachable_targets(grid: Grid, seats: list[_Seat]) -> dict[Level, list[float]]:
    """Return new targets for each level that needs them: the efforts of its worst-matched seat."""
    rivals = Counter(seat.level for seat in seats)
    return {
        seat.level: seat.fitted.efforts
        for seat in sorted(seats, key=lambda each: each.fitted.misfit)
        if (recipe := grid.recipes[seat.level]).can_lower_targets
        and rivals[seat.level] > 1
        and seat.fitted.misfit > recipe.tolerance
    }


def _unevenness(seats: list[_Seat]) -> float:
    """Return the sum of the factors between the efforts of any two seats on the same level."""
    return fsum(
        max(efforts) / min(efforts)
        for first, second in combinations(seats, 2)
        if first.level == second.level
        for efforts in zip(first.fitted.efforts, second.fitted.efforts, strict=True)
    )


def candidates(
    grid: Grid, recipe: Recipe, seen: Sequence[Shape], rng: Random
) -> Iterator[tuple[Shape, dict[TileSet, int]]]:
    """Yield random outlines that are not in `seen`, each with its sets and their solutions.

    An outline with too few sets is passed over. If no new outline turns up, yield only one: the
    drawn outline that was dealt longest ago. On blocks, an earlier outline's mirror image comes
    before any true repeat.
    """

    def usable_sets(outline: Shape) -> dict[TileSet, int] | None:
        sets = SetFinder.drawn(grid, outline, recipe, rng)(recipe.tiles)
        has_enough = len(sets) >= recipe.sets and countOf(sets.values(), 1) >= recipe.unique_sets
        return sets if has_enough else None

    def last_time_of(shapes: Iterable[Shape]) -> int:
        """Return the last index in `seen` of any of the shapes, or -1."""
        return max(last_dealt.get(shape, -1) for shape in shapes)

    def recency(outline: Shape) -> tuple[int, int]:
        return last_time_of(copies(grid, outline)), last_time_of(lookalikes(grid, outline))

    last_dealt = {outline: index for index, outline in enumerate(seen)}
    while True:
        found = False
        repeats: list[Shape] = []
        for _ in range(DRAWS):
            outline = draw_outline(grid, recipe, rng)
            if last_time_of(lookalikes(grid, outline)) >= 0:
                repeats.append(outline)
            elif sets := usable_sets(outline):
                found = True
                yield outline, sets
        if found:
            return
        for outline in sorted(repeats, key=recency):
            if sets := usable_sets(outline):
                yield outline, sets
                return


def in_order_of_trial(sets: dict[TileSet, int], recipe: Recipe, rng: Random) -> list[TileSet]:
    """Return the sets in the random order in which the dealer should try them.

    `sets` gives each set's number of solutions. Some numbers tend to come first, so that dealt
    puzzles have about as many solutions as those of the boxed game.
    """
    early: list[TileSet] = []
    late: list[TileSet] = []
    for tiles, solutions in rng.shuffled(sets.items()):
        percent_early = recipe.favour[min(solutions, len(recipe.favour)) - 1]
        if rng.below(100) < percent_early:
            early.append(tiles)
        else:
            late.append(tiles)
    return early + late
