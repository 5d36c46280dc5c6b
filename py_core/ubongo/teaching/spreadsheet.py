"""Writes a class's results as CSV.

The file holds whole numbers only, since spreadsheets differ on the decimal mark and take 1:05 for a
time of day. They also differ on the separator, so the caller chooses it.
"""

import csv
from collections.abc import Sequence
from io import StringIO
from typing import Literal, NamedTuple

from .results import Result

Separator = Literal[",", ";"]

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel takes UTF-8 for a local code page
TRUTH_VALUES = ("true", "false", "wahr", "falsch")


class Headings(NamedTuple):
    """The titles of the columns, in the teacher's language."""

    name: str
    solved: str
    seconds: str
    hints: str
    puzzle: str


def to_csv(tally: Sequence[Result], puzzles: int, separator: Separator, words: Headings) -> str:
    """Return a CSV file with a row for each pupil: the totals, then 1 or 0 for each puzzle."""
    file = StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    puzzle_titles = [f"{words.puzzle} {number}" for number in range(1, puzzles + 1)]
    writer.writerow([words.name, words.solved, words.seconds, words.hints, *puzzle_titles])
    for each in tally:
        marks = (int(mark.solved) for mark in each.marks)
        writer.writerow([_kept_as_text(each.name), each.solved, each.seconds, each.hints, *marks])
    return BYTE_ORDER_MARK + file.getvalue()


def _kept_as_text(name: str) -> str:
    """Return a name, with an apostrophe before it if a spreadsheet might not take it for text.

    Quotes keep neither `=1+1` from being a formula nor `Mai 3` from being a date. Each language has
    months of its own, but every date has a digit.
    """
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if not name or (is_plain and name.lower() not in TRUTH_VALUES) else f"'{name}"
