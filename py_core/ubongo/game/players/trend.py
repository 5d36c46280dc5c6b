"""Tells whether a player's results are improving, without mistaking luck for progress."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Direction = Literal["better", "steady", "worse"]

# The latest results are compared with as many before them: at least three, and at most five.
FEWEST, MOST = 3, 5
# A change counts only if the medians differ by this share,
LEAST_CHANGE = 0.1
# and if this share of all pairs of a late and an early result agree.
LEAST_AGREEMENT = 0.8


class Trend(NamedTuple):
    direction: Direction
    before: int  # The median of the earlier results.
    lately: int  # The median of the latest results.


def trend_of(results: Sequence[int], *, is_more_better: bool = False) -> Trend | None:
    """Compare the latest results with those before them. Return None if there are too few.

    The results must be of one kind of game, in the order of playing.
    """
    count = min(len(results) // 2, MOST)
    if count < FEWEST:
        return None
    early, late = results[-2 * count : -count], results[-count:]
    before, lately = _median(early), _median(late)
    has_risen = lately > before
    agreeing = sum(new > old if has_risen else new < old for new in late for old in early)
    is_large = abs(lately - before) >= LEAST_CHANGE * before
    if not is_large or agreeing < LEAST_AGREEMENT * count**2:
        return Trend("steady", before, lately)
    return Trend("better" if has_risen == is_more_better else "worse", before, lately)


def _median(results: Sequence[int]) -> int:
    ordered, middle = sorted(results), len(results) // 2
    return (ordered[middle] + ordered[-1 - middle]) // 2
