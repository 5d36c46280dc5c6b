"""A new player's lessons. Each is one tiny puzzle, with a hand that shows each gesture.

A tile that does not fit goes back to the tray. That leaves so few positions that the build can
list them all, and a lesson then plays without Python.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ..tiling.checker import Position, covered, with_tile
from ..tiling.grids import BLOCKS, SQUARES, Grid
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Cell, Pose, Shape
from ..tiling.validation import tiles_from

Motion = Literal[
    "drag",
    "turn",
    "flip",  # Turns a tile over, or puts a block on another side.
    "lift",  # Takes a tile back to the tray.
    "stack",  # Drags a block on top of another.
    "plan",  # Drags a block into a gap that only the plans of the layers show.
]


class Step(NamedTuple):
    """One tile of a lesson. The tile starts in a pose that needs the motion being taught."""

    teaches: Motion
    tile: str
    pose: Pose
    place: Shape
    last_motion: Motion = "drag"  # the kind of drag that takes the tile to its place


@dataclass(frozen=True)
class Lesson:
    grid: Grid
    steps: tuple[Step, ...]
    # Whether a tile stays only in its own place. Blocks fit in too many places to list them all.
    is_strict: bool = False

    @cached_property
    def puzzle(self) -> Puzzle:
        outline = covered(tuple(step.place for step in self.steps))
        return Puzzle(outline, tiles_from([step.tile for step in self.steps], self.grid))

    def allows(self, tile: int, cells: Shape) -> bool:
        """Return whether a tile that fits on these cells may stay there."""
        return not self.is_strict or cells == self.steps[tile].place

    def tile_to_move(self, position: Position) -> int | None:
        """Return the tile that the hand points at, or None if the puzzle is solved.

        A tile that lies in a wrong place comes first, and then the steps follow in their order.
        """
        undone = [tile for tile, step in enumerate(self.steps) if position[tile] != step.place]
        misplaced = [tile for tile in undone if position[tile]]
        return next(iter(misplaced + undone), None)

    def next_motion(self, position: Position, tile: int, pose: Pose) -> Motion:
        """Return the motion that brings a tile, now in this pose, nearer to its place."""
        step, shape = self.steps[tile], self.puzzle.tiles[tile].shape
        has_right_shape = self.grid.posed(shape, pose) == self.grid.normalised(step.place)
        is_place_free = not step.place & covered(with_tile(position, tile, None))
        if has_right_shape and is_place_free:
            return step.last_motion
        if position[tile]:
            return "lift"
        return "flip" if self.grid.needs_flip(shape, pose, step.place) else "turn"


def _on(*cells: Cell) -> Shape:
    return frozenset(cells)


TILE_LESSON = Lesson(
    SQUARES,
    (
        Step("drag", "O4", 0, _on((0, 0), (0, 1), (1, 0), (1, 1))),
        Step("turn", "I3", 1, _on((0, 2), (0, 3), (0, 4))),
        Step("flip", "S4", 0, _on((1, 2), (1, 3), (2, 3), (2, 4))),
    ),
)
# After three steps the building looks finished, but a gap for the last block is hidden at the back.
BLOCK_LESSON = Lesson(
    BLOCKS,
    (
        Step("drag", "BL4", 2, _on((0, 3, 0), (1, 1, 0), (1, 2, 0), (1, 3, 0))),
        Step("turn", "BP5", 1, _on((0, 2, 1), (0, 3, 1), (1, 1, 1), (1, 2, 1), (1, 3, 1)), "stack"),
        Step("flip", "BV3", 0, _on((0, 0, 0), (0, 0, 1), (0, 1, 1))),
        Step("plan", "BI2", 0, _on((0, 1, 0), (0, 2, 0)), "plan"),
    ),
    is_strict=True,
)
