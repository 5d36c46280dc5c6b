"""Reads puzzle text as people type and save it. docs/reference/puzzles.md says what is read."""

from contextlib import suppress

from ..tiling.grids import BLOCKS, SQUARES, Grid, grid_named
from ..tiling.grids.blocks import layers_in
from ..tiling.limits import PuzzleError, puzzle_error
from ..tiling.notation import same_grid
from ..tiling.obstacles import obstacle
from ..tiling.puzzle import Puzzle
from ..tiling.twists import PLAIN, TWISTS, twist_named
from ..tiling.validation import layers_from
from .codes import coded_puzzle
from .contents import Contents
from .drawings import Paragraph, paragraphs_in
from .lines import Line, lines_of
from .lists import with_lists_as_rows
from .outline import outline_by_usual_marks, outline_in
from .setting_lines import FLAT_LAYERS, GRID, LAYERS, TWIST, take_setting, with_usual_layers_label
from .staggered import missing_grid_line_error, staggered_outline
from .tiles_line import TilesLine, area_of, find_tiles_line


def read(source: str | bytes, twist: str | None = None, grid: str | None = None) -> Puzzle:
    """Return the puzzle in a text or a file's bytes, or raise PuzzleError.

    `twist` and `grid` apply if the text names none. If it does name one, the two must agree.
    """
    return _read(source, twist, grid, has_tiles_to_spare=False)


def read_with_tiles_to_spare(source: str | bytes, twist: str | None, grid: str | None) -> Puzzle:
    """Read like `read`, but expect more tiles than the outline takes.

    The marks then have their usual meaning. Other marks are read only if the tiles' area confirms
    them.
    """
    try:
        return _read(source, twist, grid, has_tiles_to_spare=True)
    except PuzzleError:
        with suppress(PuzzleError):
            puzzle = read(source, twist, grid)
            if len(puzzle.outline) == area_of(puzzle.tiles):
                return puzzle
        raise


def _read(
    source: str | bytes, twist: str | None, grid: str | None, *, has_tiles_to_spare: bool
) -> Puzzle:
    lines = lines_of(source)
    if not any(line.text.strip() for line in lines):
        raise puzzle_error("no-puzzle", "the puzzle is empty")
    lines, twist_in_text, twist_line = take_setting(TWIST, lines)
    lines, grid_in_text, grid_line = take_setting(GRID, lines)
    if grid_line:
        with grid_line.blamed():
            grid = same_grid(grid_in_text, grid)
    twist_name = twist_in_text or PLAIN
    # With either twist, the tiles' area may be larger than the outline's.
    leaves_tiles = twist_named(twist or twist_name).leaves_tiles or TWISTS[twist_name].leaves_tiles
    puzzle = _read_puzzle(lines, grid, leaves_tiles or has_tiles_to_spare)
    if twist_line:
        with twist_line.blamed():
            puzzle = puzzle.with_twist(twist_name)
    return puzzle.with_twist(twist) if twist else puzzle


def _take_layers(lines: list[Line], grid: Grid) -> tuple[list[Line], int, Line | None]:
    """Return the lines with the layers line left blank, the number of layers, and that line.

    Without such a line, the number is the grid's own. Raises PuzzleError if a flat grid has one.
    """
    if not grid.is_flat:
        lines, value, line = take_setting(LAYERS, with_usual_layers_label(lines))
        return lines, layers_from(value) if value else grid.layers, line
    _, _, line = take_setting(FLAT_LAYERS, lines)
    if line:
        cause = f"{grid.name} are flat: layers take the line 'grid: {BLOCKS.name}'"
        raise line.error("flat-layers", cause)
    return lines, grid.layers, None


