"""Checks that the text round the chosen outline is not a lost part of that outline."""

from collections.abc import Iterator

from ..tiling.limits import quoted
from .drawings import Drawing, Paragraph
from .lines import Line
from .marks import DECORATION, GAPS, RINGS
from .rows import fields_in, is_rule, marks_in


def refuse_second_drawing(drawing: Drawing, paragraphs: list[Paragraph], area: int) -> None:
    """Raise PuzzleError if another paragraph looks like more of the outline.

    `area` is the number of cells that the outline should have.
    """
    for paragraph in paragraphs:
        if paragraph is not drawing.paragraph and _continues(drawing, paragraph, area):
            later = max(paragraph, drawing.paragraph, key=lambda each: each.rows[0].number)
            row = next(row for row in later.rows if marks_in(row.text))
            if later.above and not drawing.cells.isdisjoint(later.above.text):
                row = later.above  # a mistyped row
            cause = "the tiles line must come before the outline or last, and so must other text"
            raise row.error("split-outline", cause)


def _continues(drawing: Drawing, paragraph: Paragraph, area: int) -> bool:
    """Return whether another paragraph looks like more rows of this drawing.

    If the drawing has the right area already, a lone page number or ruled line does not count.
    """
    rows = [row.text for row in paragraph.rows if not drawing.cells.isdisjoint(row.text)]
    if drawing.area != area:
        return bool(rows)
    rows = [row for row in rows if marks_in(row).keys() <= drawing.marks.keys() | GAPS]
    if len(rows) != 1:
        return bool(rows)
    is_number = "1" in drawing.cells and len(rows[0].strip(" .,;\t")) <= 2
    width = max(len(row.text.strip()) for row in drawing.rows)
    is_banner = is_rule(rows[0]) and (len(rows[0].strip()) > width or drawing.area == width)
    return not is_number and not is_banner


def refuse_lost_rows(drawing: Drawing, missing: int) -> None:
    """Raise PuzzleError if a line that was taken for a title or a note may hold missing cells.

    `missing` is how many cells the drawing has too few.
    """
    if missing <= 0:
        return
    for line, mark in (*_rows_of_other_marks(drawing, missing), *_rows_in_words(drawing, missing)):
        cause = f"unexpected {quoted(mark)} in the outline: use '#' for a cell and '.' for none"
        raise line.error("odd-mark", cause, mark)


def _rows_of_other_marks(drawing: Drawing, missing: int) -> Iterator[tuple[Line, str]]:
    """Yield each line of the drawing's paragraph that may be a row in other marks, and one mark.

    A line is suspect if its marks would make up the `missing` cells, or if it is as wide as the
    drawing.
    """
    drawn_rows = set(drawing.rows)
    rows = [
        row for row in drawing.paragraph.rows if row not in drawn_rows and _could_be_row(row.text)
    ]
    marks = marks_in("".join(row.text for row in rows))
    would_fill = missing in (*marks.values(), marks.total())
    width = max(len(row.text.rstrip()) for row in drawing.rows)
    for row in rows:
        row_marks = marks_in(row.text)
        if would_fill or missing in row_marks.values() or len(row.text.rstrip()) == width:
            yield row, next(mark for mark in row_marks if mark not in GAPS)


def _could_be_row(text: str) -> bool:
    """Return whether a line could be a row of cells. Ruled lines, numbers and words cannot."""
    marks = marks_in(text)
    solid = marks.keys() - GAPS
    if solid & DECORATION:
        return False
    if any(mark.isalnum() for mark in solid - RINGS):
        return len(solid - {"0"}) <= 1 and marks.total() > 1 and solid.isdisjoint("23456789")
    return bool(solid)


def _rows_in_words(drawing: Drawing, missing: int) -> Iterator[tuple[Line, str]]:
    """Yield each line of words next to the drawing that may be a row, and its first odd mark.

    Such a line is a mistyped row, or a row with words beside it.
    """
    paragraph, known_marks = drawing.paragraph, drawing.marks.keys()
    for line, row in ((paragraph.above, drawing.rows[0]), (paragraph.below, drawing.rows[-1])):
        if line is None or abs(line.number - row.number) > 1 or drawing.cells.isdisjoint(line.text):
            continue
        marks = marks_in(line.text)
        drawn = "".join(
            word for word in fields_in(line.text) if marks_in(word).keys() <= known_marks
        )
        cells = sum(mark in drawing.cells for mark in drawn)
        is_mostly_marks = 2 * sum(marks[mark] for mark in known_marks) >= marks.total()
        is_heading = line is paragraph.above and not drawn.strip("#")
        if is_heading and drawn:
            is_row = cells == missing > 1
        else:
            is_row = is_mostly_marks or (cells > 0 and len(drawn) > 1)
        if is_row:
            yield line, next((mark for mark in marks if mark not in known_marks), line.text[0])
