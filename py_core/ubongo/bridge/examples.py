"""Builds the tiny example puzzles that explain a twist or a solo form."""

from dataclasses import replace
from functools import cache

from ..dealing.boards import round_of
from ..game.attempt import begin
from ..game.solo.run import Run
from ..game.state import Game
from ..tiling.checker import Laid
from ..tiling.grids import SQUARES
from ..tiling.left_over import left_over
from ..tiling.notation import from_code, to_code
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import extent, shifted
from ..tiling.solver import solutions
from ..tiling.twists import PLAIN, TWISTS
from .board_schema import FitView
from .board_view import puzzle_twist
from .fit_view import fit_view
from .game_schema import TwistView


def twist_view(game: Game) -> TwistView | None:
    """Return the twist of the puzzle in hand, or of the puzzle that a game is waiting to deal."""
    is_waiting = game.phase in ("ready", "dealing")
    name = game.coming_twist if is_waiting else game.twists[-1]
    if name == PLAIN or game.phase == "over":
        return None
    twist = TWISTS[name]
    fixed = _fixed_puzzle(game, is_waiting)
    grid = fixed.grid if fixed else game.settings.grid
    example = from_code(f"{twist.block_example if grid.layers else twist.example}_{name}")
    # Dealt puzzles all have the same rule as the twist's example, so the example can stand in.
    puzzle = fixed or example
    label = puzzle_twist(puzzle)
    assert label
    if twist.leaves_tiles and left_over(puzzle) == 0:
        # This puzzle needs all of its tiles, so the example must not show a spare tile.
        example = replace(example, tiles=tuple(tile for tile, _ in next(solutions(example))))
    return {
        **label,
        "is_new": game.meets_a_twist,
        "may_flip": SQUARES.flipped(0) in twist.poses(SQUARES),
        "example": example_view(to_code(example)),
    }


def _fixed_puzzle(game: Game, is_waiting: bool) -> Puzzle | None:
    """Return the present or the coming puzzle of a run that brings its own twisted puzzles."""
    if not isinstance(game, Run) or not game.form.fixed_twists:
        return None
    if not is_waiting:
        return game.attempt.puzzle if game.attempt else None
    coming = game.form.fixed_round(game)
    return coming.boards[0].puzzle(coming.symbol) if coming else None


@cache
def example_view(code: str, *earlier: str) -> FitView:
    """Return the example puzzle with this code, as a board to animate from unsolved to solved.

    The tiles wait in a row beside the outline. With the code of an `earlier` puzzle, the first
    tiles instead lie as they do in that puzzle's solution.
    """
    puzzle = from_code(code)
    solved = [laid for each in earlier for laid in next(solutions(from_code(each)))]
    poses = [puzzle.grid.pose_of(tile.shape, cells) for tile, cells in solved]
    stack = [Laid(index, cells) for index, (_, cells) in enumerate(solved)]
    column = extent(puzzle.outline)[1] + 1
    waiting_pose = 1 if 1 in puzzle.poses else 0  # turned once, if the twist allows turns
    for index in range(len(solved), len(puzzle.tiles)):
        poses.append(waiting_pose)
        lying = puzzle.tiles[index].posed(waiting_pose)
        stack.append(Laid(index, shifted(lying, puzzle.grid.on_floor(0, column))))
        column += extent(lying)[1]
    dealt = round_of(puzzle, tuple(poses))
    return fit_view(replace(begin(dealt.boards[0], dealt.symbol), stack=tuple(stack)))
