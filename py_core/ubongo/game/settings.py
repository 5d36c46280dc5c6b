"""What is chosen before any game begins."""

from dataclasses import dataclass
from typing import Literal

from ..dealing.boards import Level

MatchMode = Literal["hotseat", "table", "devices"]
Mode = Literal[MatchMode, "solo"]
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


def one_line(name: str) -> str:
    """Without the unseen marks that messages and keyboards add."""
    return "".join(mark for mark in " ".join(name.split()) if mark.isprintable())


@dataclass(frozen=True)
class Player:
    name: str  # empty where the page is to supply one in its own language
    level: Level = "easy"
    seconds: int = 60  # 0 is untimed
    bot: Skill | None = None
    person: str = ""  # the id of whose records this goes into; empty for a guest or a bot
    animal: Animal | None = None  # where a match is on several devices, which share no people


@dataclass(frozen=True, kw_only=True)
class Settings:
    seed: str = ""
    generator: int = 1  # a game, and every link made from it, keeps the one that it began with
    game: str = "?"  # tells this game from others on the same puzzles
