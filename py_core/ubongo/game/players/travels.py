"""How far somebody has come on the journey, and which of its puzzles are open to them.

The journey is a path of numbered puzzles, called stops, through twelve lands. A detour is an extra
puzzle beside the path. Each land's last detour is the picture of an animal. Stops and detours count
from 1, and lands from 0.
"""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from ...dealing.boards import Level
from ...dealing.detours import LAND_DETOURS
from ...dealing.journey import FIRST_STOPS, LAND_STOPS, STOPS, land_of
from ...tiling.checker import Laid, Stack
from ...tiling.puzzle import Puzzle
from ...tiling.shapes import Cell, Shape, shifted
from ..attempt import Attempt
from ..gems import POINTS, Gem, points
from .merit import MERITS

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
LEFT_OVER = (-1, -1)  # The row and column that are stored for a tile that a solution does not use.
LEAP = 3  # How many further stops a ruby opens.
FORKS = (4, 11, 18, 25, LAND_STOPS)  # The stops within a land beside which its detours lie.
PICTURE_POINTS = 30  # The points from a land's gems that open its picture.


class SolvedStop(NamedTuple):
    """Holds the best solve of a stop or a detour."""

    merit: int  # How many of the three gems were won.
    milliseconds: int
    solution: str  # Three digits in base 36 for each tile: its pose, row and column.

    def laid(self, puzzle: Puzzle) -> Stack:
        """Decode the stored solution into the cells that each of the puzzle's tiles covers."""
        # The digit "z" stands for -1, which a column can be on a grid with staggered rows.
        numbers = [-1 if digit == DIGITS[-1] else DIGITS.index(digit) for digit in self.solution]
        poses, rows, columns = numbers[0::3], numbers[1::3], numbers[2::3]
        places = enumerate(zip(puzzle.tiles, poses, rows, columns, strict=False))
        return tuple(
            Laid(index, shifted(tile.posed(pose), (row, column)))
            for index, (tile, pose, row, column) in places
            if (row, column) != LEFT_OVER
        )


def solution_of(attempt: Attempt) -> str:
    """Encode a solved attempt as three digits for each tile: its pose, row and column."""
    digits = ""
    for pose, cells in zip(attempt.poses, attempt.position, strict=True):
        row, column = attempt.puzzle.grid.spot(cells) if cells else LEFT_OVER
        digits += DIGITS[pose] + DIGITS[row] + DIGITS[column]
    return digits


SolvedStops = Mapping[int, SolvedStop]


def merged_stops(ours: SolvedStops, theirs: SolvedStops) -> SolvedStops:
    """Return the stops from both. Of two solves of a stop, more gems win, and then less time."""
    stops = {**theirs, **ours}
    for stop in ours.keys() & theirs.keys():
        stops[stop] = min(
            ours[stop], theirs[stop], key=lambda solve: (-solve.merit, solve.milliseconds)
        )
    return stops


def reach(stop: int, merit: int) -> int:
    """Return the furthest stop that is opened by solving `stop` with `merit` gems."""
    return stop + (LEAP if merit == len(MERITS) else 1)


def is_open(stops: SolvedStops, stop: int) -> bool:
    """Return whether a stop may be played: it begins a land, is solved, or a solve opened it."""
    if stop % LAND_STOPS == 1:
        return True
    solved_nearby = (each for each in range(stop - LEAP, stop + 1) if each in stops)
    return any(reach(each, stops[each].merit) >= stop for each in solved_nearby)


def is_leapt_over(stops: SolvedStops, stop: int) -> bool:
    """Return whether a ruby at an earlier stop led past this stop."""
    earlier = (each for each in range(stop - LEAP, stop) if each in stops)
    return any(reach(each, stops[each].merit) > stop for each in earlier)


def next_stop(stops: SolvedStops, ahead: int, level: Level) -> int:
    """Return the first unsolved stop from number `ahead` on, going round after the last stop.

    If every stop is solved, return `ahead`. If none is, return the first stop for this level.
    """
    if not stops:
        return FIRST_STOPS[level]
    onward = [(ahead - 1 + step) % STOPS + 1 for step in range(STOPS)]
    return next((stop for stop in onward if stop not in stops), onward[0])


def stops_of(land: int) -> range:
    return range(land * LAND_STOPS + 1, (land + 1) * LAND_STOPS + 1)


def detours_of(land: int) -> range:
    return range(land * LAND_DETOURS + 1, (land + 1) * LAND_DETOURS + 1)


def fork_of(detour: int) -> int:
    """Return the number of the stop beside which a detour lies."""
    land, place = divmod(detour - 1, LAND_DETOURS)
    return land * LAND_STOPS + FORKS[place]


def is_picture(detour: int) -> bool:
    """Return whether a detour is the last of its land, whose outline is an animal."""
    return detour % LAND_DETOURS == 0


def gems_in(land: int, stops: SolvedStops, detours: SolvedStops) -> list[Gem]:
    """Return all the gems that were won on a land's stops and detours."""
    solved = [*map(stops.get, stops_of(land)), *map(detours.get, detours_of(land))]
    return [gem for each in solved if each for gem in MERITS[: each.merit]]


def points_in(land: int, stops: SolvedStops, detours: SolvedStops) -> int:
    return points(gems_in(land, stops, detours))


def picture_filling(outline: Shape, gems: list[Gem]) -> dict[Cell, Gem]:
    """Return the cells of a land's picture that these gems fill, from the animal's feet upwards.

    Each gem fills cells in proportion to its points. The picture is full exactly when it opens.
    """
    gem_of_each_point = [gem for gem in gems for _ in range(POINTS[gem])]
    cells = sorted(outline, key=lambda cell: (-cell[0], cell[1]))
    filling = {}
    for number, cell in enumerate(cells, 1):
        points_needed = ceil(number * PICTURE_POINTS / len(cells))
        if points_needed <= len(gem_of_each_point):
            filling[cell] = gem_of_each_point[points_needed - 1]
    return filling


def is_detour_open(stops: SolvedStops, detours: SolvedStops, detour: int) -> bool:
    """Return whether a detour may be played.

    A solved detour stays open. A picture opens once its land has yielded enough points. Any other
    detour opens with the stop beside it, or with any later stop of its land.
    """
    if detour in detours:
        return True
    fork = fork_of(detour)
    land = land_of(fork)
    if is_picture(detour):
        return points_in(land, stops, detours) >= PICTURE_POINTS
    return any(is_open(stops, stop) for stop in stops_of(land) if stop >= fork)
