"""A puzzle as one word that needs no escaping in a link: `L5-I3-P5_xxoo.xxxx.xxxo.xxxx`.

Another grid follows, and then a twist: `O4-T4-I2_xxx.xxx_spare`, `TI3-TA4_oavav.avaoo_triangles`.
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
    grid = puzzle.grid
    names = (tile.name for tile in puzzle.tiles)
    tiles = (name if name[-1].isdigit() else name.translate(_TO_CODE) for name in names)
    outline = grid.picture(puzzle.outline).translate(_TO_CODE)
    return "_".join(["-".join(tiles), outline, *_unusual(puzzle).values()])


def to_text(puzzle: Puzzle) -> str:
    """As `Puzzle.parse` reads it."""
    lines = _unusual(puzzle) | {"tiles": " ".join(tile.name for tile in puzzle.tiles)}
    return "\n".join([*map(": ".join, lines.items()), *puzzle.grid.rows(puzzle.outline), ""])


def _unusual(puzzle: Puzzle) -> dict[str, str]:
    named = {"grid": puzzle.grid.name, "twist": puzzle.twist}
    return {what: name for what, name in named.items() if name not in (SQUARES.name, PLAIN)}


def same_grid(own: str | None, asked: str | None) -> str | None:
    """The name of the grid, from whichever of the two gives one. They must not differ."""
    if own and asked and grid_named(own) is not grid_named(asked):
        raise puzzle_error("two-puzzles", f"the puzzle's grid is {own}, and not {asked}")
    return own or asked


def from_code(text: str, grid_name: str | None = None) -> Puzzle:
    """The grid's name is for a code that has none, or the same."""
    refuse_past(MAX_TEXT, len(text), "characters in the puzzle code")
    if text.count("_") not in (1, 2, 3):
        raise PuzzleError("a puzzle code is tiles, one '_' and an outline, such as I2-L3_xxx.xxo")
    tiles, outline, *rest = text.split("_")
    own = grid_named(rest.pop(0)).name if len(rest) > 1 or GRIDS.keys() & rest else None
    grid = grid_named(same_grid(own, grid_name) or SQUARES.name)
    marks = "".join(dict.fromkeys(f"{grid.marks}./".translate(_TO_CODE)))
    if stray := outline.strip(marks):
        allowed = f"{', '.join(map(repr, marks[:-1]))} and '.'"
        message = f"the outline holds {quoted(stray[0])}: use only {allowed}"
        raise puzzle_error("stray-mark", message, stray[0])
    words = [
        word if word.strip(marks) else word.translate(_TO_PICTURE) for word in tiles.split("-")
    ]
    return Puzzle(
        shape_from(outline.translate(_TO_PICTURE), "the outline", grid),
        tiles_from(words if tiles else [], grid),
        *rest,
    )
