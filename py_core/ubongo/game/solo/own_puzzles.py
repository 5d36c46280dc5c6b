"""A puzzle of one's own, as a link gives it."""

from ...tiling.notation import from_code
from ...tiling.playable import SCREEN_LIMITS, check_playable
from ...tiling.puzzle import Puzzle, PuzzleError
from ...tiling.twists import PLAIN
from ..refusal import Refusal


def playable_puzzle(parameter: str, code: str, among: int = 1, twist: str = PLAIN) -> Puzzle:
    try:
        puzzle = from_code(code)
        puzzle = puzzle if twist == PLAIN else puzzle.with_twist(twist)
        check_playable(puzzle, among)
    except PuzzleError as error:
        raise Refusal("bad-puzzle", parameter, fault_text(error)) from None
    return puzzle


def twists_of(*puzzles: Puzzle) -> set[str]:
    return {puzzle.twist for puzzle in puzzles} - {PLAIN}


def fault_text(error: PuzzleError) -> str:
    """The fault and its details, a line each. The page has the words."""
    details = SCREEN_LIMITS if error.fault == "too-large" else error.details
    return "\n".join(map(str, (error.fault, *details)))
