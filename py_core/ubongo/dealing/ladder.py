"""A ladder of difficulties, for games that make their puzzles easier or harder as they go.

A rung is one step of the ladder. Each grid gives each rung an effort: the number of tile placements
that a puzzle is expected to take (see `effort.py`).
"""

from ..tiling.grids import Grid
from .aimed import Aim
from .boards import LEVELS, Level

TOP_RUNG = len(Grid.ladder) - 1
# The values of a link's `start`: how many rungs above their level's usual rung a player begins.
STARTS = range(-TOP_RUNG, TOP_RUNG + 1)
USUAL_RUNG: dict[Level, int] = {"kids": 0, "easy": 4, "hard": 8, "expert": 13}


def ladder_of(level: Level, grid: Grid) -> list[Aim]:
    """Return what to deal on each rung to a player of this level, from the easiest rung up."""
    return [Aim(_level_for(effort, level, grid), effort) for effort in grid.ladder]


def short_ladder_of(level: Level, grid: Grid) -> list[Aim]:
    """Return the rungs whose puzzles have at most one tile more or fewer than this level's."""
    return [aim for aim in ladder_of(level, grid) if _levels_apart(level, aim.level) <= 1]


def usual_aim(level: Level, grid: Grid) -> Aim:
    """Return the level and effort at which a player of this level normally starts."""
    return Aim(level, grid.ladder[USUAL_RUNG[level]])


def _level_for(effort: float, own_level: Level, grid: Grid) -> Level:
    """Return the level whose puzzles come closest to an effort.

    If several levels have puzzles of that effort, return the one nearest to the player's own.
    """

    def distances(level: Level) -> tuple[float, int]:
        least, *_, most = grid.recipes[level].efforts
        return max(least - effort, effort - most, 0), _levels_apart(own_level, level)

    return min(LEVELS, key=distances)


def _levels_apart(first: Level, second: Level) -> int:
    return abs(LEVELS.index(first) - LEVELS.index(second))
