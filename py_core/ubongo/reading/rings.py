"""Reads rings as gaps, like the `o` of a puzzle code, where the tiles' area cannot confirm that."""

from ..tiling.grids import SQUARES
from ..tiling.shapes import extent
from .drawings import Paragraph
from .marks import FILLED, RINGS
from .rows import marks_in


def with_dots_for_rings(paragraph: Paragraph, area: int) -> Paragraph:
    """Return the paragraph with dots in place of its rings, if those plainly stand for gaps.

    People draw cells as rings too. So the rings must not have the tiles' `area`, and the one other
    mark must be the commoner, or else reach every side of the drawing in one piece.
    """
    marks = marks_in("".join(row.text for row in paragraph.rows))
    filled, rings = marks.keys() & FILLED, marks.keys() & RINGS
    if not (len(filled) == len(rings) == 1 and len(marks) == 2):
        return paragraph
    (cell,), (ring,) = filled, rings
    if marks[ring] == area:
        return paragraph
    if marks[cell] <= marks[ring] and not _spans_in_one_piece(paragraph, cell, ring):
        return paragraph
    dotted = [row.saying(row.text.replace(ring, ".")) for row in paragraph.rows]
    return paragraph._replace(rows=dotted)


def _spans_in_one_piece(paragraph: Paragraph, cell: str, ring: str) -> bool:
    """Return whether the `cell` marks are connected, and are in every row and every column."""
    rows = [[mark for mark in row.text if mark in (cell, ring)] for row in paragraph.rows]
    rows = [row for row in rows if row]
    shape = frozenset(
        (row, column)
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks)
        if mark == cell
    )
    size = len(rows), max(map(len, rows))
    return SQUARES.is_connected(shape) and extent(SQUARES.normalised(shape)) == size
