"""Writes and reads a puzzle's code, one word that needs no escaping in a link.

A code is the tiles and the outline: `L5-I3-P5_xxoo.xxxx.xxxo.xxxx`. A grid other than squares
follows, and then a twist: `O4-T4-I2_xxx.xxx_spare`, `TI3-TA4_oavav.avaoo_triangles`.

An outline of blocks is seen from above. An unusual number of layers follows the grid's name, and
two dots separate the layers of a block's picture: `BL4-xx.xx..xo.oo_xxx_blocks3`.
"""

from .grids import BLOCKS, GRIDS, SQUARES, Grid, grid_named
from .grids.blocks import NEXT_LAYER, layers_in
from .limits import MAX_TEXT, PuzzleError, puzzle_error, quoted, refuse_past
from .puzzle import Puzzle
from .twists import PLAIN
from .validation import layers_from, outline_from, shape_from, tiles_from

__all__ = ["PuzzleError", "from_code", "same_grid", "to_code", "to_text"]

_TO_CODE = str.maketrans("#AV./", "xavo.")
_TO_PICTURE = str.maketrans("xavo.", "#AV./")
_NEXT_LAYER_IN_CODE = ".."


def to_code(puzzle: Puzzle) -> str:
    """Return a puzzle's code, such as `I2-L3_xxx.xxo`."""
    tiles = "-".join(_tile_code(tile.name) for tile in puzzle.tiles)
    outline = "/".join(puzzle.grid.rows(puzzle.outline)).translate(_TO_CODE)
    settings = _non_default_settings(puzzle)
    if layers := settings.pop("layers", None):
        settings["grid"] += layers
    return "_".join([tiles, outline, *settings.values()])


def _tile_code(name: str) -> str:
    """Return a tile's name as it stands in a code. Only a picture does not end in a digit."""
    if name[-1].isdigit():
        return name
    return name.translate(_TO_CODE).replace(NEXT_LAYER, _NEXT_LAYER_IN_CODE)


def to_text(puzzle: Puzzle) -> str:
    """Return a puzzle as the text that `Puzzle.parse` reads."""
    settings = _non_default_settings(puzzle) | {
        "tiles": " ".join(tile.name for tile in puzzle.tiles)
    }
    lines = [f"{label}: {value}" for label, value in settings.items()]
    return "\n".join([*lines, *puzzle.grid.rows(puzzle.outline), ""])


def _non_default_settings(puzzle: Puzzle) -> dict[str, str]:
    """Return a puzzle's grid, layers and twist as text, leaving out those that are the default."""
    grid, settings = puzzle.grid, {}
    if grid is not SQUARES:
        settings["grid"] = grid.name
    if grid.layers and (layers := layers_in(puzzle.outline)) != grid.layers:
        settings["layers"] = str(layers)
    if puzzle.twist != PLAIN:
        settings["twist"] = puzzle.twist
    return settings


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
    tiles, outline, *settings = text.split("_")
    grid, layers, twist = _read_settings(settings, grid_name)
    marks = "".join(dict.fromkeys(f"{grid.marks}./".translate(_TO_CODE)))
    if stray := outline.strip(marks):
        allowed = f"{', '.join(map(repr, marks[:-1]))} and '.'"
        message = f"the outline holds {quoted(stray[0])}: use only {allowed}"
        raise puzzle_error("stray-mark", message, stray[0])
    plan = shape_from(outline.translate(_TO_PICTURE), "the outline", grid.floor)
    words = [word if word.strip(marks) else _picture(word, grid) for word in tiles.split("-")]
    return Puzzle(outline_from(plan, grid, layers), tiles_from(words if tiles else [], grid), twist)


def _read_settings(words: list[str], grid_name: str | None) -> tuple[Grid, int, str]:
    """Return the grid, the layers and the twist in the words that follow a code's outline."""
    named, layers = None, None
    if words and words[0] != BLOCKS.name and words[0].startswith(BLOCKS.name):
        named, layers = BLOCKS.name, layers_from(words[0].removeprefix(BLOCKS.name))
    elif len(words) > 1 or (words and words[0] in GRIDS):
        named = grid_named(words[0]).name
    twists = words[1:] if named else words
    grid = grid_named(same_grid(named, grid_name) or SQUARES.name)
    return grid, layers or grid.layers, twists[0] if twists else PLAIN


def _picture(code: str, grid: Grid) -> str:
    """Return the picture of a tile that a code draws."""
    if grid.layers:
        code = code.replace(_NEXT_LAYER_IN_CODE, NEXT_LAYER)
    return code.translate(_TO_PICTURE)
