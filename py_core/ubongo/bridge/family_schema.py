"""The shape of what the page is told about the whole family: its day, and its running scores."""

from typing import TypedDict

from ..cards.days_end import StepKind
from ..game.gems import Gem
from ..game.players.days import Tier
from ..game.settings import Animal
from ..tiling.shapes import Cell
from .game_schema import BadgeView


class OutlineView(TypedDict):
    """A puzzle's outline, without its tiles."""

    grid: str
    cells: list[Cell]


class MembersDay(TypedDict):
    """How one person has done on a day."""

    person: str
    has_played: bool
    gem: Gem | None  # None unless the day has counted
    milliseconds: int | None
    tier: Tier | None


class NextStepView(TypedDict):
    """Where the big button at the end of a day leads. See `cards/days_end.py`."""

    kind: StepKind
    person: str
    day: str | None


class DaysEndView(TypedDict):
    family: list[MembersDay]  # in home's order
    streak: int
    best_streak: int
    next: NextStepView


class ScorePlayer(TypedDict):
    person: str  # empty for a guest, who has a name or an animal instead
    name: str
    animal: Animal | None


class RunningScoreView(TypedDict):
    week: BadgeView  # the words for the week, such as "This week"
    players: list[ScorePlayer]
    is_team: bool
    wins: list[int]  # of each player, or else of the team and of the hyena


class OutlineReply(TypedDict):
    outline: OutlineView


class DaysEndReply(TypedDict):
    days_end: DaysEndView


class RunningScoresReply(TypedDict):
    scores: list[RunningScoreView]
