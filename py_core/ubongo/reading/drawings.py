"""Finds everything in a text that could be the outline."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .lines import Line
from .marks import CROSSES, FILLED, PLAIN, PLAIN_CELLS, are_two_kinds
from .rows import is_rule, is_text, marks_in, tidied
from .tables import is_header, unframed


class Block(NamedTuple):
    """Lines with no words between them, and the lines of words on either side."""

    rows: list[Line]  # some may be blank
    above: Line | None
    below: Line | None


class Drawing(NamedTuple):
    """One way to see a block: these marks are the cells, and the rows that hold them count."""

    block: Block
    rows: list[Line]
    cells: frozenset[str]
    marks: Counter[str]

    @property
    def area(self) -> int:
        return sum(self.marks[mark] for mark in self.cells)

    @property
    def is_plain(self) -> bool:
        """Whether it is drawn as the game draws, with '#' or 'x' for cells and '.' for gaps."""
        return self.cells <= PLAIN_CELLS and self.marks.keys() <= PLAIN

    @property
    def standing(self) -> int:
        """How much it looks like an outline rather than a title or an underline."""
        if self.is_plain:
            return 1 if len(self.rows) == 1 and is_rule(self.rows[0].text) else 2
        is_orderly = self.cells <= FILLED or are_two_kinds(self.marks.keys())
        return 2 if len(self.rows) > 1 and is_orderly else 0


def blocks_in(lines: list[Line], without: list[Line]) -> list[Block]:
    """The tiles line, in `without`, parts blocks as any words do."""
    blocks = []
    rows: list[Line] = []
    above = None
    skipped = set(without)
    tidy = [line if line in skipped else line.saying(tidied(line.text)) for line in lines]
    for line in unframed(tidy):
        if line in skipped:
            blocks.append(Block(rows, above, None))
            rows, above = [], None
        elif line.text and (is_text(line.text) or is_header(line.text)):
            blocks.append(Block(rows, above, line))
            rows, above = [], line
        else:
            rows.append(line)
    blocks.append(Block(rows, above, None))
    return [block for block in blocks if _marks(block.rows)]


def drawings_in(block: Block, area: int) -> Iterator[Drawing]:
    rows = _without_underline(block, area)
    marks = _marks(rows)
    common = [{mark} for mark, _ in marks.most_common(4)]
    singly = [{mark} for mark in sorted(marks.keys() & FILLED)]
    choices = [marks.keys() & PLAIN_CELLS, marks.keys() & CROSSES, *singly, *common]
    is_rectangle = len({len(row.text.strip()) for row in rows} - {0}) == 1
    for cells in dict.fromkeys(frozenset(choice) for choice in choices if choice):
        span = _span(rows, cells)
        is_ruled = all(is_rule(row.text) for row in span if not cells.isdisjoint(row.text))
        is_solid = is_rectangle or len(marks) == 1 or (cells <= FILLED and len(span) > 1)
        if not is_ruled or is_solid or cells <= PLAIN_CELLS:
            yield Drawing(block, span, cells, _marks(span))


def _marks(rows: list[Line]) -> Counter[str]:
    return marks_in("".join(row.text for row in rows))


def _span(rows: list[Line], cells: frozenset[str]) -> list[Line]:
    """From the first row with a cell to the last, and any margin of dots round them."""
    holding = [at for at, row in enumerate(rows) if not cells.isdisjoint(row.text)]
    first, last = holding[0], holding[-1]
    while first > 0 and not rows[first - 1].text.strip(". \t"):
        first -= 1
    while last + 1 < len(rows) and not rows[last + 1].text.strip(". \t"):
        last += 1
    written = [at for at in range(first, last + 1) if rows[at].text.strip()]
    return rows[written[0] : written[-1] + 1]


def _without_underline(block: Block, area: int) -> list[Line]:
    """A title may be underlined with the cells' own mark, if the area says so."""
    rule, *rest = block.rows
    if not (block.above and rest and is_rule(rule.text)):
        return block.rows
    underline = rule.text.strip()
    stands_out = all(len(row.text.strip()) < len(underline) for row in rest)
    if len(underline) == len(block.above.text.strip()) and stands_out:
        marks = _marks(rest)
        if area in marks.values() and marks[underline[0]] + len(underline) != area:
            return rest
    return block.rows
