"""The shape of a hint, as the page is sent it."""

from typing import TypedDict

from ..game.hints import Advice, ReasonKind
from ..tiling.dead_ends import FlawKind
from ..tiling.shapes import Cell
from .board_schema import Picture


class WrongWayView(TypedDict):
    """A wrong way to lay a tile, and what is plainly wrong with the board afterwards."""

    tile: Picture  # the tile as it would lie
    flaw: FlawKind
    cells: list[Cell]  # the cells that show the flaw
    misfit: Picture | None  # another tile that would then fit nowhere


class ReasonView(TypedDict):
    kind: ReasonKind
    cells: list[Cell]  # the cells that the reason is about, if any
    tile: int | None  # the tile that the reason is about, if any
    free: list[Cell]  # the cells of the outline that are not covered
    left: list[Picture]  # the tiles that are not placed
    wrong: list[WrongWayView]


class HintView(TypedDict):
    reason: ReasonView | None
    advice: Advice
    asked: int  # how many hints have been asked for in this position
    tile: int | None  # the tile that the advice is about
    cells: list[Cell]  # where that tile belongs, if the hint says so
    is_start: bool  # the advice names the tile to start with, on an empty board
    needs_flip: bool  # that tile must be flipped over first, or put on another side
