"""The shape of a player's records, calendar and journey map, as the page is sent them.

The journey is a path of puzzles, called stops, through several lands. A detour is an optional
puzzle beside the path.
"""

from typing import TypedDict

from ..dealing.boards import Level
from ..dealing.journey import Character
from ..game.gems import Gem
from ..game.players.days import Tier
from ..game.players.trend import Direction
from ..game.solo.form import Measure
from ..tiling.shapes import Cell
from .board_schema import Picture, TwistSign
from .game_schema import BadgeView


class TrendView(TypedDict):
    """Compares the latest results with those before them. See `game/players/trend.py`."""

    direction: Direction
    before: int
    lately: int


class DailyTimes(TypedDict):
    """A player's times on the days of one size that they solved without hints."""

    tier: Tier
    best: int
    history: list[int]  # the latest times, the earliest first
    trend: TrendView | None  # None while there are too few times to tell


class RecordTable(TypedDict):
    """A player's results in one kind of timed run."""

    form: str
    length: int
    level: Level
    title: BadgeView
    twist: TwistSign | None
    grid: str
    measure: Measure
    size: int | None  # the most tiles reached, in a run where that counts before the time
    best: int  # a time in milliseconds or a count, as `measure` says
    history: list[int]  # the results of the stored runs, in the same unit
    trend: TrendView | None  # None while there are too few runs to tell


class DayView(TypedDict):
    day: str
    gem: Gem | None
    milliseconds: int | None
    late: bool  # the day was solved afterwards, so it is no part of a streak
    tier: Tier | None
    open: bool  # the day is not in the future, so it can be played


class MonthView(TypedDict):
    days: list[DayView]
    earlier: str | None  # a day of the month before
    later: str | None  # a day of the month after, if that month has begun


class StopView(TypedDict):
    number: int
    open: bool
    gems: list[Gem]
    solution: list[Picture]  # the tiles as the player laid them; empty until the stop is solved


class DetourView(StopView):
    kind: str  # a twist's or a grid's name, "grow" or "picture"
    fork: int  # the stop that the detour lies beside
    grid: str
    outline: list[Cell]  # empty unless the detour is a picture


class AnimalView(TypedDict):
    """A land's picture, in the tiles that the player laid."""

    land: int
    name: str
    grid: str
    tiles: list[Picture]


class FilledCell(TypedDict):
    """A cell of a land's animal, and the gem that has filled it."""

    cell: Cell
    gem: Gem


class LandView(TypedDict):
    index: int
    tiles: int  # how many tiles the land's puzzles have
    character: Character
    stops: list[StopView]
    colours: list[str]
    detours: list[DetourView]
    picture: DetourView
    animal: str  # what the picture shows
    filling: list[FilledCell]  # the picture opens when this has all of its cells
    points: int  # what the player has earned in this land
    picture_points: int  # how many points open the picture


class LandSummary(TypedDict):
    first: int  # the number of the land's first stop
    share: float  # the fraction of the land's stops that are solved


class JourneyView(TypedDict):
    next: int  # the number of the stop to play next
    stops: int  # how many stops there are
    solved: int
    gems: int
    lands: list[LandSummary]
    animals: list[AnimalView]


class RecordsView(TypedDict):
    today: str  # the day for which the standings were worked out
    unread: int  # how many stored entries cannot be used
    has_a_week: bool  # the player has a week of progress, which is worth keeping safe
    standings: dict[str, list[BadgeView]]  # by the name of the solo form
    tables: list[RecordTable]
    days: int  # on how many days the daily puzzles were solved
    daily_times: list[DailyTimes]
    make_up: str | None  # a missed day that can still save the streak
    week: list[DayView]
    month: MonthView
    journey: JourneyView
    matches: int
    wins: int
