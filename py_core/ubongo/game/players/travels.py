"""How far somebody has come on the journey."""

from collections.abc import Mapping
from typing import NamedTuple

from ...dealing.journey import LAND_STOPS, STOPS
from ...tiling.checker import Laid, Stack
from ...tiling.puzzle import Puzzle
from ...tiling.shapes import shifted
from ..attempt import Attempt

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class SolvedStop(NamedTuple):
    """A stop's best solve."""

    merit: int
    milliseconds: int
    solution: str  # three digits in base 36 for each tile: its pose, and its spot's row and column

    def laid(self, puzzle: Puzzle) -> Stack:
        digits = (int(digit, len(DIGITS)) for digit in self.solution)
        places = enumerate(zip(puzzle.tiles, digits, digits, digits, strict=False))
        return tuple(
            Laid(index, shifted(tile.posed(pose), (row, column)))
            for index, (tile, pose, row, column) in places
        )


def solution_of(attempt: Attempt) -> str:
    grid = attempt.puzzle.grid
    places = ((attempt.poses[tile], *grid.spot(cells)) for tile, cells in sorted(attempt.stack))
    return "".join(DIGITS[number] for place in places for number in place)


SolvedStops = Mapping[int, SolvedStop]


def merged_stops(ours: SolvedStops, theirs: SolvedStops) -> SolvedStops:
    stops = {**theirs, **ours}
    for stop in ours.keys() & theirs.keys():
        stops[stop] = min(ours[stop], theirs[stop], key=lambda it: (-it.merit, it.milliseconds))
    return stops


def is_open(stops: SolvedStops, stop: int) -> bool:
    return stop % LAND_STOPS == 1 or stop in stops or stop - 1 in stops


def next_stop(stops: SolvedStops, last: int) -> int:
    """The first unsolved one after `last`. With all solved, the journey goes round again."""
    ahead = [(last + step) % STOPS + 1 for step in range(STOPS)]
    return next((stop for stop in ahead if stop not in stops), ahead[0])
