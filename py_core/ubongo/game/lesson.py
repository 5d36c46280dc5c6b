"""A new player's lesson: one tiny puzzle, with a hand that shows each gesture.

A tile that does not fit goes back to the tray. That leaves so few positions that the build can
list them all, and the lesson then plays without Python.
"""

from typing import Literal, NamedTuple

from ..tiling.checker import Position, covered, with_tile
from ..tiling.grids import SQUARES
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Pose, Shape, shifted
from ..tiling.validation import tiles_from

Motion = Literal["drag", "turn", "flip", "lift"]  # "lift" takes a tile back to the tray.


class Step(NamedTuple):
    """One tile of the lesson. The tile starts in a pose that needs the motion being taught."""

    teaches: Motion
    tile: str
    pose: Pose
    place: Shape


STEPS = (
    Step("drag", "O4", 0, frozenset({(0, 0), (0, 1), (1, 0), (1, 1)})),
    Step("turn", "I3", 1, frozenset({(0, 2), (0, 3), (0, 4)})),
    Step("flip", "S4", 0, frozenset({(1, 2), (1, 3), (2, 3), (2, 4)})),
)
SOLUTION: Position = tuple(step.place for step in STEPS)
PUZZLE = Puzzle(covered(SOLUTION), tiles_from([step.tile for step in STEPS], SQUARES))


def tile_to_move(position: Position) -> int | None:
    """Return the tile that the hand points at, or None if the puzzle is solved.

    A tile that lies in a wrong place comes first, and then the steps follow in their order.
    """
    undone = [tile for tile, step in enumerate(STEPS) if position[tile] != step.place]
    misplaced = [tile for tile in undone if position[tile]]
    return next(iter(misplaced + undone), None)


def next_motion(position: Position, tile: int, pose: Pose) -> Motion:
    """Return the motion that brings a tile, now in this pose, nearer to its place."""
    place, posed = STEPS[tile].place, PUZZLE.tiles[tile].posed

    def has_right_shape(each: Pose) -> bool:
        return shifted(posed(each), SQUARES.spot(place)) == place

    is_place_free = not place & covered(with_tile(position, tile, None))
    if has_right_shape(pose) and is_place_free:
        return "drag"
    if position[tile]:
        return "lift"
    return "turn" if any(map(has_right_shape, SQUARES.same_side(pose))) else "flip"
