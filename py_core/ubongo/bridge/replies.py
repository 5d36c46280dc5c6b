"""The types of the replies to requests. A refused request gets a `problem` instead."""

from typing import NotRequired, TypedDict

from ..game.solo.form import Parameters
from ..game.worth import Worth
from .backup_schema import ArrivingGame, FoundRecords, ImportPreview
from .game_schema import BadgeView, MilestoneView
from .records_schema import LandView, MonthView, RecordsView
from .schema import EventView, GuestNews, View
from .teaching_schema import (
    BlocksReading,
    ClassView,
    FindingsView,
    IntakeView,
    Joining,
    Misreading,
    PaletteTile,
    PuzzleView,
    SuggestionsView,
    TallyView,
)


class GameUpdate(TypedDict):
    """The new view of the game in progress, and what led to it."""

    view: View
    events: list[EventView]
    guests: list[GuestNews]
    log: list[str]  # lines to add to the save
    shortened: NotRequired[str]  # replaces the save


class Opened(GameUpdate):
    """The first update of a game that has been started or restored."""

    parameters: Parameters
    owners: list[str]  # the ids of the people whose game this is
    save: str


class SearchProgress(TypedDict):
    step: GameUpdate | None  # None unless a search has just ended
    is_searching: bool


class RecordsReply(TypedDict):
    records: RecordsView


class MonthReply(TypedDict):
    month: MonthView


class LandReply(TypedDict):
    land: LandView


class Recorded(TypedDict):
    texts: dict[str, str]  # records to be stored, by person
    earned: list[BadgeView]  # what a run has just added to the records, or why it added nothing


class Inspected(TypedDict):
    """What the page needs for the label of a save that an earlier release wrote."""

    worth: Worth
    milestone: MilestoneView | None
    rung: int | None  # where a practice stands on its ladder
    people: list[str]  # by seat; empty for a guest or a bot


class Text(TypedDict):
    text: str  # a result code, or a file's contents


class Sheets(TypedDict):
    sheets: list[str]  # pages to print, as SVG


class Upgraded(TypedDict):
    people: dict[str, str]  # to be stored, by id
    settings: str


class PreviewReply(TypedDict):
    preview: ImportPreview


class Merged(PreviewReply):
    changes: dict[str, str]  # to be stored, by key: all of them or none
    games: list[ArrivingGame]  # to be stored as far as there is room
    ids: dict[str, str]  # for each person who comes from the backup, their id here
    settings: str  # the backup's settings


class Recovered(TypedDict):
    changes: dict[str, str]  # records to be stored, by key
    owners: dict[str, str]  # for the key of each copy that those records now hold, the person's id
    unclaimed: list[FoundRecords]


class PaletteReply(TypedDict):
    palette: list[PaletteTile]


class FindingsReply(TypedDict):
    findings: FindingsView


class SuggestionsReply(TypedDict):
    suggestions: SuggestionsView


class PuzzlesReply(TypedDict):
    puzzles: list[PuzzleView]


class Reading(TypedDict, total=False):
    """Either the puzzles that a text holds, or what is wrong with the text."""

    puzzles: list[PuzzleView]
    blocks: BlocksReading
    misreading: Misreading


class ClassReply(TypedDict):
    classroom: ClassView


class ClassesReply(TypedDict):
    classrooms: list[ClassView]


class Found(TypedDict, total=False):
    """A class game, if one was found."""

    classroom: ClassView


class HandedIn(Found, total=False):
    intake: IntakeView


class JoiningReply(TypedDict):
    joining: Joining | None  # None for a link that has no such game


class TallyReply(TypedDict):
    tally: TallyView
