"""The shape of what the teachers' pages are sent."""

from typing import TypedDict

from ..dealing.boards import Level
from ..game.refusal import Code
from ..teaching.news import News
from ..tiling.shapes import Cell
from .board_schema import Picture, PoseView, PuzzleTwist


class PaletteTile(TypedDict):
    name: str
    colour: str
    grid: str
    poses: list[PoseView]


class FindingsView(TypedDict):
    """What the engine has found out about a puzzle that somebody is making."""

    grid: str
    fault: str | None  # why it cannot be played: a fault's name and its details, a line each
    solutions: int
    whole: bool  # the search was complete; if not, there may be more solutions
    level: Level | None
    twist: PuzzleTwist | None
    examples: list[list[Picture]]  # the first solutions
    code: str | None  # the puzzle's code for a link, if it can be played
    text: str | None


class SuggestionsView(TypedDict):
    sets: list[list[Picture]]  # each as it fills the outline, with any spare tile below
    whole: bool
    area: int  # the total area of the tiles that there were to choose from
    fault: str | None  # why no tiles can fill this outline under this twist


class PuzzleView(TypedDict):
    grid: str
    outline: list[Cell]
    tiles: list[Picture]
    twist: str


class Misreading(TypedDict):
    """Why a text is not a puzzle, and on which line."""

    fault: str
    line: int | None


class BlocksReading(TypedDict):
    """Puzzles that were read but have blocks, so the maker can only offer to play them."""

    codes: str  # the value of a link's `set` parameter
    fault: str | None  # why they cannot be played either


class ClassView(TypedDict):
    game: str  # the value of its link's parameter
    code: str | None  # the code that pupils type; None for a teacher's own puzzles
    level: Level | None
    count: int


class ResultView(TypedDict):
    name: str
    solved: int
    seconds: int
    hints: int
    code: str


class HardView(TypedDict):
    """A puzzle that pupils found hard."""

    number: int
    skipped: int  # how many pupils skipped it
    hinted: int


class TallyView(TypedDict):
    results: list[ResultView]
    hardest: list[HardView]


class Receipt(TypedDict):
    """A result that was accepted, and how it changed the class's table."""

    result: ResultView
    news: News


class RefusedLine(TypedDict):
    line: str
    code: Code
    name: str
    value: str


class IntakeView(TypedDict):
    """What became of the result codes that a teacher has entered."""

    receipts: list[Receipt]
    refused: list[RefusedLine]


class Joining(TypedDict):
    """The solo form and its parameter's value, which start the game in a code or a link."""

    form: str
    value: str
