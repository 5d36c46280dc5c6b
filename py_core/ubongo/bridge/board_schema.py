"""The shape of boards and tiles, as the page is sent them."""

from typing import Literal, TypedDict

from ..dealing.boards import Symbol
from ..tiling.shapes import Cell

Status = Literal["rolling", "solving", "solved", "time-up", "gave-up", "beaten"]


class Picture(TypedDict):
    name: str
    colour: str
    cells: list[Cell]


class PoseView(TypedDict):
    squares: list[Cell]  # in the same order in every pose
    turned: int  # the pose after a tap
    flipped: int
    spots: list[Cell]  # the shifts by which it would fit now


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
    chiral: bool  # flipping is allowed, and gives something that turning cannot
    poses: list[PoseView]
    pose: int
    lie: LieView | None  # None in the tray


class SetView(TypedDict):
    symbol: Symbol
    tiles: list[Picture]


class TwistSign(TypedDict):
    name: str
    icon: str


class PuzzleTwist(TwistSign):
    words: str  # the key of its name; with ".means", of its rule
    count: int  # for the blank in those words


class SeatView(TypedDict):
    seat: int
    grid: str
    colours: list[str]  # of the card and its shade, unless it is of clay
    twist: PuzzleTwist | None
    outline: list[Cell]
    empty: list[Cell]
    sets: list[SetView]
    tiles: list[TileView]
    status: Status
    limit: int | None


class TilePlacement(TypedDict):
    pose: int
    cells: list[Cell]


class FitTile(TypedDict):
    picture: Picture  # as it is printed
    left: TilePlacement | None  # None in the tray
    fits: TilePlacement | None  # None if it is left over, or no solution is known
    stays: bool
    spare: bool


class FitView(TypedDict):
    grid: str
    outline: list[Cell]
    solved: bool
    close: bool  # all but one tile were right
    tiles: list[FitTile]
