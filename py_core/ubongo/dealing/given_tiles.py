"""Deals from the tiles that somebody owns, and deals blocks in another number of layers.

The boards are picked as in a usual game, but from the outlines of a `Stock`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ..tiling.grids import BLOCKS, Grid
from ..tiling.limits import puzzle_error
from ..tiling.tiles import TileSet, different_shapes, tiles_of
from ..tiling.twists import PLAIN, TWISTS
from .boards import Board, Level, Round
from .cannot_deal import refusal_for
from .deal import OutlineWithSets, deal_round_from
from .rng import Random
from .stock import LAYERS, Request, Stock
from .twisted import MIXED, Candidate, Order, deal_twisted_from, measured, twist_of, usual_aims


@dataclass(frozen=True)
class GivenTiles:
    """Holds the tiles to deal from, each shape only once, and how high they fill an outline."""

    grid: Grid
    tiles: TileSet
    layers: int  # 0 on a flat grid

    @classmethod
    def of(cls, grid: Grid, tiles: TileSet | None, layers: int | None) -> "GivenTiles":
        """Return these tiles and layers, or the grid's own for None.

        Raises PuzzleError if the grid cannot be dealt in so many layers.
        """
        if layers is not None and grid.is_flat:
            message = f"{grid.name} are flat: only {BLOCKS.name} have layers"
            raise puzzle_error("flat-layers", message)
        if layers not in (None, *LAYERS):
            heights = " or ".join(map(str, LAYERS))
            message = f"blocks are dealt in {heights} layers, not in {layers}"
            raise puzzle_error("bad-layers", message, str(layers))
        given = tiles_of(grid).values() if tiles is None else tiles
        return cls(grid, different_shapes(given), layers or grid.layers)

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

        @cache
        def stock_of(level: Level, order: Order) -> Stock:
            return Stock(Request(seed, level, order, self.tiles, self.layers))

        required = order._replace(twist=PLAIN) if order.twist == MIXED else order
        TWISTS[required.twist].check_grid(self.grid)
        for level in levels:
            if stock_of(level, required).is_empty():
                raise refusal_for(stock_of(level, required).request)
        earlier: list[Board] = []
        for number in range(1, count + 1):
            this_round = order._replace(twist=twist_of(order.twist, seed, number, self.grid))
            if any(stock_of(level, this_round).is_empty() for level in levels):
                this_round = required
            stocks = {level: stock_of(level, this_round) for level in levels}
            dealt = _deal(stocks, earlier, number, levels)
            earlier += dealt.boards
            yield dealt


def _deal(
    stocks: dict[Level, Stock], earlier: Sequence[Board], number: int, levels: tuple[Level, ...]
) -> Round:
    """Deal round `number` from the stock of each level, after the boards of `earlier` rounds."""
    request = stocks[levels[0]].request
    seed, order = request.seed, request.order

    def outlines(level: Level, boards: Sequence[Board], rng: Random) -> Iterator[OutlineWithSets]:
        for offer in stocks[level].offers([*earlier, *boards], rng):
            yield offer.outline, offer.solutions

    def puzzles(level: Level, boards: Sequence[Board], rng: Random) -> Iterator[Candidate]:
        for offer in stocks[level].offers([*earlier, *boards], rng):
            preferred = rng.shuffled(offer.sets.preferred)
            yield from measured(offer.outline, preferred, offer.sets, order)

    if order.twist == PLAIN and not order.no_guess:
        return deal_round_from(outlines, seed, number, levels, order.grid)
    aims = usual_aims(seed, number, levels, order.grid)
    return deal_twisted_from(puzzles, seed, number, aims, order)
