"""Chooses the pose (side and turn) in which each tile starts in the tray.

The first land teaches turning, and the second flipping.
"""

from collections.abc import Iterable
from itertools import product

from ubongo import Puzzle, solutions
from ubongo.dealing.journey import LAND_STOPS
from ubongo.dealing.rng import Random
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.shapes import Pose, Shape

# The numbers of the last stops that need no turn, exactly one turn, and exactly one flip.
LAST_WITHOUT_TURNING = 4
LAST_WITH_ONE_TURN = 12
LAST_WITH_ONE_FLIP = LAND_STOPS + 6

Poses = tuple[Pose, ...]
Orientations = tuple[Shape, ...]  # which way each tile lies, wherever it is


def starting_poses(puzzle: Puzzle, number: int, rng: Random) -> Poses:
    """Return random starting poses that need the moves which stop `number` is meant to teach."""
    solved = _solved_orientations(puzzle)
    while True:
        poses = tuple(rng.choice(SQUARES.poses()) for _ in puzzle.tiles)
        if _suits_stop(number, puzzle, poses, solved):
            return poses


def detour_poses(puzzle: Puzzle, land: int, rng: Random) -> Poses:
    """Return random starting poses for a detour. In the first land, no tile needs a flip."""
    grid, lying = puzzle.grid, dict(next(solutions(puzzle)))
    return tuple(
        rng.choice(
            grid.same_side(grid.pose_of(tile.shape, lying[tile]))
            if land == 0 and tile in lying
            else puzzle.poses
        )
        for tile in puzzle.tiles
    )


def can_start(puzzle: Puzzle, land: int) -> bool:
    """Return whether some starting poses need the move that a land teaches. Lands count from 0."""
    if land > 1:
        return True
    solved = _solved_orientations(puzzle)
    lesson = LAST_WITH_ONE_FLIP if land else LAST_WITH_ONE_TURN
    starts = product(SQUARES.poses(), repeat=len(puzzle.tiles))
    return any(_suits_stop(lesson, puzzle, poses, solved) for poses in starts)


def _solved_orientations(puzzle: Puzzle) -> set[Orientations]:
    """Return the way that the tiles lie in each solution."""
    return {tuple(SQUARES.normalised(cells) for _, cells in each) for each in solutions(puzzle)}


def _suits_stop(number: int, puzzle: Puzzle, poses: Poses, solved: set[Orientations]) -> bool:
    """Return whether starting in these poses needs just the moves that stop `number` teaches.

    The first stops need no move, then one turn, then only turns. The second land needs a flip.
    Later stops need any move at all. `solved` has the way that the tiles lie in each solution.
    """

    def any_solves(options: Iterable[Poses]) -> bool:
        shapes = [tile.shape for tile in puzzle.tiles]
        return any(tuple(map(SQUARES.posed, shapes, option)) in solved for option in options)

    def after_one_move(moved: Iterable[Pose]) -> list[Poses]:
        """Return the starts in which just one tile has changed to its pose in `moved`."""
        return [(*poses[:tile], pose, *poses[tile + 1 :]) for tile, pose in enumerate(moved)]

    if number <= LAST_WITHOUT_TURNING:
        return any_solves([poses])
    if any_solves([poses]):
        return False
    if number <= LAST_WITH_ONE_TURN:
        return any_solves(after_one_move(map(SQUARES.turned, poses)))
    if number > 2 * LAND_STOPS:
        return True
    by_turning = any_solves(product(*map(SQUARES.same_side, poses)))
    if number <= LAND_STOPS:
        return by_turning
    by_one_flip = any_solves(after_one_move(map(SQUARES.flipped, poses)))
    return not by_turning and (by_one_flip or number > LAST_WITH_ONE_FLIP)
