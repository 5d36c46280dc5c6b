"""Writes and reads a puzzle's code, one word that needs no escaping in a link.

A code is the tiles and the outline: `L5-I3-P5_xxoo.xxxx.xxxo.xxxx`. A grid other than squares
follows, and then a twist: `O4-T4-I2_xxx.xxx_spare`, `TI3-TA4_oavav.avaoo_triangles`.
"""

from .grids import GRIDS, SQUARES, grid_named
from .limits import MAX_TEXT, PuzzleError, puzzle_error, quoted, refuse_past
from .puzzle import Puzzle
from .twists import PLAIN
from .validation import shape_from, tiles_from

__all__ = ["PuzzleError", "from_code", "same_grid", "to_code", "to_text"]

_TO_CODE = str.maketrans("#AV./", "xavo.")
_TO_PICTURE = str.maketrans("xavo.", "#AV./")


def to_code(puzzle: Puzzle) -> str:
    """Return a puzzle's code, such as `I2-L3_xxx.xxo`."""
    grid = puzzle.grid
    names = (tile.name for tile in puzzle.tiles)
    # A tile's name ends in a digit, unless it is a picture.
    tiles = (name if name[-1].isdigit() else name.translate(_TO_CODE) for name in names)
    outline = grid.floor.picture(grid.floor_plan(puzzle.outline)).translate(_TO_CODE)
    return "_".join(["-".join(tiles), outline, *_non_default_settings(puzzle).values()])


def to_text(puzzle: Puzzle) -> str:
    """Return a puzzle as the text that `Puzzle.parse` reads."""
    settings = _non_default_settings(puzzle) | {
        "tiles": " ".join(tile.name for tile in puzzle.tiles)
    }
    lines = [f"{label}: {value}" for label, value in settings.items()]
    return "\n".join([*lines, *puzzle.grid.rows(puzzle.outline), ""])


def _non_default_settings(puzzle: Puzzle) -> dict[str, str]:
    """Return the names of a puzzle's grid and twist, leaving out those that are the default."""
    named = {"grid": puzzle.grid.name, "twist": puzzle.twist}
    return {what: name for what, name in named.items() if name not in (SQUARES.name, PLAIN)}


def same_grid(in_puzzle: str | None, asked: str | None) -> str | None:
    """Return whichever grid name is given: the puzzle's, or the one that the caller asked for.

    Raises PuzzleError if both are given and differ.
    """
    if in_puzzle and asked and grid_named(in_puzzle) is not grid_named(asked):
        raise puzzle_error("two-puzzles", f"the puzzle's grid is {in_puzzle}, and not {asked}")
    return in_puzzle or asked


def from_code(text: str, grid_name: str | None = None) -> Puzzle:
    """Return the puzzle that a code describes, or raise PuzzleError.

    `grid_name` applies if the code names no grid. If the code names one, the two must agree.
    """
    refuse_past(MAX_TEXT, len(text), "characters in the puzzle code")
    if text.count("_") not in (1, 2, 3):
        raise PuzzleError("a puzzle code is tiles, one '_' and an outline, such as I2-L3_xxx.xxo")
    tiles, outline, *rest = text.split("_")
    names_a_grid = len(rest) > 1 or any(word in GRIDS for word in rest)
    grid_in_code = grid_named(rest.pop(0)).name if names_a_grid else None
    twist = rest[0] if rest else PLAIN
    grid = grid_named(same_grid(grid_in_code, grid_name) or SQUARES.name)
    marks = "".join(dict.fromkeys(f"{grid.marks}./".translate(_TO_CODE)))
    if stray := outline.strip(marks):
        allowed = f"{', '.join(map(repr, marks[:-1]))} and '.'"
        message = f"the outline holds {quoted(stray[0])}: use only {allowed}"
        raise puzzle_error("stray-mark", message, stray[0])
    words = [
        word if word.strip(marks) else word.translate(_TO_PICTURE) for word in tiles.split("-")
    ]
    return Puzzle(
        grid.outline_on(shape_from(outline.translate(_TO_PICTURE), "the outline", grid.floor)),
        tiles_from(words if tiles else [], grid),
        twist,
    )
