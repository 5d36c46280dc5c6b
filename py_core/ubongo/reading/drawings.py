"""Finds everything in a text that could be the outline."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .lines import Line
from .marks import CROSSES, FILLED, PLAIN, PLAIN_CELLS, are_two_kinds
from .rows import is_rule, is_text, marks_in, tidied
from .tables import is_header, unframed


class Paragraph(NamedTuple):
    """A run of lines that may hold a drawing, and the lines of words just above and below it."""

    rows: list[Line]  # some may be blank
    above: Line | None
    below: Line | None


class Drawing(NamedTuple):
    """One way to read a paragraph as an outline: which marks are cells, and which rows count."""

    paragraph: Paragraph
    rows: list[Line]
    cells: frozenset[str]  # the marks that stand for a cell
    marks: Counter[str]  # how often each mark occurs in `rows`

    @property
    def area(self) -> int:
        return sum(self.marks[mark] for mark in self.cells)

    @property
    def is_plain(self) -> bool:
        """Return whether it uses the game's marks: '#' or 'x' for cells, and '.' for gaps."""
        return self.cells <= PLAIN_CELLS and self.marks.keys() <= PLAIN

    @property
    def likeness(self) -> int:
        """Return how much it looks like an outline, not a title or an underline, from 0 to 2."""
        if self.is_plain:
            return 1 if len(self.rows) == 1 and is_rule(self.rows[0].text) else 2
        is_orderly = self.cells <= FILLED or are_two_kinds(self.marks.keys())
        return 2 if len(self.rows) > 1 and is_orderly else 0


def paragraphs_in(lines: list[Line], tiles_lines: list[Line]) -> list[Paragraph]:
    """Split the lines into paragraphs, at lines of words and at `tiles_lines`.

    Comments, quotation marks and a table's borders are removed first. Paragraphs without any mark
    are left out.
    """
    paragraphs = []
    rows: list[Line] = []
    above = None
    skipped = set(tiles_lines)
    tidy = [line if line in skipped else line.saying(tidied(line.text)) for line in lines]
    for line in unframed(tidy):
        if line in skipped:
            paragraphs.append(Paragraph(rows, above, None))
            rows, above = [], None
        elif line.text and (is_text(line.text) or is_header(line.text)):
            paragraphs.append(Paragraph(rows, above, line))
            rows, above = [], line
        else:
            rows.append(line)
    paragraphs.append(Paragraph(rows, above, None))
    return [paragraph for paragraph in paragraphs if _count_marks(paragraph.rows)]


def drawings_in(paragraph: Paragraph, area: int) -> Iterator[Drawing]:
    """Yield a drawing for each likely choice of the marks that stand for cells.

    `area` is the tiles' area, which helps to tell a title's underline from a row.
    """
    rows = _without_underline(paragraph, area)
    marks = _count_marks(rows)
    commonest_marks = [{mark} for mark, _ in marks.most_common(4)]
    each_filled_mark = [{mark} for mark in sorted(marks.keys() & FILLED)]
    choices = [
        marks.keys() & PLAIN_CELLS,
        marks.keys() & CROSSES,
        *each_filled_mark,
        *commonest_marks,
    ]
    is_rectangle = len({len(row.text.strip()) for row in rows} - {0}) == 1
    for cells in dict.fromkeys(frozenset(choice) for choice in choices if choice):
        span = _rows_with_cells(rows, cells)
        is_only_rules = all(is_rule(row.text) for row in span if not cells.isdisjoint(row.text))
        is_solid = is_rectangle or len(marks) == 1 or (cells <= FILLED and len(span) > 1)
        if not is_only_rules or is_solid or cells <= PLAIN_CELLS:
            yield Drawing(paragraph, span, cells, _count_marks(span))


def _count_marks(rows: list[Line]) -> Counter[str]:
    """Return how often each mark occurs in these rows."""
    return marks_in("".join(row.text for row in rows))


def _rows_with_cells(rows: list[Line], cells: frozenset[str]) -> list[Line]:
    """Return the rows from the first with a cell to the last, and any rows of dots round them."""
    holding = [index for index, row in enumerate(rows) if not cells.isdisjoint(row.text)]
    first, last = holding[0], holding[-1]
    while first > 0 and not rows[first - 1].text.strip(". \t"):
        first -= 1
    while last + 1 < len(rows) and not rows[last + 1].text.strip(". \t"):
        last += 1
    written = [index for index in range(first, last + 1) if rows[index].text.strip()]
    return rows[written[0] : written[-1] + 1]


def _without_underline(paragraph: Paragraph, area: int) -> list[Line]:
    """Return a paragraph's rows, without the first if that only underlines the title above.

    An underline may use the cells' own mark. It is dropped only if the other rows then have the
    tiles' area.
    """
    rule, *rest = paragraph.rows
    if not (paragraph.above and rest and is_rule(rule.text)):
        return paragraph.rows
    underline = rule.text.strip()
    stands_out = all(len(row.text.strip()) < len(underline) for row in rest)
    if len(underline) == len(paragraph.above.text.strip()) and stands_out:
        marks = _count_marks(rest)
        if area in marks.values() and marks[underline[0]] + len(underline) != area:
            return rest
    return paragraph.rows
