"""How far somebody has come on the journey."""

from collections.abc import Mapping
from typing import NamedTuple

from ...dealing.boards import Level
from ...dealing.detours import LAND_DETOURS
from ...dealing.journey import FIRST_STOPS, LAND_STOPS, STOPS, land_of
from ...tiling.checker import Laid, Stack
from ...tiling.puzzle import Puzzle
from ...tiling.shapes import shifted
from ..attempt import Attempt
from ..gems import POINTS
from .merit import MERITS

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
LEFT_OVER = (-1, -1)  # the spot of a spare tile
LEAP = 3  # stops that a ruby opens
FORKS = (4, 11, 18, 25, LAND_STOPS)  # in a land, the stops that its detours lie beside
PICTURE_POINTS = 30


class SolvedStop(NamedTuple):
    """The best solve of a stop or a detour."""

    merit: int
    milliseconds: int
    solution: str  # three digits in base 36 for each tile: its pose, and its spot's row and column

    def laid(self, puzzle: Puzzle) -> Stack:
        # The last digit is -1, which a column can be where rows are staggered.
        digits = (-1 if digit == DIGITS[-1] else DIGITS.index(digit) for digit in self.solution)
        places = enumerate(zip(puzzle.tiles, digits, digits, digits, strict=False))
        return tuple(
            Laid(index, shifted(tile.posed(pose), (row, column)))
            for index, (tile, pose, row, column) in places
            if (row, column) != LEFT_OVER
        )


def solution_of(attempt: Attempt) -> str:
    spots = (attempt.puzzle.grid.spot(cells) if cells else LEFT_OVER for cells in attempt.position)
    places = ((pose, *spot) for pose, spot in zip(attempt.poses, spots, strict=True))
    return "".join(DIGITS[number] for place in places for number in place)


SolvedStops = Mapping[int, SolvedStop]


def merged_stops(ours: SolvedStops, theirs: SolvedStops) -> SolvedStops:
    stops = {**theirs, **ours}
    for stop in ours.keys() & theirs.keys():
        stops[stop] = min(ours[stop], theirs[stop], key=lambda it: (-it.merit, it.milliseconds))
    return stops


def reach(stop: int, merit: int) -> int:
    """The furthest stop that a solve of this one opens."""
    return stop + (LEAP if merit == len(MERITS) else 1)


def is_open(stops: SolvedStops, stop: int) -> bool:
    earlier = (each for each in range(stop - LEAP, stop + 1) if each in stops)
    return stop % LAND_STOPS == 1 or any(reach(each, stops[each].merit) >= stop for each in earlier)


def is_leapt_over(stops: SolvedStops, stop: int) -> bool:
    """Return whether a ruby at an earlier stop led past this stop."""
    earlier = (each for each in range(stop - LEAP, stop) if each in stops)
    return any(reach(each, stops[each].merit) > stop for each in earlier)


def next_stop(stops: SolvedStops, ahead: int, level: Level) -> int:
    """The first unsolved one from `ahead` on. With all solved, the journey goes round again."""
    if not stops:
        return FIRST_STOPS[level]
    onward = [(ahead - 1 + step) % STOPS + 1 for step in range(STOPS)]
    return next((stop for stop in onward if stop not in stops), onward[0])


def stops_of(land: int) -> range:
    return range(land * LAND_STOPS + 1, (land + 1) * LAND_STOPS + 1)


def detours_of(land: int) -> range:
    return range(land * LAND_DETOURS + 1, (land + 1) * LAND_DETOURS + 1)


def fork_of(detour: int) -> int:
    """The stop beside which it lies. For a picture, that is its land's last."""
    land, place = divmod(detour - 1, LAND_DETOURS)
    return land * LAND_STOPS + FORKS[place]


def is_picture(detour: int) -> bool:
    return detour % LAND_DETOURS == 0


def points_in(land: int, stops: SolvedStops, detours: SolvedStops) -> int:
    solved = [*map(stops.get, stops_of(land)), *map(detours.get, detours_of(land))]
    return sum(POINTS[gem] for each in solved if each for gem in MERITS[: each.merit])


def is_detour_open(stops: SolvedStops, detours: SolvedStops, detour: int) -> bool:
    fork = fork_of(detour)
    if is_picture(detour):
        return detour in detours or points_in(land_of(fork), stops, detours) >= PICTURE_POINTS
    onward = range(fork, stops_of(land_of(fork)).stop)
    return detour in detours or any(is_open(stops, stop) for stop in onward)
