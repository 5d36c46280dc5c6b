"""Puzzle text, as people type and save it. docs/reference/puzzles.md says what is read."""

from ..tiling.limits import PuzzleError, puzzle_error
from ..tiling.puzzle import Puzzle
from ..tiling.twists import TWISTS, twist_named
from .codes import coded_puzzle
from .drawings import Block, blocks_in
from .lines import Line, lines_of
from .lists import unlisted
from .outline import customary_outline, outline_in
from .tiles_line import TilesLine, area_of, find_tiles_line
from .twist_line import without_twist


def read(source: str | bytes, twist: str | None = None) -> Puzzle:
    """A `twist` is for a text that names none, or the same."""
    lines = lines_of(source)
    if not any(line.text.strip() for line in lines):
        raise puzzle_error("no-puzzle", "the puzzle is empty")
    lines, named, twist_line = without_twist(lines)
    puzzle = _untwisted(
        lines, twist_named(twist or named).leaves_tiles or TWISTS[named].leaves_tiles
    )
    if twist_line:
        with twist_line.blamed():
            puzzle = puzzle.with_twist(named)
    return puzzle.with_twist(twist) if twist else puzzle


def _untwisted(lines: list[Line], leaves_tiles: bool) -> Puzzle:
    plain = unlisted(lines)
    if tiles_line := find_tiles_line(plain):
        blocks = blocks_in(plain, without=tiles_line.lines)
        if leaves_tiles:
            tiles = tiles_line.meanings[0]
            puzzle = Puzzle(customary_outline(blocks, tiles), tiles)
            tiles_line.refuse_if_it_goes_on()
        else:
            puzzle = _likeliest(tiles_line, blocks)
            tiles_line.refuse_if_misread(puzzle)
        return puzzle
    if coded := coded_puzzle(lines):
        return coded
    raise puzzle_error("no-puzzle", "there is no tiles line, such as 'tiles: L5 I3 P5'")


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
