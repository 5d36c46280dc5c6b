"""A puzzle as one word that needs no escaping in a link: `L5-I3-P5_xxoo.xxxx.xxxo.xxxx`.

A twist follows as a third part: `O4-T4-I2_xxx.xxx_spare`.
"""

from .limits import MAX_TEXT, PuzzleError, puzzle_error, quoted, refuse_past
from .puzzle import Puzzle
from .shapes import picture, rows
from .twists import PLAIN
from .validation import shape_from, tiles_from

__all__ = ["PuzzleError", "from_code", "to_code", "to_text"]

_TO_CODE = str.maketrans("#./", "xo.")
_TO_PICTURE = str.maketrans("xo.", "#./")


def to_code(puzzle: Puzzle) -> str:
    tiles = "-".join(tile.name for tile in puzzle.tiles)
    code = f"{tiles}_{picture(puzzle.outline)}".translate(_TO_CODE)
    return code if puzzle.twist == PLAIN else f"{code}_{puzzle.twist}"


def to_text(puzzle: Puzzle) -> str:
    """As `Puzzle.parse` reads it."""
    tiles = " ".join(tile.name for tile in puzzle.tiles)
    twist = [] if puzzle.twist == PLAIN else [f"twist: {puzzle.twist}"]
    return "\n".join([*twist, f"tiles: {tiles}", *rows(puzzle.outline), ""])


def from_code(text: str) -> Puzzle:
    refuse_past(MAX_TEXT, len(text), "characters in the puzzle code")
    if text.count("_") not in (1, 2):
        raise PuzzleError("a puzzle code is tiles, one '_' and an outline, such as I2-L3_xxx.xxo")
    tiles, outline, *twist = text.split("_")
    if stray := outline.strip("xo."):
        message = f"the outline holds {quoted(stray[0])}: use only 'x', 'o' and '.'"
        raise puzzle_error("stray-mark", message, stray[0])
    words = [
        word if word.strip("xo.") else word.translate(_TO_PICTURE) for word in tiles.split("-")
    ]
    return Puzzle(
        shape_from(outline.translate(_TO_PICTURE), "the outline"),
        tiles_from(words if tiles else []),
        *twist,
    )
