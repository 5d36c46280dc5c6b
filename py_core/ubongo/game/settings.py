"""The settings that matches and solo runs have in common. They are fixed when a game begins."""

from dataclasses import dataclass
from typing import Literal
from unicodedata import category

from ..dealing.boards import Level
from ..tiling.grids import SQUARES, Grid
from ..tiling.twists import PLAIN
from .tuning import TUNING, Tuning

Seats = tuple[int, ...]  # A seat is an index into a game's players.
Skill = Literal["easy", "medium", "hard"]  # How well a bot plays.
Animal = Literal[
    "cat",
    "bear",
    "rabbit",
    "frog",
    "lion",
    "elephant",
    "fox",
    "owl",
    "giraffe",
    "monkey",
    "mouse",
    "hippo",
]

MAX_NAME = 60
# These characters are invisible, but are part of a name's spelling: the joiners of Persian and of
# emoji, the vowel separator of Mongolian script, and the tags of flags.
SPELLING_MARKS = {"\u200c", "\u200d", "\u180e", *map(chr, range(0xE0020, 0xE0080))}


def one_line(name: str) -> str:
    """Return a name with single spaces, and without the invisible characters that pasting adds."""
    single_spaced = " ".join(name.split())
    cleaned = "".join(filter(_belongs_in_a_name, single_spaced))
    return cleaned.strip(" \u200c\u200d")


def _belongs_in_a_name(character: str) -> bool:
    """Return whether a character is visible, or is an invisible part of a name's spelling."""
    is_unassigned = category(character) == "Cn"  # It may be an emoji that is newer than Python.
    return character.isprintable() or character in SPELLING_MARKS or is_unassigned


@dataclass(frozen=True)
class Player:
    """Describes who sits at one seat of a game."""

    name: str  # If it is empty, the page supplies a name in its own language.
    level: Level = "easy"
    seconds: int = Grid.seconds  # The time for a round. 0 is untimed.
    bot: Skill | None = None  # None for a human.
    person: str = ""  # The id of the person whose records get the result. Empty for a guest or bot.
    animal: Animal | None = None  # Set only in a match on several devices, which share no people.
    start: int = 0  # In an evened-out match, how many rungs above their level the player starts.
    is_usually_kids: bool = False  # The person's own level is Kids, though this game's may not be.

    @property
    def is_child(self) -> bool:
        """Return whether this is a person who plays at the Kids level, now or usually."""
        return (self.level == "kids" or self.is_usually_kids) and self.bot is None


@dataclass(frozen=True, kw_only=True)
class Settings:
    seed: str = ""
    generator: int = 1  # The version of the dealer. It is passed on in every link to this game.
    game: str = "?"  # An id that tells this game from others on the same puzzles.
    tuning: Tuning = TUNING
    grid: Grid = SQUARES
    twist: str = PLAIN  # The name of one twist, or of the mix that changes from round to round.
    unmet: frozenset[str] = frozenset()  # The twists that are new to a player, and get explained.
    gentle: frozenset[str] = frozenset()  # The twists whose first puzzle needs no guessing.
