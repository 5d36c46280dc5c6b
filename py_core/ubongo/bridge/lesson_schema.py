"""The shape of a lesson, which the build writes into the page."""

from typing import TypedDict

from ..game.lesson import Motion
from ..tiling.shapes import Cell
from .board_schema import Picture, SeatView


class Coaching(TypedDict):
    """What the lesson's hand shows in one scene."""

    tile: int
    place: list[Cell]  # the cells on which the tile belongs
    spot: Cell  # the offset at which the tile lies on those cells
    motions: list[Motion]  # the next motion, for each pose that the tile may be in


class LessonStep(TypedDict):
    teaches: Motion
    tile: Picture


class LessonScene(TypedDict):
    """One position of the lesson's tiles. A move leads to another scene, named by its index."""

    board: SeatView
    coaching: Coaching | None  # None once the puzzle is solved
    done: list[bool]  # for each step, whether its tile is in its place
    after_lifting: list[int]  # by tile
    after_laying: list[list[list[int]]]  # by tile, by pose, and by index in that pose's `spots`


class LessonScript(TypedDict):
    steps: list[LessonStep]
    scenes: list[LessonScene]  # the first has the empty board
