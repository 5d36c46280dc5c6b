"""The three gems of a journey's stop or a day's puzzles. Each needs those before it."""

from ..gems import Gem

MERITS: tuple[Gem, ...] = ("emerald", "sapphire", "ruby")  # solved, unaided, and under par


def merit(unaided_time: int | None, par: int) -> int:
    """How many of them a solve wins."""
    return 1 if unaided_time is None else 2 if unaided_time >= par else 3
