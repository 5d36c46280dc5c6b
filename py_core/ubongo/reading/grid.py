"""Lays a drawing out in rows and columns."""

import re
from itertools import pairwise
from math import gcd
from unicodedata import east_asian_width

from ..tiling.limits import MAX_CELLS, refuse_past
from ..tiling.shapes import Shape, extent
from ..tiling.tiles import Tile
from ..tiling.validation import shape_from
from .drawings import Drawing
from .lines import Line
from .marks import CROSSES
from .rows import DELIMITERS, marks_in


def shape_of(drawing: Drawing, tiles: tuple[Tile, ...]) -> Shape:
    with drawing.rows[0].blamed():
        refuse_past(MAX_CELLS, drawing.area, "cells in the outline")
    rows = unindented(drawing.rows)
    rows = as_table(rows) or _closed_up(unpadded(rows), drawing.cells)
    _refuse_parts(rows, drawing, tiles)
    picture = "/".join(
        "".join("#" if mark in drawing.cells else "." for mark in row.text)
        for row in rows
        if row.text
    )
    with drawing.rows[0].blamed():
        return shape_from(picture, "the outline")


def unindented(rows: list[Line]) -> list[Line]:
    tabs = min(len(text) - len(text.lstrip("\t")) for _, text in rows if text.strip())
    return [row.saying(row.text[tabs:]) for row in rows]


def as_table(rows: list[Line]) -> list[Line] | None:
    """The rows with a character for each field, if one delimiter parts all their marks."""
    for delimiter in DELIMITERS:
        if not any(delimiter in row.text.rstrip() for row in rows):
            continue
        table = [[field.strip() for field in row.text.split(delimiter)] for row in rows]
        if all(len(field) <= 1 for fields in table for field in fields):
            widest = max(map(len, table))
            return [
                row.saying(
                    "".join(field or "." for field in fields)
                    if any(fields) or len(fields) == widest or delimiter in row.text.strip()
                    else ""
                )
                for row, fields in zip(rows, table, strict=True)
            ]
    return None


def unpadded(rows: list[Line]) -> list[Line]:
    """Whole rows may stand in one column of a table."""
    rows = [row.saying(row.text.rstrip().rstrip(DELIMITERS + " ")) for row in rows]
    bare = []
    for row in rows:
        drawn = row.text.lstrip(",;| ")
        if "\t" in drawn:
            cause = "a tab leaves the columns unclear: use '.' where there is no cell"
            raise row.error("unclear-columns", cause)
        if any(delimiter in drawn for delimiter in DELIMITERS):
            cause = "the columns are unclear: part all rows alike, with one mark to a field"
            crowded = (other for other in rows if re.search(r"[^\s,;|] ?[^\s,;|]", other.text))
            raise next(crowded, row).error("unclear-columns", cause)
        bare.append(row.saying(drawn.rjust(len(row.text))))
    return bare


def _closed_up(rows: list[Line], cells: frozenset[str]) -> list[Line]:
    """The rows with one character to a column."""
    texts = [row.text for row in rows]
    gaps = marks_in("".join(texts)).keys() - cells - CROSSES  # a cross only blocks a cell
    is_whole = len({len(text.lstrip()) for text in texts if text}) == 1
    if gaps and is_whole:
        texts = [text.lstrip() for text in texts]  # so indentation means nothing
    columns = {at for text in texts for at, mark in enumerate(text) if mark != " "}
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
        if not is_whole and re.search("[–—]", row.text.rstrip("–—")):
            raise row.error("unclear-columns", "a long dash may stand for several gaps: use '.'")
    if any(east_asian_width(mark) in "WF" for mark in cells):
        _refuse_half_widths(rows)
    return rows


def _refuse_half_widths(rows: list[Line]) -> None:
    """An emoji is about two spaces wide, so two spaces may be one gap or two."""
    spaced = [row for row in rows if " " in row.text]
    if spaced and not any(" " in row.text.replace("  ", "") for row in spaced):
        cause = "spaces have no certain width beside these marks: use a second mark for the gaps"
        raise spaced[0].error("unclear-columns", cause)


def _refuse_parts(rows: list[Line], drawing: Drawing, tiles: tuple[Tile, ...]) -> None:
    """A blank line may part two pieces or mean nothing, unless one follows every row."""
    written = [at for at, row in enumerate(rows) if row.text]
    steps = {below - above for above, below in pairwise(written)}
    if len(steps) == 1:
        could_be_strips = all(min(extent(tile.shape)) == 1 for tile in tiles)
        around = (drawing.block.rows[0], drawing.block.rows[-1])
        is_spaced_throughout = len(written) > 2 and not all(row.text.strip() for row in around)
        if not could_be_strips or is_spaced_throughout:
            return
    for above, below in pairwise(written):
        touching = (drawing.cells & set(rows[at].text) for at in (above, below))
        if below > above + 1 and all(touching):
            cause = "a blank line in the outline: remove it, or draw a row of '.' between two parts"
            raise rows[above + 1].error("split-outline", cause)
