"""The dealer's versions. A change to what any seed deals needs a new one, and the old ones stay."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..tiling.grids import SQUARES, Grid
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.twists import PLAIN
from .aimed import Aim, deal_aimed
from .boards import Level, Round
from .deal import deal_round
from .growing import grown
from .twisted import Order, deal_twisted, twist_of, usual_aims

Seen = tuple[Shape, ...]


class Generator(NamedTuple):
    """The first three take the seed, the round's number, each seat's wish and the outlines seen."""

    even: Callable[[str, int, tuple[Level, ...], Seen, Grid], Round]
    aimed: Callable[[str, int, tuple[Aim, ...], Seen, Grid], Round]
    twisted: Callable[[str, int, tuple[Aim, ...], Seen, Order], Round]
    grown: Callable[[Puzzle, str], Puzzle]

    def deal(
        self,
        seed: str,
        number: int,
        levels: tuple[Level, ...],
        seen: Seen,
        order: Order,
        aims: tuple[Aim, ...] | None = None,
    ) -> Round:
        """`aims` take the place of the levels' usual efforts."""
        if order.twist != PLAIN or order.no_guess:
            aims = aims or usual_aims(seed, number, levels, order.grid)
            return self.twisted(seed, number, aims, seen, order)
        if aims:
            return self.aimed(seed, number, aims, seen, order.grid)
        return self.even(seed, number, levels, seen, order.grid)


GENERATORS = {1: Generator(deal_round, deal_aimed, deal_twisted, grown)}
GENERATORS[2] = GENERATORS[1]  # it differs only in the aims of a match that is evened out


def first_alike(version: int) -> int:
    """The earliest version with the same dealers."""
    return min(each for each in GENERATORS if GENERATORS[each] == GENERATORS[version])


def deal_rounds(
    seed: str,
    levels: tuple[Level, ...],
    count: int,
    twist: str = PLAIN,
    *,
    no_guess: bool = False,
    grid: Grid = SQUARES,
) -> Iterator[Round]:
    """The first rounds of a game."""
    seen: Seen = ()
    for number in range(1, count + 1):
        order = Order(twist_of(twist, seed, number), no_guess, grid)
        dealt = GENERATORS[1].deal(seed, number, levels, seen, order)
        seen += tuple(board.outline for board in dealt.boards)
        yield dealt
