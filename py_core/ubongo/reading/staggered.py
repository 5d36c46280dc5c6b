"""The outline on a grid other than squares. Its marks are fixed, so each stays in its column."""

import re
from itertools import groupby, pairwise, product

from ..tiling.grids import GRIDS, SQUARES, Grid
from ..tiling.grids.grid import NO_CELL
from ..tiling.limits import PuzzleError, puzzle_error, quoted
from ..tiling.shapes import Shape
from ..tiling.validation import shape_from
from .grid import as_table, unindented, unpadded
from .lines import Line
from .marks import AS_DRAWN
from .mixed_marks import refuse_mixed_marks
from .rows import fields_in, marks_in, tidied

_EVERY_MARK = frozenset("".join(grid.marks for grid in GRIDS.values()))
_TITLE = re.compile(r"[a-z]{2}|##")
_HEADING = re.compile(r"^\s*+#++ ?(?=[^\W\d]{2})")


def staggered_outline(
    lines: list[Line], tiles_lines: list[Line], grid: Grid, area: int | None
) -> Shape:
    """Return the outline. `area` is the tiles', or None if some of them may be left over.

    An outline that has this area is whole, so no row can be hidden in the words round it.
    """
    bare = [line.saying(tidied(line.text.partition(" //")[0])) for line in lines]
    skipped = set(tiles_lines)
    listed = {at for at, line in enumerate(lines) if line in skipped}
    runs = groupby(
        enumerate(bare), lambda each: each[0] not in listed and _is_row(each[1].text, grid)
    )
    blocks = [_trimmed([line for _, line in run]) for is_rows, run in runs if is_rows]
    blocks = [block for block in blocks if block]
    rows, *others = [block for block in blocks if not _is_banner(block)] or blocks[-1:] or [[]]
    is_whole = not others and sum(_cells(row.text) for row in rows) == area
    used = {*rows, *(bare[at] for at in listed)}
    for line in bare:
        if line in used:
            continue
        if _is_mixed_row(line.text, grid) or (not is_whole and _could_be_row(line.text)):
            raise _lost(line, grid)
    if not rows:
        raise puzzle_error("no-cells", f"there is no outline: draw its rows, and {_advice(grid)}")
    refuse_mixed_marks(rows, _advice(grid), is_area_right=is_whole)
    return _shape(rows, grid)


def unnamed_grid(lines: list[Line]) -> PuzzleError | None:
    """What to say of a text with no row of squares, but one in the marks of another grid."""
    drawn = [(line, _marks(line.text) - {NO_CELL}) for line in lines]
    if any(marks == set(SQUARES.marks) for _, marks in drawn):
        return None
    for (line, marks), grid in product(drawn, GRIDS.values()):
        if marks == set(grid.marks):
            cause = f"this row is drawn in {grid.name}: that takes the line 'grid: {grid.name}'"
            return line.error("odd-mark", cause, min(marks))
    return None


def _shape(rows: list[Line], grid: Grid) -> Shape:
    rows = unindented(rows)
    rows = _without_blanks(as_table(rows) or unpadded(rows))
    try:
        return shape_from(
            "/".join(row.text.translate(AS_DRAWN) for row in rows), "the outline", grid
        )
    except PuzzleError as error:
        at = int(str(error.details[0])) - 1 if error.fault == "off-grid" else 0
        raise rows[at].error(error.fault, str(error), *error.details) from None


def _without_blanks(rows: list[Line]) -> list[Line]:
    """Rows may be double-spaced. Were the blanks rows, the others would be off the grid."""
    written = [at for at, row in enumerate(rows) if row.text]
    if len({below - above for above, below in pairwise(written)}) > 1:
        cause = "a blank line in the outline: remove it, or draw a row of '.' between two parts"
        raise next(row for row in rows if not row.text).error("split-outline", cause)
    return [rows[at] for at in written]


def _marks(text: str) -> set[str]:
    return set(marks_in(text.translate(AS_DRAWN)))


def _cells(text: str) -> int:
    return sum(mark in _EVERY_MARK and mark != NO_CELL for mark in text.translate(AS_DRAWN))


def _is_row(text: str, grid: Grid) -> bool:
    return _marks(text) <= {*grid.marks, NO_CELL}


def _is_mixed_row(text: str, grid: Grid) -> bool:
    """Return whether a line is a row with a foreign mark, rather than a title or a comment."""
    marks = marks_in(text.translate(AS_DRAWN).replace(NO_CELL, ""))
    own = sum(marks[mark] for mark in set(grid.marks))
    if not 0 < own < marks.total() or _TITLE.search(text):
        return False
    is_all_drawn = marks.keys() <= _EVERY_MARK and not text.lstrip().startswith("#")
    return is_all_drawn or 2 * own > marks.total()


def _trimmed(rows: list[Line]) -> list[Line]:
    holding = [at for at, row in enumerate(rows) if _cells(row.text)]
    return rows[holding[0] : holding[-1] + 1] if holding else []


def _is_banner(rows: list[Line]) -> bool:
    """Such as the empty line of a comment."""
    return len(rows) == 1 and not rows[0].text.strip().strip("#")


def _could_be_row(text: str) -> bool:
    """A row that is mistyped, has words beside it or stands apart."""
    words = fields_in(_HEADING.sub("", text).translate(AS_DRAWN))
    drawn = [word for word in words if _marks(word) <= _EVERY_MARK and word != "A"]
    whole = "".join(words)
    is_mostly_marks = 2 * sum(mark in _EVERY_MARK for mark in whole) >= len(whole)
    return bool(_cells(whole) and is_mostly_marks) or _cells("".join(drawn)) > 1


def _lost(line: Line, grid: Grid) -> PuzzleError:
    for mark in marks_in(line.text):
        if not _is_row(mark, grid):
            cause = f"unexpected {quoted(mark)} in an outline of {grid.name}: {_advice(grid)}"
            return line.error("odd-mark", cause, mark)
    cause = "this row stands apart: the tiles line and other text come before the outline or last"
    return line.error("split-outline", cause)


def _advice(grid: Grid) -> str:
    marks = " or ".join(map(repr, grid.marks.replace(NO_CELL, "")))
    return f"use {marks} for a cell and '.' for none"
