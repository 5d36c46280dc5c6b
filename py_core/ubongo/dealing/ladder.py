"""Efforts in even steps, for games that make their puzzles easier or harder."""

from ..tiling.grids.squares import RECIPES
from .aimed import Aim
from .boards import LEVELS, Level

LADDER = (2, 2.5, 3, 3.6, 4.3, 5.2, 6.2, 7.4, 8.9, 10.7, 12.8, 15.4, 18.5, 22, 27, 32, 38)
STARTS = range(1 - len(LADDER), len(LADDER))  # so many rungs above a level's usual one
USUAL_EFFORT: dict[Level, float] = {"kids": 2, "easy": 4.3, "hard": 8.9, "expert": 22}


def ladder_of(own: Level, reach: int = 1) -> list[Aim]:
    """A player keeps their level as far as its efforts go, then strays by up to `reach` tiles."""
    away = {level: abs(LEVELS.index(level) - LEVELS.index(own)) for level in LEVELS}
    levels = sorted((level for level in LEVELS if away[level] <= reach), key=away.__getitem__)
    ladder: list[Aim] = []
    for rung in LADDER:
        ladder += [Aim(level, rung) for level in levels if _reaches(level, rung)][:1]
    return ladder


def usual_rung(own: Level, reach: int = 1) -> int:
    return ladder_of(own, reach).index(Aim(own, USUAL_EFFORT[own]))


def _reaches(level: Level, effort: float) -> bool:
    efforts = RECIPES[level].efforts
    return efforts[0] <= effort <= efforts[-1]
