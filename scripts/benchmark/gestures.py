"""Counts the gestures that a four-tile puzzle takes for someone who knows a solution.

They flip a tile if need be, tap it until it would land right, and drop it squarely on its place.
On hexagons and triangles a tile "settles": dropped one turn off, it still snaps into place.
A block has a button for each side. The buttons are those of the first block in the tray, until a
tap picks another block.
"""

from math import dist
from statistics import fmean

from ubongo import Placement, Tile, solutions
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.checker import spots
from ubongo.tiling.grids import BLOCKS, FLAT_GRIDS, SQUARES, FlatGrid, Grid
from ubongo.tiling.shapes import Pose, Shape

GAMES = 20
PULL = 0.6  # from how many cells away a tile snaps into place, as in web/src/board/landing.ts


def run() -> None:
    usual_twisting, usual_tapping = _mean_gestures(SQUARES)
    for grid in FLAT_GRIDS.values():
        twisting, tapping = _mean_gestures(grid)
        print(
            f"{grid.name}: {twisting:.1f} with twisting ({twisting / usual_twisting:.2f}), "
            f"{tapping:.1f} with a tap for each turn ({tapping / usual_tapping:.2f})"
        )
        if grid is not SQUARES:
            print(f"  if tiles did not settle, {_mean_gestures(grid, settles=False)[1]:.1f}")
    twisting, tapping = _mean_gestures_with_blocks()
    print(
        f"blocks: {twisting:.1f} with twisting ({twisting / usual_twisting:.2f}), "
        f"{tapping:.1f} with a tap for each turn ({tapping / usual_tapping:.2f})"
    )


def _mean_gestures_with_blocks() -> tuple[float, float]:
    """Return a puzzle's mean gestures if blocks are turned during the drag, and if by taps."""
    counts = []
    for seed in range(GAMES):
        for dealt in deal_rounds(f"gestures {seed}", ("hard",), 9, grid=BLOCKS):
            board = dealt.boards[0]
            solution = next(solutions(board.puzzle(dealt.symbol)))
            waiting = list(zip(solution, board.poses, strict=True))
            counts.append(_gestures_to_build(waiting))
    return fmean(twisting for twisting, _ in counts), fmean(tapping for _, tapping in counts)


def _gestures_to_build(waiting: list[tuple[Placement, Pose]]) -> tuple[float, float]:
    """Count the gestures if the player always takes the first block that would land right."""
    gestures, turns = 0, 0.0
    filled: Shape = frozenset()
    while waiting:
        index = next(i for i, ((_, goal), _) in enumerate(waiting) if _lands_on(goal, filled))
        (block, goal), start = waiting.pop(index)
        filled |= goal
        wanted = BLOCKS.normalised(goal)
        gestures += 1
        if wanted in map(block.posed, BLOCKS.same_side(start)):
            turns += _taps_to_turn(block, start, wanted)
            continue
        gestures += 2 if index else 1  # a tap on the block, if need be, and one on its side
        # A side's button leads to the turn that the page draws best, so take the mean of all four.
        side = BLOCKS.same_side(BLOCKS.pose_of(block.shape, wanted))
        turns += fmean(_taps_to_turn(block, pose, wanted) for pose in side)
    return gestures, gestures + turns


def _lands_on(goal: Shape, filled: Shape) -> bool:
    """Return whether a block that is dropped over its place rests there, and does not fall."""
    return any(layer == 0 or (row, column, layer - 1) in filled for row, column, layer in goal)


def _taps_to_turn(block: Tile, pose: Pose, wanted: Shape) -> int:
    taps = 0
    while block.posed(pose) != wanted:
        pose = BLOCKS.turned(pose)
        taps += 1
    return taps


def _mean_gestures(grid: FlatGrid, *, settles: bool = True) -> tuple[float, float]:
    """Return a puzzle's mean gestures if tiles are turned during the drag, and if by taps."""
    flips, taps = [], []
    for seed in range(GAMES):
        for dealt in deal_rounds(f"gestures {seed}", ("hard",), 9, grid=grid):
            board = dealt.boards[0]
            solution, free = next(solutions(board.puzzle(dealt.symbol))), board.outline
            for (tile, cells), pose in zip(solution, board.poses, strict=True):
                may_settle = settles and grid is not SQUARES
                flip, turns = _flips_and_turns(tile, pose, cells, free, may_settle)
                flips.append(flip)
                taps.append(turns)
                free -= cells
    twisting = 4 * (1 + fmean(flips))  # each of the four tiles takes a drag, and perhaps a flip
    return twisting, twisting + 4 * fmean(taps)


def _flips_and_turns(
    tile: Tile, start: Pose, goal: Shape, free: Shape, settles: bool
) -> tuple[int, int]:
    """Return how often a tile must be flipped and then turned to land on the cells of `goal`."""
    grid = tile.grid
    needs_flip = grid.normalised(goal) not in map(tile.posed, grid.same_side(start))
    pose = grid.next_side(tile.shape, start) if needs_flip else start
    turns = 0
    while _landing_cells(tile, pose, goal, free, settles) != goal:
        pose = grid.turned(pose)
        turns += 1
    return int(needs_flip), turns


def _landing_cells(tile: Tile, pose: Pose, over: Shape, free: Shape, settles: bool) -> Shape | None:
    """Return the free cells that a tile snaps to when dropped over `over`, or None if none is near.

    If the tile `settles` and does not fit as it lies, it may also snap one turn to either side.
    """
    grid = tile.grid
    one_turn_off = [
        other for other in grid.poses() if other == grid.turned(pose) or grid.turned(other) == pose
    ]

    def distance(cells: Shape) -> float:
        return dist(_centre(grid, cells), _centre(grid, over))

    for poses in ([pose], one_turn_off if settles else []):
        fits = (cells for each in poses for _, cells in spots(grid, free, tile.posed(each)))
        if near := [cells for cells in fits if distance(cells) <= PULL]:
            return min(near, key=distance)
    return None


def _centre(grid: Grid, cells: Shape) -> tuple[float, float]:
    """Return the mean of the cells' corners, in the units in which the grid is drawn."""
    corners = [corner for cell in cells for corner in grid.floor.corners(cell)]
    across, down = grid.floor.step
    return fmean(x for x, _ in corners) * across, fmean(y for _, y in corners) * down
