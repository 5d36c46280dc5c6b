"""The next gesture towards a hinted place, for the lesson's hand to act out.

It shows that a tile may be laid wrongly first, and put right where it lies.
"""

from typing import Literal, NamedTuple

from ..tiling.checker import Laid, placed
from ..tiling.shapes import Cell, Pose, Shape, shifted
from ..tiling.stack import lifted
from ..tiling.tiles import Tile
from .attempt import Attempt
from .hints import Hint

Motion = Literal["drag", "try", "turn", "flip", "lift"]  # "try" drags it to where it is wrong


class Gesture(NamedTuple):
    motion: Motion
    square: int = 0  # the one to touch
    spot: Cell | None = None  # where a drag ends


class Stage(NamedTuple):
    """Where the tile lies on its way, and what is done to it there."""

    cells: Shape
    gesture: Gesture


def next_gesture(attempt: Attempt, hint: Hint) -> Gesture | None:
    if hint.advice == "lift":
        return Gesture("lift")
    if hint.tile is None or hint.cells is None:
        return None
    tile, goal = hint.tile, hint.cells
    own, pose, grid = attempt.puzzle.tiles[tile], attempt.poses[tile], attempt.puzzle.grid
    ways = [_way(own, pose, square, goal) for square in range(len(goal))]
    if not ways[0]:
        return Gesture("drag", spot=grid.spot(goal))
    lying = attempt.cells_under(tile)
    # A tile that happened to fit on the way would only have to be lifted again.
    clear = [way for way in ways if not any(_fits(attempt, tile, cells) for cells, _ in way)]
    starts = [way[0] for way in clear]
    if here := next((stage for stage in starts if stage.cells == lying), None):
        return here.gesture
    if lying or not starts:
        return ways[len(goal) // 2][0].gesture
    free = attempt.puzzle.outline.difference(*(cells for _, cells in lifted(attempt.stack, tile)))
    nearest = max(starts, key=lambda stage: len(stage.cells & free))
    return Gesture("try", spot=grid.spot(nearest.cells))


def _way(tile: Tile, pose: Pose, square: int, goal: Shape) -> list[Stage]:
    """At most one flip, and then the taps on one square that bring the tile to its goal."""
    grid, wanted = tile.grid, tile.grid.normalised(goal)
    needs_flip = wanted not in map(tile.posed, grid.same_side(pose))
    poses = [grid.flipped(pose) if needs_flip else pose]
    while tile.posed(poses[-1]) != wanted:
        poses.append(grid.turned(poses[-1]))
    pivot = _sum(grid.spot(goal), grid.in_order(tile.shape, poses[-1])[square])
    spots = [_sum(pivot, _negative(grid.in_order(tile.shape, each)[square])) for each in poses]
    flip = [Stage(shifted(tile.posed(pose), spots[0]), Gesture("flip"))] if needs_flip else []
    return flip + [
        Stage(shifted(tile.posed(each), spot), Gesture("turn", square))
        for each, spot in zip(poses[:-1], spots, strict=False)
    ]


def _fits(attempt: Attempt, tile: int, cells: Shape) -> bool:
    stack = (*lifted(attempt.stack, tile), Laid(tile, cells))
    return placed(attempt.puzzle, stack)[tile] is not None


def _sum(a: Cell, b: Cell) -> Cell:
    return a[0] + b[0], a[1] + b[1]


def _negative(cell: Cell) -> Cell:
    return -cell[0], -cell[1]