def _read_puzzle(lines: list[Line], grid_name: str | None, leaves_tiles: bool) -> Puzzle:
    """Return the puzzle that the lines draw or give as a code, or raise PuzzleError."""
    grid = grid_named(grid_name) if grid_name else SQUARES
    rows, layers, layers_line = _take_layers(with_lists_as_rows(lines), grid)
    if grid is BLOCKS:
        drawn = _read_blocks(rows, layers, leaves_tiles)
    elif grid is SQUARES:
        drawn = _read_squares(rows, leaves_tiles)
    else:
        drawn = _read_staggered(rows, grid, leaves_tiles)
    if drawn:
        return drawn
    coded = coded_puzzle(lines, grid_name)
    if not coded:
        example = "L5 I3 P5" if grid is SQUARES else " ".join(list(grid.tiles)[:3])
        raise puzzle_error("no-puzzle", f"there is no tiles line, such as 'tiles: {example}'")
    if layers_line and (height := layers_in(coded.outline)) != layers:
        raise layers_line.error("two-puzzles", f"the code's layers are {height}, and not {layers}")
    return coded


def _read_staggered(lines: list[Line], grid: Grid, leaves_tiles: bool) -> Puzzle | None:
    """Return the puzzle that is drawn on hexagons or triangles, or None without a tiles line."""
    if not (tiles_line := find_tiles_line(lines, grid)):
        return None
    (tiles,) = tiles_line.meanings
    tiles_line.refuse_if_it_goes_on()
    area = None if leaves_tiles else area_of(tiles)
    return Puzzle(staggered_outline(lines, tiles_line.lines, grid, area), tiles)


def _read_blocks(lines: list[Line], layers: int, leaves_tiles: bool) -> Puzzle | None:
    """Return the puzzle of blocks whose outline is drawn from above, or None without a tiles line.

    People also try to draw each layer, so an error that this would cause says not to.
    """
    try:
        return _guess_squares(lines, BLOCKS, layers, leaves_tiles)
    except PuzzleError as error:
        if error.fault in ("split-outline", "unclear-columns", "odd-mark"):
            error.args = (f"{error}. For blocks, draw the outline only once, seen from above",)
        raise


def _read_squares(lines: list[Line], leaves_tiles: bool) -> Puzzle | None:
    """Return the puzzle that is drawn on squares, or None without a tiles line.

    Any two marks may draw squares. So only if that reading fails, or plainly has no solution, does
    the error suggest a missing `grid:` line.
    """
    grid_error = missing_grid_line_error(lines)
    try:
        puzzle = _guess_squares(lines, SQUARES, SQUARES.layers, leaves_tiles)
    except PuzzleError as error:
        raise grid_error or error from None
    if grid_error and puzzle and obstacle(puzzle):
        raise grid_error
    return puzzle


def _guess_squares(lines: list[Line], grid: Grid, layers: int, leaves_tiles: bool) -> Puzzle | None:
    """Work out which marks are squares, and return the puzzle, or None without a tiles line.

    An outline of blocks is drawn in squares too, and is filled `layers` high.
    """
    if not (tiles_line := find_tiles_line(lines, grid)):
        return None
    paragraphs = paragraphs_in(lines, tiles_line.lines)
    if leaves_tiles:
        contents = Contents(tiles_line.meanings[0], layers)
        puzzle = contents.puzzle_on(outline_by_usual_marks(paragraphs, contents))
        tiles_line.refuse_if_it_goes_on()
    else:
        puzzle = _likeliest(tiles_line, paragraphs, layers)
        tiles_line.refuse_if_misread(puzzle)
    return puzzle


def _likeliest(tiles_line: TilesLine, paragraphs: list[Paragraph], layers: int) -> Puzzle:
    """Return the puzzle for the first meaning of the tiles line that has the outline's area.

    If none matches, raise the first error that a meaning gave, or else use the usual meaning.
    """
    misfits, errors = [], []
    for tiles in tiles_line.meanings:
        contents = Contents(tiles, layers)
        try:
            puzzle = contents.puzzle_on(outline_in(paragraphs, contents))
        except PuzzleError as error:
            errors.append(error)
            continue
        if len(puzzle.outline) == area_of(tiles):
            return puzzle
        misfits.append(puzzle)
    if errors:
        raise errors[0]
    return misfits[0]
