"""What is chosen before a game begins."""

from dataclasses import dataclass
from typing import Literal

from ..dealing.boards import Level

Scoring = Literal["classic", "no-luck"]
Skill = Literal["easy", "medium", "hard"]
Form = Literal["minutes", "puzzles"]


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
    length: int = 5


Settings = MatchSettings | SoloSettings
