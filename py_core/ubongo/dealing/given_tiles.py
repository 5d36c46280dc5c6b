"""Deals from the tiles that somebody owns, and deals blocks in another number of layers.

The boards are picked as in a usual game, but from the outlines of a `Stock`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from ..tiling.grids import BLOCKS, Grid
from ..tiling.grids.blocks import layers_in
from ..tiling.limits import PuzzleError, puzzle_error
from ..tiling.lowering import best_building
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.tiles import Tile, TileSet, known_tiles, tiles_of
from ..tiling.twists import PLAIN, TWISTS
from .boards import LEVELS, SYMBOLS, Level, Round
from .deal import deal_round_from
from .rng import Random
from .stock import Stock
from .twisted import MIXED, Candidate, Order, deal_twisted_from, measured, twist_of, usual_aims

LAYERS = (2, 3)  # how high blocks can be dealt
# Measuring a set's effort takes far longer above the usual height, so only so many are measured.
MOST_TALL_SETS = 10


class CannotDeal(PuzzleError):
    """The given tiles make no puzzle of a level. The message says what would work."""

    def __init__(self, message: str, levels: tuple[Level, ...]) -> None:
        super().__init__(message)
        self.levels = levels  # those that the same tiles and options can deal


@dataclass(frozen=True)
class GivenTiles:
    """Holds the tiles to deal from, each shape only once, and how high they fill an outline."""

    grid: Grid
    tiles: TileSet
    layers: int  # 0 on a flat grid

    @classmethod
    def of(cls, grid: Grid, tiles: TileSet | None, layers: int | None) -> "GivenTiles":
        """Return these tiles and layers, or the grid's own for None. Raises PuzzleError.

        Twins are dropped and the rest are sorted, so the order of the tiles changes no deal.
        """
        if layers is not None and grid.is_flat:
            message = f"{grid.name} are flat: only {BLOCKS.name} have layers"
            raise puzzle_error("flat-layers", message)
        if layers not in (None, *LAYERS):
            message = f"blocks are dealt in {_either(LAYERS)} layers, not in {layers}"
            raise puzzle_error("bad-layers", message, str(layers))
        usual = tuple(tiles_of(grid).values())
        given = usual if tiles is None else tiles
        by_shape: dict[frozenset[Shape], Tile] = {}
        for tile in sorted(given, key=lambda each: (each not in usual, each.name)):
            by_shape.setdefault(frozenset(grid.orientations(tile.shape)), tile)
        return cls(grid, tuple(by_shape.values()), layers or grid.layers)

    @property
    def are_usual(self) -> bool:
        usual = tiles_of(self.grid).values()
        return self.layers == self.grid.layers and set(self.tiles) == set(usual)

    def rounds(
        self, seed: str, levels: tuple[Level, ...], count: int, order: Order
    ) -> Iterator[Round]:
        """Yield the first `count` rounds of a game, or raise CannotDeal before the first.

        In a mixed game, a round is plain if the tiles cannot make its twist.
        """
        stock_of = cache(partial(Stock, seed, tiles=self.tiles, layers=self.layers))
        required = order._replace(twist=PLAIN) if order.twist == MIXED else order
        TWISTS[required.twist].check_grid(self.grid)
        for level in levels:
            if stock_of(level, required).is_empty():
                raise self._refusal(stock_of(level, required), level, required)
        seen: tuple[Shape, ...] = ()
        for number in range(1, count + 1):
            ordered = order._replace(twist=twist_of(order.twist, seed, number, self.grid))
            if any(stock_of(level, ordered).is_empty() for level in levels):
                ordered = required
            dealt = _deal(stock_of, seed, number, levels, seen, order=ordered)
            seen += tuple(board.outline for board in dealt.boards)
            yield dealt

    def _can_deal(self, level: Level, order: Order) -> bool:
        return not Stock("", level, order, self.tiles, self.layers).is_empty()

    def _refusal(self, stock: Stock, level: Level, order: Order) -> CannotDeal:
        """Return the error for a level whose stock is empty, with the cause and the ways out."""
        missing = stock.tiles_needed - len(self.tiles)
        if missing > 0:
            cause = f"it takes {stock.tiles_needed} different tiles, not {len(self.tiles)}"
        elif not stock.set_counts:
            cause = f"no set has the right number of cubes for {self.layers} layers"
        else:
            cause = "no outline was found for them"
        levels = tuple(each for each in LEVELS if each != level and self._can_deal(each, order))
        ways = [f"use the level {_either(levels)}"] if levels else []
        if order.twist != PLAIN and self._can_deal(level, order._replace(twist=PLAIN)):
            ways.append("leave out the twist")
        if order.no_guess and self._can_deal(level, order._replace(no_guess=False)):
            ways.append("leave out no-guess")
        heights = [] if self.grid.is_flat else [each for each in LAYERS if each != self.layers]
        ways += [
            f"use {layers} layers"
            for layers in heights
            if replace(self, layers=layers)._can_deal(level, order)
        ]
        if not ways:
            ways.append(self._advice_to_add(level, order, missing))
        puzzle = f"{level} puzzle"
        if order.twist != PLAIN:
            puzzle += f" with the twist {order.twist}"
        if order.no_guess:
            puzzle += " that needs no guess"
        advice = ", or ".join(ways)
        return CannotDeal(f"these tiles make no {puzzle}: {cause}. Instead, {advice}", levels)

    def _advice_to_add(self, level: Level, order: Order, missing: int) -> str:
        """Return advice to add tiles, which names one if that is enough."""
        if missing > 1:
            return f"add at least {missing} tiles"
        for tile in known_tiles(self.grid).values():
            more = GivenTiles.of(self.grid, (*self.tiles, tile), self.layers or None)
            if len(more.tiles) > len(self.tiles) and more._can_deal(level, order):
                return f"add a tile such as {tile.name}"
        return "add more tiles"


def _deal(
    stock_of: Callable[[Level, Order], Stock],
    seed: str,
    number: int,
    levels: tuple[Level, ...],
    seen: tuple[Shape, ...],
    *,
    order: Order,
) -> Round:
    """Deal round `number` from the stock of each level."""

    def outlines(
        level: Level, dealt: Sequence[Shape], rng: Random
    ) -> Iterator[tuple[Shape, dict[TileSet, int]]]:
        for outline, _, solutions in stock_of(level, order).offers(dealt):
            if not order.grid.is_flat and layers_in(outline) > order.grid.layers:
                yield (
                    outline,
                    {tiles: solutions[tiles] for tiles in _tall_sets(outline, solutions, rng)},
                )
            else:
                yield outline, solutions

    def puzzles(level: Level, dealt: Sequence[Shape], rng: Random) -> Iterator[Candidate]:
        for outline, sets, _ in stock_of(level, order).offers(dealt):
            yield from measured(outline, rng.shuffled(sets.preferred), sets, order)

    if order.twist == PLAIN and not order.no_guess:
        return deal_round_from(outlines, seed, number, levels, seen, grid=order.grid)
    aims = usual_aims(seed, number, levels, order.grid)
    return deal_twisted_from(puzzles, seed, number, aims, seen, order=order)


def _tall_sets(outline: Shape, sets: Iterable[TileSet], rng: Random) -> list[TileSet]:
    """Return a few of a tall outline's sets, at random.

    Blocks often hook over one another there. Such sets are taken only to fill the board.
    """
    lowerable: list[TileSet] = []
    hooked: list[TileSet] = []
    for tiles in rng.shuffled(sets):
        building = best_building(Puzzle(outline, tiles))
        (lowerable if building and building.can_be_lowered else hooked).append(tiles)
        if len(lowerable) == MOST_TALL_SETS:
            break
    return (lowerable + hooked)[: max(len(lowerable), len(SYMBOLS))]


def _either(choices: Sequence[object]) -> str:
    """Return the choices as in a sentence, such as "kids, easy or hard"."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last
