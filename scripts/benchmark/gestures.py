"""How many gestures a four-tile puzzle takes for someone who knows an answer."""

from statistics import fmean

from ubongo import solutions
from ubongo.dealing.generators import deal_rounds
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.shapes import Pose, Shape

GAMES = 20


def run() -> None:
    flips, taps = [], []
    for seed in range(GAMES):
        for dealt in deal_rounds(f"gestures {seed}", ("hard",), 9):
            board = dealt.boards[0]
            answer = next(solutions(board.puzzle(dealt.symbol)))
            needs = [
                needed(tile.shape, pose, SQUARES.normalised(cells))
                for (tile, cells), pose in zip(answer, board.poses, strict=True)
            ]
            flips.append(sum(flip for flip, _ in needs))
            taps.append(sum(turns for _, turns in needs))
    twisting = 4 + fmean(flips)
    print(f"{len(flips)} hard puzzles: {twisting:.1f} gestures with twisting, ", end="")
    print(f"{twisting + fmean(taps):.1f} with a tap for each turn")


def needed(shape: Shape, start: Pose, wanted: Shape) -> tuple[int, int]:
    """The flips, and then the quarter turns."""
    for flips, first in enumerate((start, SQUARES.flipped(start))):
        pose = first
        for turns in range(4):
            if SQUARES.posed(shape, pose) == wanted:
                return flips, turns
            pose = SQUARES.turned(pose)
    raise ValueError("the tile does not have that shape")
