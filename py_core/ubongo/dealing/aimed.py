"""Deals a round in which each seat's puzzle has an effort of its own."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from ..tiling.grids import SQUARES, Grid
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet
from .boards import SYMBOLS, Board, Level, Round, Symbol
from .deal import candidates, in_order_of_trial, roll
from .matching import FittedSets, fit_sets
from .rng import Random, stream

# The outlines tried for one seat. A usual deal may try more, but a rare effort would use them all.
MOST_OUTLINES = 6


class Aim(NamedTuple):
    """Holds the level and the effort of the puzzle that one seat should be dealt."""

    level: Level
    effort: float


@lru_cache(maxsize=8)
def deal_aimed(
    seed: str,
    number: int,
    aims: tuple[Aim, ...],
    seen: tuple[Shape, ...],
    grid: Grid = SQUARES,
) -> Round:
    """Deal round `number` with a board for each of `aims`.

    The outlines in `seen`, oldest first, are avoided for as long as there are others.
    """
    symbol = roll(seed, number)
    boards: list[Board] = []
    for seat, aim in enumerate(aims):
        dealt = (*seen, *(board.outline for board in boards))
        boards.append(_board(grid, aim, symbol, dealt, stream(seed, "board", number, seat)))
    return Round(symbol, tuple(boards))


def _board(grid: Grid, aim: Aim, symbol: Symbol, seen: Sequence[Shape], rng: Random) -> Board:
    """Return a board whose set for the rolled `symbol` is close to the aim's effort.

    The other five sets may have any effort, since few outlines have six sets of one effort.
    """
    recipe = grid.recipes[aim.level]
    tried: list[tuple[FittedSets, list[TileSet]]] = []
    attempts = min(max(recipe.attempts // 3, 1), MOST_OUTLINES)
    for outline, solvable in islice(candidates(grid, recipe, seen, rng), attempts):
        sets = in_order_of_trial(solvable, recipe, rng)
        found = fit_sets(outline, sets, [aim.effort], recipe)
        tried.append((found, sets))
        if found.misfit <= recipe.tolerance:
            break
    best, sets = min(tried, key=lambda each: each[0].misfit)
    rolled = best.sets[0]
    others = cycle([tiles for tiles in sets if tiles != rolled] or [rolled])
    set_for_each_symbol = tuple(rolled if each == symbol else next(others) for each in SYMBOLS)
    poses = tuple(rng.choice(grid.poses()) for _ in range(recipe.tiles))
    return Board(best.outline, set_for_each_symbol, poses)
