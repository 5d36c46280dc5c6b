"""How many gestures a four-tile puzzle takes for someone who knows an answer.

They flip a tile if need be, tap it until it would land right, and drop it squarely on its place.
"""

from math import dist
from statistics import fmean

from ubongo import Tile, solutions
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.checker import spots
from ubongo.tiling.grids import GRIDS, SQUARES, Grid
from ubongo.tiling.shapes import Pose, Shape

GAMES = 20
PULL = 0.6  # as in web/src/board/landing.ts, whose rule `landed` repeats


def run() -> None:
    usual = _mean_gestures(SQUARES)
    for grid in GRIDS.values():
        twisting, tapping = _mean_gestures(grid)
        print(
            f"{grid.name}: {twisting:.1f} gestures with twisting ({twisting / usual[0]:.2f}), "
            f"{tapping:.1f} with a tap for each turn ({tapping / usual[1]:.2f})"
        )
        if grid is not SQUARES:
            print(f"  if tiles did not settle, {_mean_gestures(grid, settles=False)[1]:.1f}")


def _mean_gestures(grid: Grid, *, settles: bool = True) -> tuple[float, float]:
    flips, taps = [], []
    for seed in range(GAMES):
        for dealt in deal_rounds(f"gestures {seed}", ("hard",), 9, grid=grid):
            board = dealt.boards[0]
            answer, free = next(solutions(board.puzzle(dealt.symbol))), board.outline
            for (tile, cells), pose in zip(answer, board.poses, strict=True):
                flip, turns = needed(tile, pose, cells, free, settles and grid is not SQUARES)
                flips.append(flip)
                taps.append(turns)
                free -= cells
    twisting = 4 * (1 + fmean(flips))
    return twisting, twisting + 4 * fmean(taps)


def needed(tile: Tile, start: Pose, goal: Shape, free: Shape, settles: bool) -> tuple[int, int]:
    """The flips, and then the turns."""
    grid = tile.grid
    flips = grid.normalised(goal) not in map(tile.posed, grid.same_side(start))
    pose, turns = grid.flipped(start) if flips else start, 0
    while landed(tile, pose, goal, free, settles) != goal:
        pose, turns = grid.turned(pose), turns + 1
    return flips, turns


def landed(tile: Tile, pose: Pose, over: Shape, free: Shape, settles: bool) -> Shape | None:
    grid = tile.grid
    beside = [
        each for each in grid.poses() if each == grid.turned(pose) or grid.turned(each) == pose
    ]

    def away(cells: Shape) -> float:
        return dist(_balance(grid, cells), _balance(grid, over))

    for poses in ([pose], beside if settles else []):
        fits = (cells for each in poses for _, cells in spots(grid, free, tile.posed(each)))
        if near := [cells for cells in fits if away(cells) <= PULL]:
            return min(near, key=away)
    return None


def _balance(grid: Grid, cells: Shape) -> list[float]:
    corners = [corner for cell in cells for corner in grid.corners(cell)]
    return [
        fmean(axis) * step for axis, step in zip(zip(*corners, strict=True), grid.step, strict=True)
    ]
