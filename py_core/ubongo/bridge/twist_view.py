"""The twist of the puzzle in hand, or of the one that a game is waiting to deal."""

from dataclasses import replace
from functools import cache

from ..dealing.boards import round_of
from ..game.attempt import begin
from ..game.state import Game
from ..tiling.checker import Laid
from ..tiling.grids import SQUARES
from ..tiling.notation import from_code
from ..tiling.shapes import extent, shifted
from ..tiling.twists import PLAIN, TWISTS
from .board_schema import FitView
from .fit_view import fit_view
from .schema import TwistView


def twist_view(game: Game) -> TwistView | None:
    name = game.coming_twist if game.phase in ("ready", "dealing") else game.twists[-1]
    if name == PLAIN or game.phase == "over":
        return None
    twist = TWISTS[name]
    return {
        "name": name,
        "icon": twist.icon,
        "is_new": game.meets_a_twist,
        "may_flip": SQUARES.flipped(0) in twist.poses(SQUARES),
        "example": _example(name),
    }


@cache
def _example(twist: str) -> FitView:
    puzzle = from_code(f"{TWISTS[twist].example}_{twist}")
    dealt = round_of(puzzle, (1 if 1 in puzzle.poses else 0,) * len(puzzle.tiles))
    attempt = begin(dealt.boards[0], dealt.symbol)
    # The tiles wait in a row beside the outline.
    stack, column = [], extent(puzzle.outline)[1] + 1
    for index, tile in enumerate(puzzle.tiles):
        lying = tile.posed(attempt.poses[index])
        stack.append(Laid(index, shifted(lying, (0, column))))
        column += extent(lying)[1]
    return fit_view(replace(attempt, stack=tuple(stack)))
