"""Somebody who plays on this device."""

from dataclasses import dataclass, field
from typing import get_args

from ...dealing.boards import Level
from ...tiling.grids import SQUARES
from ...tiling.twists import PLAIN
from ..settings import Animal, Player

ANIMALS: tuple[Animal, ...] = get_args(Animal)
MAX_PEOPLE = len(ANIMALS)  # no two share one, so an animal can stand for a name
STARTERS = 2  # so many are there before anybody has been added
FIRST = "first"  # the id of the person who has all that was stored before there were people


@dataclass(frozen=True)
class Person:
    animal: Animal
    name: str = ""
    token: str = ""  # the same on every device that they are imported to, which their id is not
    order: int = 0  # on the home screen
    level: Level = Player.level
    seconds: int = Player.seconds
    left_handed: bool = False
    taught: bool = False  # the lesson has been done or skipped
    # Their choice of a timed run. Without a level, it is on their own.
    form: str = ""
    length: int = 0
    solo_level: Level | None = None
    # For practice too. Not in the repr, from which the tokens of old backups are made.
    twist: str = field(default=PLAIN, repr=False)
    grid: str = field(default=SQUARES.name, repr=False)
    tier: str = field(default="", repr=False)  # of their daily puzzles; without one, by their level
    speaks: bool | None = field(default=None, repr=False)  # to them; until chosen, by their level


def is_same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()
