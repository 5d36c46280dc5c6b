"""Deals a round: the die's symbol, and for each seat a new board of even effort."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise

from ..tiling.grids import SQUARES, Grid
from ..tiling.grids.recipe import Recipe
from ..tiling.notation import to_code
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet
from .boards import SYMBOLS, Board, Level, Round, Symbol, round_of
from .matching import FittedSets, fit_sets
from .outlines import draw_outline
from .rng import Random, stream
from .sets import solvable_sets

GOOD_ENOUGH = 1.13  # a seat tries no more outlines once one has so small a misfit
DRAWS = 200  # when so many draws bring no new outline, the level's supply counts as used up


@lru_cache(maxsize=8)
def deal_round(
    seed: str,
    number: int,
    levels: tuple[Level, ...],
    seen: tuple[Shape, ...],
    grid: Grid = SQUARES,
) -> Round:
    """Round `number` for seats on these levels, avoiding the outlines `seen` (oldest first)."""
    boards: list[Board] = []
    for seat, level in enumerate(levels):
        recipe = grid.recipes[level]
        targets = targets_for(recipe, stream(seed, "targets", number, level))
        dealt = (*seen, *(board.outline for board in boards))
        boards.append(_board(grid, recipe, targets, dealt, stream(seed, "board", number, seat)))
    return Round(roll(seed, number), tuple(boards))


def deal_puzzle(puzzle: Puzzle) -> Round:
    """A round of one given puzzle, whose tiles start the same way for everybody."""
    rng = stream(to_code(puzzle), "poses")
    return round_of(puzzle, tuple(rng.choice(puzzle.poses) for _ in puzzle.tiles))


def roll(seed: str, number: int) -> Symbol:
    return stream(seed, "die", number).choice(SYMBOLS)


def targets_for(recipe: Recipe, rng: Random) -> list[float]:
    """An effort for each symbol, one from each of the level's bands."""
    bands = pairwise(recipe.efforts)
    return rng.shuffled(low + (high - low) * rng.below(101) / 100 for low, high in bands)


def _board(
    grid: Grid, recipe: Recipe, targets: list[float], seen: Sequence[Shape], rng: Random
) -> Board:
    matches: list[FittedSets] = []
    for outline, sets in islice(candidates(grid, recipe, seen, rng), recipe.attempts):
        matches.append(fit_sets(outline, in_order_of_trial(sets, recipe, rng), targets))
        if matches[-1].misfit <= GOOD_ENOUGH:
            break
    best = min(matches, key=lambda each: each.misfit)
    return Board(
        best.outline, best.sets, tuple(rng.choice(grid.poses()) for _ in range(recipe.tiles))
    )


def candidates(
    grid: Grid, recipe: Recipe, seen: Sequence[Shape], rng: Random
) -> Iterator[tuple[Shape, dict[TileSet, int]]]:
    """New outlines with their sets or, failing any, the drawn one that was dealt longest ago."""
    last_dealt = {outline: index for index, outline in enumerate(seen)}
    found = False
    while not found:
        old: list[tuple[int, Shape]] = []
        for _ in range(DRAWS):
            outline = draw_outline(grid, recipe, rng)
            when = max(last_dealt.get(way, -1) for way in grid.orientations(outline))
            if when >= 0:
                old.append((when, outline))
            elif len(sets := solvable_sets(grid, outline, recipe.tiles)) >= recipe.sets:
                found = True
                yield outline, sets
        for _, outline in sorted(old, key=lambda each: each[0]):
            if not found and len(sets := solvable_sets(grid, outline, recipe.tiles)) >= recipe.sets:
                found = True
                yield outline, sets


def in_order_of_trial(sets: dict[TileSet, int], recipe: Recipe, rng: Random) -> list[TileSet]:
    """Shuffled, with a bias that brings the numbers of solutions near the boxed game's."""
    early: list[TileSet] = []
    late: list[TileSet] = []
    for tiles, solutions in rng.shuffled(sets.items()):
        chance = recipe.favour[min(solutions, len(recipe.favour)) - 1]
        (early if rng.below(100) < chance else late).append(tiles)
    return early + late
