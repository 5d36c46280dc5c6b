"""Deals any round, by picking the method of dealing that the round needs."""

from collections.abc import Iterator

from ..tiling.grids import SQUARES, Grid
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet
from ..tiling.twists import PLAIN, TWISTS
from .aimed import Aim, deal_aimed
from .boards import Level, Round
from .deal import deal_round
from .twisted import Order, deal_twisted, twist_of, usual_aims

# The values that a link's `generator` may have, oldest first. Both deal the same boards. A change
# to what any seed deals needs a new value, so that existing links keep their boards.
GENERATOR_VERSIONS = (1, 2)


def deal_to_order(
    seed: str,
    number: int,
    levels: tuple[Level, ...],
    seen: tuple[Shape, ...],
    order: Order,
    *,
    aims: tuple[Aim, ...] | None = None,
) -> Round:
    """Deal round `number` with the grid and twist in `order`, avoiding the outlines `seen`.

    Each seat gets a puzzle of its level's usual difficulty, unless `aims` sets each seat's effort.
    Raise PuzzleError if the twist has no meaning on the grid.
    """
    TWISTS[order.twist].check_grid(order.grid)
    if order.twist != PLAIN or order.no_guess:
        aims = aims or usual_aims(seed, number, levels, order.grid)
        return deal_twisted(seed, number, aims, seen, order)
    if aims:
        return deal_aimed(seed, number, aims, seen, order.grid)
    return deal_round(seed, number, levels, seen, order.grid)


def deal_rounds(
    seed: str,
    levels: tuple[Level, ...],
    count: int,
    twist: str = PLAIN,
    *,
    no_guess: bool = False,
    grid: Grid = SQUARES,
    tiles: TileSet | None = None,
    layers: int | None = None,
) -> Iterator[Round]:
    """Yield the first `count` rounds of a game, each with a board for each of `levels`.

    `tiles` and `layers` replace the grid's own. Raises CannotDeal before the first round if they
    make no puzzle of a level, and PuzzleError if the grid cannot have so many layers.
    """
    if tiles is not None or layers is not None:
        from .given_tiles import GivenTiles  # noqa: PLC0415 (a game starts without it)

        given = GivenTiles.of(grid, tiles, layers)
        if not given.are_usual:
            yield from given.rounds(seed, levels, count, Order(twist, no_guess, grid))
            return
    seen: tuple[Shape, ...] = ()
    for number in range(1, count + 1):
        order = Order(twist_of(twist, seed, number, grid), no_guess, grid)
        dealt = deal_to_order(seed, number, levels, seen, order)
        seen += tuple(board.outline for board in dealt.boards)
        yield dealt
