"""The next gesture towards a hinted place, for the lesson's hand to act out.

The hand shows that a tile may be laid wrongly first, and put right where it lies.
"""

from typing import Literal, NamedTuple

from ..tiling.checker import Laid, placed
from ..tiling.shapes import Cell, Pose, Shape, shifted
from ..tiling.stack import lifted
from ..tiling.tiles import Tile
from .attempt import Attempt
from .hints import Hint

# "drag" takes a tile to its place. "try" lays it on the board before it has been turned or flipped.
Motion = Literal["drag", "try", "turn", "flip", "lift"]


class Gesture(NamedTuple):
    motion: Motion
    square: int = 0  # The index of the tile's square to touch.
    spot: Cell | None = None  # Where a drag ends.


class Waypoint(NamedTuple):
    """Says where a tile lies on its route to its place, and which gesture is due there."""

    cells: Shape
    gesture: Gesture


def next_gesture(attempt: Attempt, hint: Hint) -> Gesture | None:
    """Return the gesture that brings the hinted tile one step nearer to its hinted place.

    A tile that already has the right pose is dragged there. Any other is first laid on the board,
    where flipping and turning it will bring it to its place.
    """
    if hint.advice == "lift":
        return Gesture("lift")
    if hint.tile is None or hint.cells is None:
        return None
    index, goal, grid = hint.tile, hint.cells, attempt.puzzle.grid
    tile, pose = attempt.puzzle.tiles[index], attempt.poses[index]
    routes = [_route(tile, pose, square, goal) for square in range(len(goal))]
    has_right_pose = not routes[0]
    if has_right_pose:
        return Gesture("drag", spot=grid.spot(goal))

    # Avoid routes on which the tile happens to fit, as it would only have to be lifted again.
    starts = [
        route[0] for route in routes if not any(_fits(attempt, index, cells) for cells, _ in route)
    ]
    lying = attempt.cells_under(index)
    for start in starts:
        if start.cells == lying:
            return start.gesture
    if lying or not starts:
        route_round_middle_square = routes[len(goal) // 2]
        return route_round_middle_square[0].gesture
    free = attempt.puzzle.outline.difference(*(cells for _, cells in lifted(attempt.stack, index)))
    best_start = max(starts, key=lambda start: len(start.cells & free))
    return Gesture("try", spot=grid.spot(best_start.cells))


def _route(tile: Tile, pose: Pose, square: int, goal: Shape) -> list[Waypoint]:
    """Return the gestures that leave a tile on the cells `goal`, and where it lies before each.

    There is at most one flip, followed by taps on one square, each of which turns the tile round
    that square. The route is empty if the tile already has the right pose.
    """
    grid, wanted = tile.grid, tile.grid.normalised(goal)
    needs_flip = wanted not in map(tile.posed, grid.same_side(pose))
    poses = [grid.flipped(pose) if needs_flip else pose]
    while tile.posed(poses[-1]) != wanted:
        poses.append(grid.turned(poses[-1]))
    pivot = _sum(grid.spot(goal), grid.in_order(tile.shape, poses[-1])[square])
    spots = [_sum(pivot, _negative(grid.in_order(tile.shape, each)[square])) for each in poses]

    route = []
    if needs_flip:
        route.append(Waypoint(shifted(tile.posed(pose), spots[0]), Gesture("flip")))
    for each, spot in zip(poses[:-1], spots, strict=False):
        route.append(Waypoint(shifted(tile.posed(each), spot), Gesture("turn", square)))
    return route


def _fits(attempt: Attempt, tile: int, cells: Shape) -> bool:
    """Return whether the tile would lie inside the outline and on no other tile, on these cells."""
    stack = (*lifted(attempt.stack, tile), Laid(tile, cells))
    return placed(attempt.puzzle, stack)[tile] is not None


def _sum(a: Cell, b: Cell) -> Cell:
    return a[0] + b[0], a[1] + b[1]


def _negative(cell: Cell) -> Cell:
    return -cell[0], -cell[1]
