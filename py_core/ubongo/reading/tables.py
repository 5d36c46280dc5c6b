"""Takes the borders, the header and the row labels off a table."""

import re
from functools import partial
from itertools import groupby, pairwise

from .lines import Line
from .rows import fields_in

_BORDER = re.compile(r"[-=+|:\s─-╿]*")
_ROW_LABEL = re.compile(r"[\s,;|]*+(\d{1,3}[.):]?|[A-Za-z][):]?)(?=[\s,;|])")

Labels = dict[int, re.Match[str]]  # by the place of their line


def unframed(lines: list[Line]) -> list[Line]:
    return _without_labels([line for at, line in enumerate(lines) if not _is_border(lines, at)])


def is_header(text: str) -> bool:
    """Whether a line counts columns: 1, 2, 3 or A, B, C."""
    places = [_place(word) for word in fields_in(text)]
    return len(places) >= 3 and all(second == first + 1 for first, second in pairwise(places))


def _is_border(lines: list[Line], at: int) -> bool:
    text = lines[at].text
    if not text or not _BORDER.fullmatch(text) or not re.search(r"[-=─━═]", text):
        return False
    two_above, above, below = (
        0 <= near < len(lines) and "|" in lines[near].text for near in (at - 2, at - 1, at + 1)
    )
    if "|" not in text:
        return above or below
    # "| - | - |" is a row of gaps, except where Markdown wants its border.
    return bool(re.search(r"--|:|[=─━═]", text)) or (above and not two_above and "+" not in text)


def _place(label: str) -> int:
    label = label.rstrip(".):")
    if label.isdecimal() and len(label) <= 3:
        return int(label)
    return 1000 + ord(label) if len(label) == 1 else -2


def _without_labels(lines: list[Line]) -> list[Line]:
    bare = list(lines)
    labels = {at: found for at, line in enumerate(lines) if (found := _ROW_LABEL.match(line.text))}
    for step in (1, -1):  # a chessboard counts its rows from below
        for _, run in groupby(labels, key=partial(_first_place, labels, step)):
            places = [at for at in run if not is_header(lines[at].text)]
            # Two rows that begin with 0 and 1 are just rows, unless the header has a corner.
            if len(places) > 2 or (len(places) == 2 and _is_under_corner(labels, places[0])):
                for at in places:
                    end = labels[at].end()
                    bare[at] = lines[at].saying(" " * end + lines[at].text[end:])
    return bare


def _first_place(labels: Labels, step: int, at: int) -> int:
    """The same for all lines whose labels count on by `step`."""
    return _place(labels[at][1]) - step * at


def _is_under_corner(labels: Labels, at: int) -> bool:
    above = labels.get(at - 1)
    is_short = at + 2 not in labels
    return bool(above and is_short and is_header(above.string) and above.end() > labels[at].end())
