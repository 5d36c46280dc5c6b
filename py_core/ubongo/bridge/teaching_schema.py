"""The shape of what the teachers' pages are sent."""

from typing import TypedDict

from ..dealing.boards import Level
from ..game.refusal import Code
from ..teaching.tally import News
from ..tiling.shapes import Cell
from .board_schema import Picture, PoseView, PuzzleTwist


class PaletteTile(TypedDict):
    name: str
    colour: str
    grid: str
    poses: list[PoseView]


class FindingsView(TypedDict):
    """Of a puzzle in the making."""

    grid: str
    fault: str | None  # why it cannot be played: a fault's name and its details, a line each
    solutions: int
    whole: bool  # otherwise the search ran out, and there may be more
    level: Level | None
    twist: PuzzleTwist | None
    examples: list[list[Picture]]  # the first solutions
    code: str | None  # if it can be played
    text: str | None


class SuggestionsView(TypedDict):
    sets: list[list[Picture]]  # each as it fills the outline, with any spare tile below
    whole: bool
    area: int  # of all the tiles that there were to choose from
    fault: str | None  # why no tiles can fill this outline under this twist


class PuzzleView(TypedDict):
    grid: str
    outline: list[Cell]
    tiles: list[Picture]
    twist: str


class Misreading(TypedDict):
    fault: str
    line: int | None


class ClassView(TypedDict):
    game: str  # the value of its link's parameter
    code: str | None  # to type; own puzzles have none
    level: Level | None
    count: int


class ResultView(TypedDict):
    name: str
    solved: int
    seconds: int
    hints: int
    code: str


class HardView(TypedDict):
    number: int
    skipped: int  # by so many pupils
    hinted: int


class TallyView(TypedDict):
    results: list[ResultView]
    hardest: list[HardView]


class Receipt(TypedDict):
    result: ResultView
    news: News


class RefusedLine(TypedDict):
    line: str
    code: Code
    name: str
    value: str


class IntakeView(TypedDict):
    receipts: list[Receipt]
    refused: list[RefusedLine]


class Joining(TypedDict):
    """What starts the game that a code or link stands for."""

    form: str
    value: str
