"""Somebody who plays on this device, with their settings."""

from dataclasses import dataclass
from typing import get_args

from ...dealing.boards import Level
from ...tiling.grids import SQUARES
from ...tiling.twists import PLAIN
from ..settings import Animal, Player

ANIMALS: tuple[Animal, ...] = get_args(Animal)
# No two people share an animal, so that an animal can stand in for a name.
MAX_PEOPLE = len(ANIMALS)
# The id of a device's first person, who owns all that was played before anybody was added.
FIRST = "first"
# The players, by id, with which releases up to 918beff began. Old devices and backups have them.
DEFAULT_PLAYERS: dict[str, Animal] = {FIRST: "cat", "starter1": "bear"}
# The age from which each level is suggested to a new player.
AGE_FOR: dict[Level, int] = {"kids": 5, "easy": 8, "hard": 12, "expert": 16}


@dataclass(frozen=True)
class Person:
    animal: Animal
    name: str = ""
    token: str = ""  # Identifies the person across devices, whereas an import may change their id.
    order: int = 0  # The person's position on the home screen.
    level: Level = Player.level
    # The time for a round of a match. 0 is untimed. If it is None, `level` and the match decide.
    seconds: int | None = None
    left_handed: bool = False
    taught: bool = False  # Whether the lesson on flat tiles has been done or skipped.
    taught_blocks: bool = False  # The same for the lesson on blocks.
    # The solo run that was last chosen in the menu. Without `solo_level`, it is played at `level`.
    form: str = ""
    length: int = 0
    solo_level: Level | None = None
    twist: str = PLAIN
    grid: str = SQUARES.name
    tier: str = ""  # The size of the daily puzzles. If it is empty, `level` decides.
    speaks: bool | None = None  # Whether the device reads aloud. If it is None, `level` decides.

    @property
    def looks_like_default(self) -> bool:
        """Return whether this person has the position, animal and level of a default player."""
        has_default_place = (self.order, self.animal) in enumerate(DEFAULT_PLAYERS.values())
        return has_default_place and self.level == Player.level


def is_same_name(one: str, other: str) -> bool:
    """Return whether two names are equal, ignoring case and extra spaces."""
    return one.casefold().split() == other.casefold().split()
