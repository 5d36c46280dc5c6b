"""How the tiles start in the tray. The first two lands teach turning and then flipping."""

from collections.abc import Iterable
from itertools import product

from ubongo import Puzzle, solutions
from ubongo.dealing.journey import LAND_STOPS
from ubongo.dealing.rng import Random
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.shapes import Pose, Shape

LAST_WITHOUT_TURNING = 4
LAST_WITH_ONE_TURN = 12
LAST_WITH_ONE_FLIP = LAND_STOPS + 6

Poses = tuple[Pose, ...]
Lying = tuple[Shape, ...]  # which way each tile lies, wherever it is


def starting_poses(puzzle: Puzzle, number: int, rng: Random) -> Poses:
    solved = _solved(puzzle)
    while True:
        poses = tuple(rng.choice(SQUARES.poses()) for _ in puzzle.tiles)
        if _suits(number, puzzle, poses, solved):
            return poses


def detour_poses(puzzle: Puzzle, land: int, rng: Random) -> Poses:
    """In the first land, each tile starts on the side on which it lies in one solution."""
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
    """Whether some start needs the move that this land teaches. Lands count from 0."""
    if land > 1:
        return True
    solved = _solved(puzzle)
    lesson = LAST_WITH_ONE_FLIP if land else LAST_WITH_ONE_TURN
    starts = product(SQUARES.poses(), repeat=len(puzzle.tiles))
    return any(_suits(lesson, puzzle, poses, solved) for poses in starts)


def _solved(puzzle: Puzzle) -> set[Lying]:
    return {tuple(SQUARES.normalised(cells) for _, cells in each) for each in solutions(puzzle)}


def _suits(number: int, puzzle: Puzzle, poses: Poses, solved: set[Lying]) -> bool:
    def any_solves(options: Iterable[Poses]) -> bool:
        shapes = [tile.shape for tile in puzzle.tiles]
        return any(tuple(map(SQUARES.posed, shapes, option)) in solved for option in options)

    def after_one(moved: Iterable[Pose]) -> list[Poses]:
        return [(*poses[:tile], pose, *poses[tile + 1 :]) for tile, pose in enumerate(moved)]

    if number <= LAST_WITHOUT_TURNING:
        return any_solves([poses])
    if any_solves([poses]):
        return False
    if number <= LAST_WITH_ONE_TURN:
        return any_solves(after_one(map(SQUARES.turned, poses)))
    if number > 2 * LAND_STOPS:
        return True
    by_turning = any_solves(
        product(*(SQUARES.poses()[:4] if pose < 4 else SQUARES.poses()[4:] for pose in poses))
    )
    if number <= LAND_STOPS:
        return by_turning
    by_one_flip = any_solves(after_one(map(SQUARES.flipped, poses)))
    return not by_turning and (by_one_flip or number > LAST_WITH_ONE_FLIP)
