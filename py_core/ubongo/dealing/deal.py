"""Deals an ordinary round, in which all seats on one level get equally hard puzzles."""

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
from .outlines import draw_outline, lookalikes
from .rng import Random, stream
from .sets import SetFinder

DRAWS = 200  # if this many draws bring no new outline, the level's outlines count as used up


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
    boards: list[Board] = []
    for seat, level in enumerate(levels):
        recipe = grid.recipes[level]
        targets = targets_for(recipe, stream(seed, "targets", number, level))
        dealt = (*seen, *(board.outline for board in boards))
        boards.append(_board(grid, recipe, targets, dealt, stream(seed, "board", number, seat)))
    return Round(roll(seed, number), tuple(boards))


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


def _board(
    grid: Grid, recipe: Recipe, targets: list[float], seen: Sequence[Shape], rng: Random
) -> Board:
    """Try several outlines, and return the board whose six sets come closest to `targets`."""
    tried: list[FittedSets] = []
    for outline, sets in islice(candidates(grid, recipe, seen, rng), recipe.attempts):
        in_order = in_order_of_trial(sets, recipe, rng)
        tried.append(fit_sets(grid, outline, in_order, targets, recipe.tolerance))
        if tried[-1].misfit <= recipe.tolerance:
            break
    best = min(tried, key=lambda each: each.misfit)
    poses = tuple(rng.choice(grid.poses()) for _ in range(recipe.tiles))
    return Board(best.outline, best.sets, poses)


def candidates(
    grid: Grid, recipe: Recipe, seen: Sequence[Shape], rng: Random
) -> Iterator[tuple[Shape, dict[TileSet, int]]]:
    """Yield random outlines that are not in `seen`, each with its sets and their solutions.

    An outline with too few sets is passed over. If no new outline turns up, yield only one: the
    drawn outline that was dealt longest ago.
    """

    def sets_of(outline: Shape) -> dict[TileSet, int]:
        return SetFinder.drawn(grid, outline, recipe, rng)(recipe.tiles)

    last_dealt = {outline: index for index, outline in enumerate(seen)}
    found = False
    while not found:
        repeats: list[tuple[int, Shape]] = []  # each outline with its last index in `seen`
        for _ in range(DRAWS):
            outline = draw_outline(grid, recipe, rng)
            index = max(last_dealt.get(posed, -1) for posed in lookalikes(grid, outline))
            if index >= 0:
                repeats.append((index, outline))
            elif len(sets := sets_of(outline)) >= recipe.sets:
                found = True
                yield outline, sets
        for _, outline in sorted(repeats, key=lambda repeat: repeat[0]):
            if found:
                break
            if len(sets := sets_of(outline)) >= recipe.sets:
                found = True
                yield outline, sets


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
