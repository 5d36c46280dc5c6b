"""What is chosen before any game begins."""

from dataclasses import dataclass
from typing import Literal
from unicodedata import category

from ..dealing.boards import Level
from ..tiling.grids import SQUARES, Grid
from ..tiling.twists import PLAIN
from .tuning import TUNING, Tuning

Seats = tuple[int, ...]
Skill = Literal["easy", "medium", "hard"]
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
# Unseen, but part of the spelling: the joiners of Persian and of emoji, the vowel separator of
# Mongolian script, and the tags of flags.
SPELLING_MARKS = {"\u200c", "\u200d", "\u180e", *map(chr, range(0xE0020, 0xE0080))}


def one_line(name: str) -> str:
    """Without the unseen marks that messages and keyboards add."""
    marks = (mark for mark in " ".join(name.split()) if _is_written(mark))
    return "".join(marks).strip(" \u200c\u200d")


def _is_written(mark: str) -> bool:
    """An emoji that is newer than this Python counts as unassigned."""
    return mark.isprintable() or mark in SPELLING_MARKS or category(mark) == "Cn"


@dataclass(frozen=True)
class Player:
    name: str  # empty where the page is to supply one in its own language
    level: Level = "easy"
    seconds: int = 60  # 0 is untimed
    bot: Skill | None = None
    person: str = ""  # the id of whose records this goes into; empty for a guest or a bot
    animal: Animal | None = None  # where a match is on several devices, which share no people
    start: int = 0  # rungs above their level, where a match is evened out


@dataclass(frozen=True, kw_only=True)
class Settings:
    seed: str = ""
    generator: int = 1  # a game, and every link made from it, keeps the one that it began with
    game: str = "?"  # tells this game from others on the same puzzles
    tuning: Tuning = TUNING
    grid: Grid = SQUARES
    twist: str = PLAIN  # or a mix of them
    unmet: frozenset[str] = frozenset()  # twists that somebody is new to, which explain themselves
    gentle: frozenset[str] = frozenset()  # twists whose first puzzle needs no guess
