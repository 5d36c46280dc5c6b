"""The shape of all that the page is sent. `scripts/view_types.py` writes it out as TypeScript."""

from typing import Literal, TypedDict

from ..dealing.boards import Level, Symbol
from ..game.coaching import Motion
from ..game.events import Kind
from ..game.gems import Gem, Source
from ..game.hints import Advice
from ..game.refusal import Code
from ..game.settings import Form, Scoring, Skill
from ..game.state import Phase, Result
from ..tiling.shapes import Cell


class Picture(TypedDict):
    name: str
    colour: str
    cells: list[Cell]


class PoseView(TypedDict):
    squares: list[Cell]  # in the same order in every pose
    turned: int  # the pose after a tap
    flipped: int
    spots: list[Cell]  # the corners at which it would fit now


class Clash(TypedDict):
    square: int
    tiles: list[int]  # the others on its cell, or none if that is outside the outline


class LieView(TypedDict):
    spot: Cell
    layer: int  # from the bottom up
    sticks_out: bool
    covers: list[int]
    clashes: list[Clash]


class TileView(TypedDict):
    name: str
    colour: str
    chiral: bool
    poses: list[PoseView]
    pose: int
    lie: LieView | None  # None in the tray


class SetView(TypedDict):
    symbol: Symbol
    tiles: list[Picture]


class SeatView(TypedDict):
    seat: int
    outline: list[Cell]
    empty: list[Cell]
    sets: list[SetView]
    tiles: list[TileView]
    status: Literal["solving", "solved", "out"]
    limit: int | None


class PlayerView(TypedDict):
    name: str
    bot: Skill | None
    level: Level
    gems: list[Gem]
    score: int
    place: int | None  # in this round; in the whole game once it is over
    time: int | None


class PrizeView(TypedDict):
    seat: int
    gem: Gem
    source: Source


class GameView(TypedDict):
    phase: Phase
    paused: bool
    symbol: Symbol | None
    clock: int
    limit: int | None
    alarm: int | None  # when to send a tick
    players: list[PlayerView]
    seats: list[SeatView]  # only the boards that may be seen now


class MatchView(GameView):
    mode: Literal["hotseat", "table"]
    scoring: Scoring
    round: int
    rounds: int
    tie_break: bool
    second_chance: bool
    turn: list[int]  # the people who solve now or next
    contenders: list[int]
    track: int  # pairs of gems left on it
    bag: int
    prizes: list[PrizeView]
    values: dict[Gem, int]


class GestureView(TypedDict):
    motion: Motion
    square: int
    spot: Cell | None


class HintView(TypedDict):
    advice: Advice
    tile: int | None
    cells: list[Cell]
    gesture: GestureView | None


class OutcomeView(TypedDict):
    result: Result
    milliseconds: int
    hinted: bool
    slow: bool
    outline: list[Cell]
    solution: list[Picture]
    challenge: dict[str, str]  # the address of this one puzzle


class SoloView(GameView):
    mode: Literal["solo"]
    form: Form
    length: int
    number: int  # of the puzzle in hand
    hint: HintView | None
    hinted: bool
    rung: int
    beat: int | None
    beaten: bool
    review: list[OutcomeView]
    challenge: dict[str, str] | None


class RecordTable(TypedDict):
    form: Form
    length: int
    level: Level
    best: int
    history: list[int]


class RecordsView(TypedDict):
    text: str  # to be stored
    new_best: bool
    streak: int
    daily_done: bool
    daily_time: int | None
    practice_level: Level
    tables: list[RecordTable]


class EventView(TypedDict):
    kind: Kind
    seat: int | None
    tile: int | None
    milliseconds: int | None


class Problem(TypedDict):
    code: Code
    name: str
    value: str


class Reply(TypedDict, total=False):
    view: MatchView | SoloView
    events: list[EventView]
    save: str  # of a game that has just been opened
    log: list[str]  # lines to add to the save
    records: RecordsView
    settings: str  # from a backup file
    sheets: list[str]  # pages to print, as SVG
    problem: Problem
