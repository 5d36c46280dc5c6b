"""Deals a round with a twist. Only the set that the die picks is matched to an effort."""

from collections.abc import Callable, Iterable, Iterator, Sequence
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
from .outlines import copies, draw_outline, lookalikes
from .rng import Random, stream
from .sets import SetFinder

MIXED = "mixed"  # the choice of a game whose rounds take turns among `IN_THE_MIX`
IN_THE_MIX = (PLAIN, "spare", "islands", "one-side")  # a change would alter what seeds deal
CHOICES = (*TWISTS, MIXED)  # the values of a game's `twist`
CLOSE = 1.08  # an effort within this factor of its target is good enough
# How many sets have their effort measured for one seat at most, by the number of tiles in a set.
MOST_MEASURED = {2: 9, 3: 60, 4: 48, 5: 30}
NO_GUESS_DIVISOR = 6  # puzzles that need no guess are rare, so this many times fewer are measured
NO_GUESS_TRIALS = 16  # how many sets of one outline are tested for needing no guess
MOST_OF_AN_OUTLINE = 15  # how many sets of one outline are measured
DRAWS = 100  # if this many draws bring no new outline, an earlier outline may come again

Alike = Callable[[Grid, Shape], Iterable[Shape]]  # gives the shapes that count as one outline


class Order(NamedTuple):
    """Holds what kind of round the dealer is asked for."""

    twist: str
    no_guess: bool = False  # each puzzle must be solvable by short reasons, without trying
    grid: Grid = SQUARES


class Candidate(NamedTuple):
    """Holds a puzzle that could be dealt, with its measured effort."""

    effort: float
    outline: Shape
    rolled: TileSet  # the set for the symbol that the die shows
    sets: Sets  # all the sets of the outline


# Takes a level, the outlines seen and a generator, and yields at least one puzzle.
PuzzleSource = Callable[[Level, Sequence[Shape], Random], Iterator[Candidate]]


def choices_on(grid: Grid) -> list[str]:
    """Return the values that a game's `twist` may have on a grid."""
    return [name for name in CHOICES if name == MIXED or TWISTS[name].suits(grid)]


def mix_on(grid: Grid) -> list[str]:
    """Return the twists among which a mixed game on a grid takes turns."""
    return [name for name in IN_THE_MIX if TWISTS[name].suits(grid)]


def twist_of(choice: str, seed: str, number: int, grid: Grid) -> str:
    """Return the twist of round `number` in a game whose twist setting is `choice`.

    A mixed game goes through all twists of the mix in a random order before any comes again.
    """
    if choice != MIXED:
        return choice
    mix = mix_on(grid)
    lap, index = divmod(number - 1, len(mix))
    return stream(seed, "twist", lap).shuffled(mix)[index]


def usual_aims(seed: str, number: int, levels: Sequence[Level], grid: Grid) -> tuple[Aim, ...]:
    """Return for each seat the effort that an ordinary deal would aim at for the rolled symbol."""
    slot = SYMBOLS.index(roll(seed, number))
    aims = []
    for level in levels:
        targets = targets_for(grid.recipes[level], stream(seed, "targets", number, level))
        aims.append(Aim(level, targets[slot]))
    return tuple(aims)


@lru_cache(maxsize=8)
def deal_twisted(
    seed: str, number: int, aims: tuple[Aim, ...], seen: tuple[Shape, ...], order: Order
) -> Round:
    """Deal round `number` as `order` describes it, with a board for each of `aims`.

    The outlines in `seen`, oldest first, are avoided for as long as there are others.
    """

    def usual_puzzles(level: Level, dealt: Sequence[Shape], rng: Random) -> Iterator[Candidate]:
        return _candidates(recipe_for(level, order), order, dealt, rng)

    return deal_twisted_from(usual_puzzles, seed, number, aims, seen, order=order)


def deal_twisted_from(
    source: PuzzleSource,
    seed: str,
    number: int,
    aims: tuple[Aim, ...],
    seen: tuple[Shape, ...],
    *,
    order: Order,
) -> Round:
    """Deal round `number` from the puzzles of a source, with a board for each of `aims`."""
    symbol, twist = roll(seed, number), TWISTS[order.twist]
    boards: list[Board] = []
    reached: dict[Aim, float] = {}  # the first seat with an aim sets the effort for the others
    for seat, aim in enumerate(aims):
        recipe = recipe_for(aim.level, order)
        rng = stream(seed, "board", number, seat, twist.name)
        target = reached.get(aim) or _target_effort(aim, order)
        dealt = [*seen, *(board.outline for board in boards)]
        most = _most_measured(recipe, order, is_first=aim not in reached)
        candidates = islice(source(aim.level, dealt, rng), most)
        candidate = _closest(candidates, target)
        reached.setdefault(aim, candidate.effort)
        boards.append(_board(candidate, symbol, twist, rng))
    return Round(symbol, tuple(boards))


def recipe_for(level: Level, order: Order) -> Recipe:
    """Return the recipe for a level's outlines and sets, in the kind of round that is ordered."""
    recipe = order.grid.recipes[level]
    if order.no_guess and recipe.for_no_guess:
        recipe = recipe.for_no_guess
    return TWISTS[order.twist].recipe(recipe)


def _target_effort(aim: Aim, order: Order) -> float:
    """Return the effort to look for: the aim's, with its wrong tries scaled to suit the twist."""
    recipe, twist = order.grid.recipes[aim.level], TWISTS[order.twist]
    top_of_easiest_band = recipe.efforts[1]
    wanted = min(aim.effort, top_of_easiest_band) if order.no_guess else aim.effort
    wrong_tries = wanted - recipe.tiles
    return recipe_for(aim.level, order).tiles + wrong_tries * twist.wrong_tries_factor


