"""Puzzle text, as people type and save it. docs/reference/puzzles.md says what is read."""

from ..tiling.grids import SQUARES, Grid, grid_named
from ..tiling.limits import PuzzleError, puzzle_error
from ..tiling.notation import same_grid
from ..tiling.obstacles import obstacle
from ..tiling.puzzle import Puzzle
from ..tiling.twists import PLAIN, TWISTS, twist_named
from .codes import coded_puzzle
from .drawings import Block, blocks_in
from .lines import Line, lines_of
from .lists import unlisted
from .outline import customary_outline, outline_in
from .setting_lines import GRID, TWIST, without
from .staggered import staggered_outline, unnamed_grid
from .tiles_line import TilesLine, area_of, find_tiles_line


def read(source: str | bytes, twist: str | None = None, grid: str | None = None) -> Puzzle:
    """A `twist` or a `grid` is for a text that names none, or the same."""
    lines = lines_of(source)
    if not any(line.text.strip() for line in lines):
        raise puzzle_error("no-puzzle", "the puzzle is empty")
    lines, own_twist, twist_line = without(TWIST, lines)
    lines, own_grid, grid_line = without(GRID, lines)
    if grid_line:
        with grid_line.blamed():
            grid = same_grid(own_grid, grid)
    named = own_twist or PLAIN
    leaves_tiles = twist_named(twist or named).leaves_tiles or TWISTS[named].leaves_tiles
    puzzle = _untwisted(lines, grid, leaves_tiles)
    if twist_line:
        with twist_line.blamed():
            puzzle = puzzle.with_twist(named)
    return puzzle.with_twist(twist) if twist else puzzle


def _untwisted(lines: list[Line], named: str | None, leaves_tiles: bool) -> Puzzle:
    plain, grid = unlisted(lines), grid_named(named) if named else SQUARES
    drawn = (
        _of_squares(plain, leaves_tiles)
        if grid is SQUARES
        else _staggered(plain, grid, leaves_tiles)
    )
    if puzzle := drawn or coded_puzzle(lines, named):
        return puzzle
    example = "L5 I3 P5" if grid is SQUARES else " ".join(list(grid.tiles)[:3])
    raise puzzle_error("no-puzzle", f"there is no tiles line, such as 'tiles: {example}'")


def _staggered(lines: list[Line], grid: Grid, leaves_tiles: bool) -> Puzzle | None:
    if not (tiles_line := find_tiles_line(lines, grid)):
        return None
    (tiles,) = tiles_line.meanings
    tiles_line.refuse_if_it_goes_on()
    area = None if leaves_tiles else area_of(tiles)
    return Puzzle(staggered_outline(lines, tiles_line.lines, grid, area), tiles)


def _of_squares(lines: list[Line], leaves_tiles: bool) -> Puzzle | None:
    """Any two marks may draw squares, so another grid's are refused only where that fails."""
    unnamed = unnamed_grid(lines)
    try:
        puzzle = _guessed(lines, leaves_tiles)
    except PuzzleError as error:
        raise unnamed or error from None
    if unnamed and puzzle and obstacle(puzzle):
        raise unnamed
    return puzzle


def _guessed(lines: list[Line], leaves_tiles: bool) -> Puzzle | None:
    if not (tiles_line := find_tiles_line(lines)):
        return None
    blocks = blocks_in(lines, without=tiles_line.lines)
    if leaves_tiles:
        tiles = tiles_line.meanings[0]
        puzzle = Puzzle(customary_outline(blocks, tiles), tiles)
        tiles_line.refuse_if_it_goes_on()
    else:
        puzzle = _likeliest(tiles_line, blocks)
        tiles_line.refuse_if_misread(puzzle)
    return puzzle


def _likeliest(tiles_line: TilesLine, blocks: list[Block]) -> Puzzle:
    """The first meaning of the tiles line for which the areas agree, or else its usual one."""
    misfits, errors = [], []
    for tiles in tiles_line.meanings:
        try:
            puzzle = Puzzle(outline_in(blocks, tiles), tiles)
        except PuzzleError as error:
            errors.append(error)
            continue
        if len(puzzle.outline) == area_of(tiles):
            return puzzle
        misfits.append(puzzle)
    if errors:
        raise errors[0]
    return misfits[0]
