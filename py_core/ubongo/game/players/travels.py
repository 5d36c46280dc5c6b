"""How far somebody has come on the journey."""

from collections.abc import Mapping
from typing import NamedTuple

from ...dealing.journey import LAND_STOPS, STOPS


class Visit(NamedTuple):
    """A stop's best solve."""

    merit: int
    milliseconds: int
    solution: str  # three digits for each tile: its pose, and its box's row and column


Visits = Mapping[int, Visit]


def merged_visits(ours: Visits, theirs: Visits) -> Visits:
    visits = {**theirs, **ours}
    for stop in ours.keys() & theirs.keys():
        visits[stop] = min(ours[stop], theirs[stop], key=lambda it: (-it.merit, it.milliseconds))
    return visits


def is_open(visits: Visits, stop: int) -> bool:
    return stop % LAND_STOPS == 1 or stop in visits or stop - 1 in visits


def next_stop(visits: Visits, last: int) -> int:
    """The first unsolved one after `last`. With all solved, the journey goes round again."""
    ahead = [(last + step) % STOPS + 1 for step in range(STOPS)]
    return next((stop for stop in ahead if stop not in visits), ahead[0])