def _most_measured(recipe: Recipe, order: Order, *, is_first: bool) -> int:
    """Return how many puzzles to measure for one seat before settling for the closest.

    The first seat with an aim looks at fewer. It thus tends to get a common effort, which the
    seats after it can match.
    """
    most = MOST_MEASURED[recipe.tiles] // (3 if is_first else 1)
    return most // NO_GUESS_DIVISOR + 2 if order.no_guess else most


def _candidates(
    recipe: Recipe, order: Order, seen: Sequence[Shape], rng: Random
) -> Iterator[Candidate]:
    """Yield random puzzles of the kind that `order` describes, and always at least one.

    Earlier outlines are barred, but ever fewer of them if no other outline turns up.
    """
    is_found = False
    for is_barred in _ever_fewer_bars(order.grid, seen):
        for outline, sets in _outlines(recipe, order, is_barred, rng):
            shuffled = rng.shuffled(sets.preferred)
            fitting = without_a_guess(outline, shuffled, order) if order.no_guess else shuffled
            for candidate in measured(outline, fitting, sets, order):
                is_found = True
                yield candidate
        if is_found:
            return


def measured(
    outline: Shape, fitting: Iterable[TileSet], sets: Sets, order: Order
) -> Iterator[Candidate]:
    """Yield a puzzle for each of the first `fitting` sets, which are among the preferred `sets`."""
    # The gauge is costly, so it is built only when the first puzzle is measured.
    gauge = cache(partial(Gauge, outline, chain.from_iterable(sets.preferred), TWISTS[order.twist]))
    for tiles in islice(fitting, MOST_OF_AN_OUTLINE):
        yield Candidate(gauge().mean_effort(tiles), outline, tiles, sets)


def _ever_fewer_bars(grid: Grid, seen: Sequence[Shape]) -> Iterator[Callable[[Shape], bool]]:
    """Yield tests of whether an outline is too like those in `seen`, the strictest test first.

    On blocks, mirror images are allowed next. After that, each test forgets the older half.
    """

    def is_among(barred: set[Shape], alike: Alike, outline: Shape) -> bool:
        return not barred.isdisjoint(alike(grid, outline))

    if not grid.mirrors:
        yield partial(is_among, set(seen), lookalikes)
    while True:
        yield partial(is_among, set(seen), copies)
        seen = seen[(len(seen) + 1) // 2 :]


def without_a_guess(outline: Shape, sets: list[TileSet], order: Order) -> Iterator[TileSet]:
    """Yield sets that fill the outline without a guess.

    Such sets are rare, and mostly have tiles with few places. So only the sets with the fewest
    places are tested.
    """
    raster, poses = Raster.of(order.grid, outline), TWISTS[order.twist].poses(order.grid)
    free = raster.mask(outline)
    place_count = cache(lambda shape: len(raster.placements(shape, free, poses)))
    likely = nsmallest(
        NO_GUESS_TRIALS, sets, key=lambda tiles: sum([place_count(tile.shape) for tile in tiles])
    )
    return (tiles for tiles in likely if needs_no_guess(Puzzle(outline, tiles, order.twist)))


def _outlines(
    recipe: Recipe, order: Order, is_barred: Callable[[Shape], bool], rng: Random
) -> Iterator[tuple[Shape, Sets]]:
    """Yield random outlines for the order's twist, each with its sets of tiles.

    An outline is passed over if it has too few sets, or is barred.
    """
    grid, twist = order.grid, TWISTS[order.twist]
    fewest_sets = twist.fewest_sets.get(recipe.tiles, recipe.sets)
    for usual in usual_outlines(recipe, order, DRAWS, rng):
        for outline in rng.shuffled(twist.outlines(grid, usual)):
            if not is_barred(outline):
                fillings = SetFinder.drawn(grid, outline, recipe, rng)
                sets = twist.sets(grid, outline, recipe.tiles, fillings)
                if sets.preferred and len(sets.possible) >= fewest_sets:
                    yield outline, sets


def usual_outlines(recipe: Recipe, order: Order, draws: int, rng: Random) -> Iterator[Shape]:
    """Draw so many of the recipe's outlines, and yield those with a fit number of thin cells."""
    thin_counts = range(recipe.thin_cells + 1)  # the numbers of thin cells that are allowed
    if order.no_guess and recipe.no_guess_thin_cells:
        thin_counts = recipe.no_guess_thin_cells
    for _ in range(draws):
        outline = draw_outline(order.grid, replace(recipe, thin_cells=thin_counts[-1]), rng)
        if order.grid.thin_cells(outline) in thin_counts:
            yield outline


def _closest(candidates: Iterator[Candidate], target: float) -> Candidate:
    """Return the first candidate whose effort is close to the target, or else the closest."""

    def misfit(candidate: Candidate) -> float:
        return max(candidate.effort / target, target / candidate.effort)

    tried = []
    for candidate in candidates:
        if misfit(candidate) <= CLOSE:
            return candidate
        tried.append(candidate)
    return min(tried, key=misfit)


def _board(candidate: Candidate, symbol: Symbol, twist: type[Twist], rng: Random) -> Board:
    """Return a board with the candidate's set at `symbol`, and other sets at the other symbols.

    The sets that show the twist best are used first, and sets repeat if there are too few.
    """
    rolled = candidate.rolled
    preferred = set(candidate.sets.preferred)
    in_order = sorted(rng.shuffled(candidate.sets.possible), key=lambda each: each not in preferred)
    others = cycle([*(each for each in in_order if each != rolled), rolled])
    sets = tuple(rolled if each == symbol else next(others) for each in SYMBOLS)
    poses = tuple(rng.choice(twist.poses(tile.grid)) for tile in rolled)
    return Board(candidate.outline, sets, poses, twist.name)
