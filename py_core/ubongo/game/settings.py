"""What is chosen before a game begins."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from ..dealing.boards import LEVELS, Level
from ..tiling.puzzle import Puzzle

Scoring = Literal["classic", "no-luck"]
Skill = Literal["easy", "medium", "hard"]
Form = Literal["minutes", "puzzles", "daily", "practice", "puzzle"]

SOLO_LENGTHS = (5, 10, 20)
DAILY_LEVELS: tuple[Level, ...] = ("kids", "easy", "hard", "hard", "expert")
RUNGS_A_LEVEL = 5
RUNGS = range(RUNGS_A_LEVEL * len(LEVELS))  # the ladder that practice climbs


def level_of_rung(rung: int) -> Level:
    return LEVELS[rung // RUNGS_A_LEVEL]


@dataclass(frozen=True)
class Player:
    name: str  # empty where the page is to supply one in its own language
    level: Level = "easy"
    seconds: int = 60  # 0 is untimed
    bot: Skill | None = None


@dataclass(frozen=True)
class MatchSettings:
    seed: str
    mode: Literal["hotseat", "table"]
    players: tuple[Player, ...]
    scoring: Scoring = "classic"


@dataclass(frozen=True)
class SoloSettings:
    seed: str
    player: Player
    form: Form = "minutes"
    length: int = 5  # minutes or puzzles; practice has no end
    day: date | None = None  # of a daily challenge
    rung: int = 0  # where practice begins
    puzzle: Puzzle | None = None  # one that a link brings
    beat: int | None = None  # a friend's result


Settings = MatchSettings | SoloSettings
