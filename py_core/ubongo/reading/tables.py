"""Takes the borders, the header and the row labels off a table."""

import re
from functools import partial
from itertools import groupby, pairwise

from .lines import Line
from .rows import fields_in

_BORDER = re.compile(r"[-=+|:\s─-╿]*")
_BAR_IN_BLOCK = re.compile(r"(?<=[#.xX]) ?\| ?(?=[#.xX]++/)")  # as in `##/#.|#./..`
_ROW_LABEL = re.compile(r"[\s,;|]*+(\d{1,3}[.):]?|[A-Za-z][):]?)(?=[\s,;|])")

Labels = dict[int, re.Match[str]]  # the row labels, by the index of their line


def unframed(lines: list[Line]) -> list[Line]:
    """Return the lines without a table's border lines, and with its row labels blanked out."""
    return _without_labels(
        [line for index, line in enumerate(lines) if not _is_border(lines, index)]
    )


def is_header(text: str) -> bool:
    """Return whether a line numbers three or more columns, as in 1, 2, 3 or A, B, C."""
    numbers = [_label_number(word) for word in fields_in(text)]
    return len(numbers) >= 3 and all(second == first + 1 for first, second in pairwise(numbers))


def _is_border(lines: list[Line], index: int) -> bool:
    """Return whether the line at an index is a table's horizontal border, such as `|---|---|`."""
    text = lines[index].text
    if not text or not _BORDER.fullmatch(text) or not re.search(r"[-=─━═]", text):
        return False
    two_above, above, below = (
        0 <= near < len(lines) and "|" in _BAR_IN_BLOCK.sub("", lines[near].text)
        for near in (index - 2, index - 1, index + 1)
    )
    if "|" not in text:
        return above or below
    # "| - | - |" is a row of gaps, except where Markdown wants its border.
    return bool(re.search(r"--|:|[=─━═]", text)) or (above and not two_above and "+" not in text)


def _label_number(label: str) -> int:
    """Return a number for a label, such that 1, 2, 3 or A, B, C give consecutive numbers.

    Anything that is no label gives -2, which no label follows.
    """
    label = label.rstrip(".):")
    if label.isdecimal() and len(label) <= 3:
        return int(label)
    return 1000 + ord(label) if len(label) == 1 else -2


def _without_labels(lines: list[Line]) -> list[Line]:
    """Return the lines with row labels that count up or down replaced by spaces."""
    unlabelled = list(lines)
    labels = {
        index: found for index, line in enumerate(lines) if (found := _ROW_LABEL.match(line.text))
    }
    for step in (1, -1):  # a chessboard counts its rows from below
        for _, run in groupby(labels, key=partial(_number_at_line_zero, labels, step)):
            indexes = [index for index in run if not is_header(lines[index].text)]
            # Two rows that begin with 0 and 1 are just rows, unless the header has a corner.
            if len(indexes) > 2 or (len(indexes) == 2 and _is_under_corner(labels, indexes[0])):
                for index in indexes:
                    end = labels[index].end()
                    unlabelled[index] = lines[index].saying(" " * end + lines[index].text[end:])
    return unlabelled


def _number_at_line_zero(labels: Labels, step: int, index: int) -> int:
    """Return the number that line 0 would have if the labels counted by `step` up to this line.

    Lines whose labels count on from each other therefore give the same number.
    """
    return _label_number(labels[index][1]) - step * index


def _is_under_corner(labels: Labels, index: int) -> bool:
    """Return whether the line at an index starts a two-row table, under an indented header."""
    above = labels.get(index - 1)
    is_short = index + 2 not in labels
    return bool(
        above and is_short and is_header(above.string) and above.end() > labels[index].end()
    )
