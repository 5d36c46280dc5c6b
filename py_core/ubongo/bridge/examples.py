"""The tiny puzzles with which twists and forms explain themselves."""

from dataclasses import replace
from functools import cache

from ..dealing.boards import round_of
from ..game.attempt import begin
from ..game.state import Game
from ..tiling.checker import Laid
from ..tiling.grids import SQUARES
from ..tiling.notation import from_code
from ..tiling.shapes import extent, shifted
from ..tiling.solver import solutions
from ..tiling.twists import PLAIN, TWISTS
from .board_schema import FitView
from .fit_view import fit_view
from .schema import TwistView


def twist_view(game: Game) -> TwistView | None:
    """Of the puzzle in hand, or of the one that a game is waiting to deal."""
    name = game.coming_twist if game.phase in ("ready", "dealing") else game.twists[-1]
    if name == PLAIN or game.phase == "over":
        return None
    twist = TWISTS[name]
    return {
        "name": name,
        "icon": twist.icon,
        "is_new": game.meets_a_twist,
        "may_flip": SQUARES.flipped(0) in twist.poses(SQUARES),
        "example": example_view(f"{twist.example}_{name}"),
    }


@cache
def example_view(code: str, *earlier: str) -> FitView:
    """The tiles wait in a row beside the outline, or lie as they have solved an earlier puzzle."""
    puzzle = from_code(code)
    solved = [laid for each in earlier for laid in next(solutions(from_code(each)))]
    poses = [puzzle.grid.pose_of(tile.shape, cells) for tile, cells in solved]
    stack = [Laid(index, cells) for index, (_, cells) in enumerate(solved)]
    column = extent(puzzle.outline)[1] + 1
    for index, tile in list(enumerate(puzzle.tiles))[len(solved) :]:
        poses.append(1 if 1 in puzzle.poses else 0)
        lying = tile.posed(poses[-1])
        stack.append(Laid(index, shifted(lying, (0, column))))
        column += extent(lying)[1]
    dealt = round_of(puzzle, tuple(poses))
    return fit_view(replace(begin(dealt.boards[0], dealt.symbol), stack=tuple(stack)))
