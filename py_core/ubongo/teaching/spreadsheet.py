"""A class's results as CSV.

It holds whole numbers only, since spreadsheets differ on the decimal mark and take 1:05 for a time
of day. They also differ on what parts the columns, so the caller says.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .results import Result

Separator = Literal[",", ";"]

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel takes UTF-8 for a local code page


class Headings(NamedTuple):
    name: str
    solved: str
    seconds: str
    hints: str
    puzzle: str


def to_csv(table: Sequence[Result], puzzles: int, separator: Separator, words: Headings) -> str:
    """After the totals, each puzzle has a column with 1 if it was solved."""
    numbered = (f"{words.puzzle} {number}" for number in range(1, puzzles + 1))
    rows = [[_text(heading) for heading in (*words[:-1], *numbered)]]
    for each in table:
        numbers = (each.solved, each.seconds, each.hints, *(mark.solved for mark in each.marks))
        rows.append([_text(each.name), *(f"{number:d}" for number in numbers)])
    return BYTE_ORDER_MARK + "".join(separator.join(row) + "\r\n" for row in rows)


def _text(words: str) -> str:
    """Quotes alone do not keep `=1+1` from being a formula, or `3.4.` from being a date."""
    guard = "" if words[:1].isalpha() or not words else "'"
    return '"' + guard + words.replace('"', '""') + '"'
