"""Puzzle text, as people type and save it. docs/reference/puzzles.md says what is read."""

from ..tiling.limits import PuzzleError, puzzle_error
from ..tiling.puzzle import Puzzle
from .codes import coded_puzzle
from .drawings import Block, blocks_in
from .lines import lines_of
from .lists import unlisted
from .outline import outline_in
from .tiles_line import TilesLine, area_of, find_tiles_line


def read(source: str | bytes) -> Puzzle:
    lines = lines_of(source)
    if not any(line.text.strip() for line in lines):
        raise puzzle_error("no-puzzle", "the puzzle is empty")
    plain = unlisted(lines)
    if tiles_line := find_tiles_line(plain):
        puzzle = _likeliest(tiles_line, blocks_in(plain, without=tiles_line.lines))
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
