"""A ladder of difficulties, for games that make their puzzles easier or harder as they go.

A rung is one step of the ladder. Each rung has an effort: the number of tile placements that a
puzzle is expected to take (see `effort.py`).
"""

from ..tiling.grids.squares import RECIPES
from .aimed import Aim
from .boards import LEVELS, Level

LADDER = (2, 2.5, 3, 3.6, 4.3, 5.2, 6.2, 7.4, 8.9, 10.7, 12.8, 15.4, 18.5, 22, 27, 32, 38)
# The values of a link's `start`: how many rungs above their level's usual rung a player begins.
STARTS = range(1 - len(LADDER), len(LADDER))
USUAL_EFFORT: dict[Level, float] = {"kids": 2, "easy": 4.3, "hard": 8.9, "expert": 22}


def ladder_of(level: Level) -> list[Aim]:
    """Return what to deal on each rung to a player of this level, from the easiest rung up.

    A rung is dealt at the player's level if that level has puzzles of the rung's effort, and
    otherwise at the nearest level that has.
    """
    nearest_first = sorted(LEVELS, key=lambda other: _levels_apart(level, other))
    return [
        Aim(next(other for other in nearest_first if _has_effort(other, effort)), effort)
        for effort in LADDER
    ]


def short_ladder_of(level: Level) -> list[Aim]:
    """Return the rungs whose puzzles have at most one tile more or fewer than this level's."""
    return [aim for aim in ladder_of(level) if _levels_apart(level, aim.level) <= 1]


def usual_aim(level: Level) -> Aim:
    """Return the level and effort at which a player of this level normally starts."""
    return Aim(level, USUAL_EFFORT[level])


def usual_rung(level: Level) -> int:
    """Return the index in `LADDER` at which a player of this level normally starts."""
    return LADDER.index(USUAL_EFFORT[level])


def _levels_apart(first: Level, second: Level) -> int:
    return abs(LEVELS.index(first) - LEVELS.index(second))


def _has_effort(level: Level, effort: float) -> bool:
    efforts = RECIPES[level].efforts
    return efforts[0] <= effort <= efforts[-1]
