"""Works out in which column each mark of a drawing stands, whatever its spacing or delimiters."""

import re
from itertools import pairwise
from math import gcd
from unicodedata import east_asian_width

from ..tiling.limits import MAX_CELLS, refuse_past
from ..tiling.shapes import Shape, lengths_of
from ..tiling.tiles import Tile
from ..tiling.validation import shape_from
from .drawings import Drawing
from .lines import Line
from .marks import CROSSES
from .rows import DELIMITERS, marks_in


def shape_of(drawing: Drawing, tiles: tuple[Tile, ...]) -> Shape:
    """Return the outline that a drawing shows, or raise PuzzleError if its layout is unclear."""
    with drawing.rows[0].blamed():
        refuse_past(MAX_CELLS, drawing.area, "cells in the outline")
    rows = unindented(drawing.rows)
    rows = as_table(rows) or _one_character_per_column(unpadded(rows), drawing.cells)
    _refuse_blank_lines(rows, drawing, tiles)
    picture = "/".join(
        "".join("#" if mark in drawing.cells else "." for mark in row.text)
        for row in rows
        if row.text
    )
    with drawing.rows[0].blamed():
        return shape_from(picture, "the outline")


def unindented(rows: list[Line]) -> list[Line]:
    """Return the rows without the leading tabs that all of them share."""
    tabs = min(len(text) - len(text.lstrip("\t")) for _, text in rows if text.strip())
    return [row.saying(row.text[tabs:]) for row in rows]


def as_table(rows: list[Line]) -> list[Line] | None:
    """Read rows such as `#,,#` as a table, and return them with one character for each field.

    An empty field becomes '.'. Return None unless one delimiter separates all the marks.
    """
    for delimiter in DELIMITERS:
        if not any(delimiter in row.text.rstrip() for row in rows):
            continue
        table = [[field.strip() for field in row.text.split(delimiter)] for row in rows]
        if any(len(field) > 1 for fields in table for field in fields):
            continue
        widest = max(map(len, table))
        joined = []
        for row, fields in zip(rows, table, strict=True):
            is_row = any(fields) or len(fields) == widest or delimiter in row.text.strip()
            text = "".join(field or "." for field in fields) if is_row else ""
            joined.append(row.saying(text))
        return joined
    return None


def unpadded(rows: list[Line]) -> list[Line]:
    """Return the rows without delimiters at their ends, as when they fill one column of a table.

    Leading delimiters become spaces. Raises PuzzleError if a tab or a delimiter remains inside a
    row.
    """
    rows = [row.saying(row.text.rstrip().rstrip(DELIMITERS + " ")) for row in rows]
    stripped = []
    for row in rows:
        drawn = row.text.lstrip(",;| ")
        if "\t" in drawn:
            cause = "a tab leaves the columns unclear: use '.' where there is no cell"
            raise row.error("unclear-columns", cause)
        if any(delimiter in drawn for delimiter in DELIMITERS):
            cause = "the columns are unclear: part all rows alike, with one mark to a field"
            crowded = (other for other in rows if re.search(r"[^\s,;|] ?[^\s,;|]", other.text))
            raise next(crowded, row).error("unclear-columns", cause)
        stripped.append(row.saying(drawn.rjust(len(row.text))))
    return stripped


def _one_character_per_column(rows: list[Line], cells: frozenset[str]) -> list[Line]:
    """Return the rows with one character for each column, without any spaces between cells.

    `cells` are the marks that stand for a cell. Raises PuzzleError if the width of a gap is
    unclear.
    """
    texts = [row.text for row in rows]
    gaps = marks_in("".join(texts)).keys() - cells - CROSSES  # a cross only blocks a cell
    are_equally_long = len({len(text.lstrip()) for text in texts if text}) == 1
    if gaps and are_equally_long:
        texts = [text.lstrip() for text in texts]  # so indentation means nothing
    columns = {index for text in texts for index, mark in enumerate(text) if mark != " "}
    first = min(columns)
    step = gcd(*(column - first for column in columns)) or 1  # above 1 with spaces between cells
    rows = [row.saying(text[first::step]) for row, text in zip(rows, texts, strict=True)]
    for row in rows:
        if gaps and " " in row.text:
            mark = min(gaps)
            name = "dots" if mark == "." else repr(mark)
            raise row.error(
                "unclear-columns", f"both spaces and {name} mark the gaps: use only {mark!r}"
            )
        if not are_equally_long and re.search("[–—]", row.text.rstrip("–—")):
            raise row.error("unclear-columns", "a long dash may stand for several gaps: use '.'")
    if any(east_asian_width(mark) in "WF" for mark in cells):
        _refuse_half_widths(rows)
    return rows


def _refuse_half_widths(rows: list[Line]) -> None:
    """Raise PuzzleError if all spaces in a drawing of wide marks come in pairs.

    An emoji is about two spaces wide, so two spaces may be one gap or two.
    """
    spaced = [row for row in rows if " " in row.text]
    if spaced and not any(" " in row.text.replace("  ", "") for row in spaced):
        cause = "spaces have no certain width beside these marks: use a second mark for the gaps"
        raise spaced[0].error("unclear-columns", cause)


def _refuse_blank_lines(rows: list[Line], drawing: Drawing, tiles: tuple[Tile, ...]) -> None:
    """Raise PuzzleError for a blank line between two rows, since it may split the outline.

    Evenly spaced rows pass, unless all tiles are one cell thin and could fill separate strips.
    """
    written = [index for index, row in enumerate(rows) if row.text]
    steps = {below - above for above, below in pairwise(written)}
    if len(steps) == 1:
        could_be_strips = all(min(lengths_of(tile.shape)) == 1 for tile in tiles)
        around = (drawing.paragraph.rows[0], drawing.paragraph.rows[-1])
        is_spaced_throughout = len(written) > 2 and not all(row.text.strip() for row in around)
        if not could_be_strips or is_spaced_throughout:
            return
    for above, below in pairwise(written):
        touching = (drawing.cells & set(rows[index].text) for index in (above, below))
        if below > above + 1 and all(touching):
            cause = "a blank line in the outline: remove it, or draw a row of '.' between two parts"
            raise rows[above + 1].error("split-outline", cause)
