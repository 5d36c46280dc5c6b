"""The three gems that a journey puzzle or a day's puzzles can win.

The emerald is for solving, the sapphire for solving without hints, and the ruby for also beating
the par time. A result's merit is how many of the three it has won.
"""

from ..gems import Gem

MERITS: tuple[Gem, ...] = ("emerald", "sapphire", "ruby")


def merit(unaided_time: int | None, par: int) -> int:
    """Return how many gems a solve wins: 1 with hints, 2 without, and 3 if also faster than par.

    `unaided_time` is None for a solve with hints.
    """
    if unaided_time is None:
        return 1
    return 3 if unaided_time < par else 2
