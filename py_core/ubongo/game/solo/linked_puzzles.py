"""Reads and checks the puzzles that a link spells out as codes."""

from functools import lru_cache

from ...tiling.notation import from_code
from ...tiling.playable import SCREEN_LIMITS, check_playable, check_without_search
from ...tiling.puzzle import Puzzle, PuzzleError
from ...tiling.twists import PLAIN
from ..refusal import Refusal


@lru_cache(maxsize=16)
def playable_puzzle(parameter: str, code: str, twist: str = PLAIN) -> Puzzle:
    """Return the puzzle for a code. Raise Refusal, naming `parameter`, if it cannot be played.

    This does not search for a solution, since every restore of a game reads the code again.
    """
    try:
        puzzle = from_code(code)
        puzzle = puzzle if twist == PLAIN else puzzle.with_twist(twist)
        check_without_search(puzzle)
    except PuzzleError as error:
        raise Refusal("bad-puzzle", parameter, fault_text(error)) from None
    return puzzle


def refuse_impossible(parameter: str, puzzles: tuple[Puzzle, ...]) -> None:
    """Raise Refusal if a short search shows that one of a link's puzzles has no solution."""
    try:
        for puzzle in puzzles:
            check_playable(puzzle, among=len(puzzles))
    except PuzzleError as error:
        raise Refusal("bad-puzzle", parameter, fault_text(error)) from None


def twists_of(*puzzles: Puzzle) -> set[str]:
    """Return the names of the twists that these puzzles have. A plain puzzle adds none."""
    return {puzzle.twist for puzzle in puzzles} - {PLAIN}


def fault_text(error: PuzzleError) -> str:
    """Return the fault and its details, a line each, for the page to put into words."""
    details = SCREEN_LIMITS if error.fault == "too-large" else error.details
    return "\n".join(map(str, (error.fault, *details)))
