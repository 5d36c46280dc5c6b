"""The shape of boards and tiles, as the page is sent them."""

from typing import Literal, TypedDict

from ..dealing.boards import Symbol
from ..tiling.shapes import Cell

Status = Literal["rolling", "solving", "solved", "time-up", "gave-up", "beaten"]


class Picture(TypedDict):
    """A tile to draw, as the cells that it covers."""

    name: str
    colour: str
    cells: list[Cell]


class PoseView(TypedDict):
    """A tile in one pose. A pose is a number for one way to turn and flip the tile."""

    squares: list[Cell]  # in the same order in every pose
    turned: int  # the pose after a tap
    flipped: int  # the pose after a flip, which puts a block on its next side
    spots: list[Cell]  # the offsets at which the tile would land and fit on the board now
    # The offsets at which a block would land above the floor, each with its layer. At any other row
    # and column it lands on layer 0. This is empty for a flat tile.
    raised: list[Cell]


class Clash(TypedDict):
    """A square of a tile that lies where it must not."""

    square: int
    tiles: list[int]  # the other tiles on that cell; empty if the cell is outside the outline


class LieView(TypedDict):
    """Where and how a tile lies on the board."""

    spot: Cell
    layer: int  # the order in which to draw flat tiles, from the bottom up
    sticks_out: bool
    covers: list[int]  # the tiles that were laid earlier and that this tile overlaps
    clashes: list[Clash]


class TileView(TypedDict):
    name: str
    colour: str
    chiral: bool  # flipping is allowed, and gives something that turning cannot
    poses: list[PoseView]
    pose: int
    # A pose for each way in which a block can rest. The block is always in a turn of one of them,
    # and its other poses have no `spots` or `raised`. This is empty for a flat tile.
    sides: list[int]
    lie: LieView | None  # None in the tray


class SetView(TypedDict):
    """The tiles that one symbol of the die stands for on a board."""

    symbol: Symbol
    tiles: list[Picture]


class TwistSign(TypedDict):
    name: str
    icon: str


class PuzzleTwist(TwistSign):
    words: str  # the key of the twist's name; with ".means" added, the key of its rule
    count: int  # the number to fill into those texts


class SeatView(TypedDict):
    """One player's board and tiles."""

    seat: int
    grid: str
    colours: list[str]  # the card's colour and its shade; empty for the default clay colour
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
    """One tile, where the player left it and where it lies in the solution."""

    picture: Picture  # the tile in its unturned pose
    left: TilePlacement | None  # None in the tray
    fits: TilePlacement | None  # None if it is left over, or no solution is known
    stays: bool  # the player left it where the solution has it
    spare: bool  # the solution does not use it


class FitView(TypedDict):
    """A board as the player left it, together with the solution that is closest to that."""

    grid: str
    outline: list[Cell]
    solved: bool
    close: bool  # all but one tile were right
    tiles: list[FitTile]
