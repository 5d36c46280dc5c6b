"""Reads an outline of hexagons or triangles. Their marks are fixed, and each keeps its column."""

import re
from itertools import pairwise, product

from ..tiling.grids import FLAT_GRIDS, SQUARES, Grid
from ..tiling.grids.grid import NO_CELL
from ..tiling.limits import PuzzleError, puzzle_error, quoted
from ..tiling.shapes import Shape
from ..tiling.validation import shape_from
from .columns import as_table, unindented, unpadded
from .lines import Line
from .marks import AS_DRAWN
from .mixed_marks import refuse_mixed_marks
from .rows import fields_in, marks_in, tidied

_EVERY_MARK = frozenset("".join(grid.marks for grid in FLAT_GRIDS.values()))
_TITLE = re.compile(r"[a-z]{2}|##")
_HEADING = re.compile(r"^\s*+#++ ?(?=[^\W\d]{2})")


def staggered_outline(
    lines: list[Line], tiles_lines: list[Line], grid: Grid, area: int | None
) -> Shape:
    """Return the outline in the lines, or raise PuzzleError if a row of it may have been lost.

    `area` is the tiles' area, or None if tiles may be left over. An outline that has this area is
    complete, so no row can be hidden in the words round it.
    """
    tidy = [line.saying(tidied(line.text.partition(" //")[0])) for line in lines]
    skipped = set(tiles_lines)
    tiles_indexes = {index for index, line in enumerate(lines) if line in skipped}
    drawings = _runs_of_rows(tidy, tiles_indexes, grid)
    candidates = [run for run in drawings if not _is_banner(run)] or drawings[-1:]
    rows = candidates[0] if candidates else []
    is_complete = len(candidates) <= 1 and sum(_count_cells(row.text) for row in rows) == area
    used = {*rows, *(tidy[index] for index in tiles_indexes)}
    for line in tidy:
        if line in used:
            continue
        if _is_mixed_row(line.text, grid) or (not is_complete and _could_be_row(line.text)):
            raise _lost_row_error(line, grid)
    if not rows:
        raise puzzle_error("no-cells", f"there is no outline: draw its rows, and {_advice(grid)}")
    refuse_mixed_marks(rows, _advice(grid), is_area_right=is_complete)
    return _shape(rows, grid)


def _runs_of_rows(lines: list[Line], skipped: set[int], grid: Grid) -> list[list[Line]]:
    """Return each run of lines that is drawn in the grid's marks and has a cell.

    `skipped` has the indexes of lines that are never rows.
    """
    runs: list[list[Line]] = [[]]
    for index, line in enumerate(lines):
        if index not in skipped and _is_row(line.text, grid):
            runs[-1].append(line)
        else:
            runs.append([])
    return [rows for rows in map(_trimmed, runs) if rows]


def missing_grid_line_error(lines: list[Line]) -> PuzzleError | None:
    """Return an error that asks for a `grid:` line if the text seems to lack one, or else None.

    It does if no row is drawn in squares, and some row is drawn in the marks of another grid.
    """
    drawn = [(line, _marks(line.text) - {NO_CELL}) for line in lines]
    if any(marks == set(SQUARES.marks) for _, marks in drawn):
        return None
    for (line, marks), grid in product(drawn, FLAT_GRIDS.values()):
        if marks == set(grid.marks):
            cause = f"this row is drawn in {grid.name}: that takes the line 'grid: {grid.name}'"
            return line.error("odd-mark", cause, min(marks))
    return None


def _shape(rows: list[Line], grid: Grid) -> Shape:
    """Return the shape that the rows draw, or raise a PuzzleError that names the row at fault."""
    rows = unindented(rows)
    rows = _without_blanks(as_table(rows) or unpadded(rows))
    try:
        return shape_from(
            "/".join(row.text.translate(AS_DRAWN) for row in rows), "the outline", grid
        )
    except PuzzleError as error:
        index = int(str(error.details[0])) - 1 if error.fault == "off-grid" else 0
        raise rows[index].error(error.fault, str(error), *error.details) from None


def _without_blanks(rows: list[Line]) -> list[Line]:
    """Return the rows without the blank lines of double spacing.

    Raises PuzzleError if the spacing is uneven. Even blanks cannot be empty rows, as the other rows
    would then be off the grid.
    """
    written = [index for index, row in enumerate(rows) if row.text]
    if len({below - above for above, below in pairwise(written)}) > 1:
        cause = "a blank line in the outline: remove it, or draw a row of '.' between two parts"
        raise next(row for row in rows if not row.text).error("split-outline", cause)
    return [rows[index] for index in written]


def _marks(text: str) -> set[str]:
    """Return the marks in a line, with look-alikes such as 'x' replaced by the game's own."""
    return set(marks_in(text.translate(AS_DRAWN)))


def _count_cells(text: str) -> int:
    """Return how many marks in a line stand for a cell, on any grid."""
    return sum(mark in _EVERY_MARK and mark != NO_CELL for mark in text.translate(AS_DRAWN))


def _is_row(text: str, grid: Grid) -> bool:
    """Return whether a line has only this grid's marks. A blank line does."""
    return _marks(text) <= {*grid.marks, NO_CELL}


def _is_mixed_row(text: str, grid: Grid) -> bool:
    """Return whether a line is a row with a foreign mark, rather than a title or a comment."""
    marks = marks_in(text.translate(AS_DRAWN).replace(NO_CELL, ""))
    grid_marks = sum(marks[mark] for mark in set(grid.marks))
    if not 0 < grid_marks < marks.total() or _TITLE.search(text):
        return False
    is_all_drawn = marks.keys() <= _EVERY_MARK and not text.lstrip().startswith("#")
    return is_all_drawn or 2 * grid_marks > marks.total()


def _trimmed(rows: list[Line]) -> list[Line]:
    """Return the rows from the first that has a cell to the last."""
    holding = [index for index, row in enumerate(rows) if _count_cells(row.text)]
    return rows[holding[0] : holding[-1] + 1] if holding else []


def _is_banner(rows: list[Line]) -> bool:
    """Return whether the rows are a single run of '#', such as the empty line of a comment."""
    return len(rows) == 1 and not rows[0].text.strip().strip("#")


def _could_be_row(text: str) -> bool:
    """Return whether a line may be a row that is mistyped, has words beside it or stands apart."""
    words = fields_in(_HEADING.sub("", text).translate(AS_DRAWN))
    drawn = [word for word in words if _marks(word) <= _EVERY_MARK and word != "A"]
    whole = "".join(words)
    is_mostly_marks = 2 * sum(mark in _EVERY_MARK for mark in whole) >= len(whole)
    return bool(_count_cells(whole) and is_mostly_marks) or _count_cells("".join(drawn)) > 1


def _lost_row_error(line: Line, grid: Grid) -> PuzzleError:
    """Return the error for a line that looks like a row, but is not part of the outline."""
    for mark in marks_in(line.text):
        if not _is_row(mark, grid):
            cause = f"unexpected {quoted(mark)} in an outline of {grid.name}: {_advice(grid)}"
            return line.error("odd-mark", cause, mark)
    cause = "this row stands apart: the tiles line and other text come before the outline or last"
    return line.error("split-outline", cause)


def _advice(grid: Grid) -> str:
    """Return the end of an error message, which says how to draw on this grid."""
    marks = " or ".join(map(repr, grid.marks.replace(NO_CELL, "")))
    return f"use {marks} for a cell and '.' for none"
