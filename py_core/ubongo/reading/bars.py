"""Decides what each `|` in a list of blocks means: the next layer of a picture, or the next field.

The bar in `##/#.|#./..` separates two layers, but a table also puts bars between its fields.
"""

import re

from ..tiling.limits import puzzle_error, quoted

_ESCAPED_BAR = re.compile(r"\s*+\\\|\s*+")  # how Markdown writes a bar inside a table's field
_BAR = re.compile(r"(\s?\|\s?)")
_PICTURE = re.compile(r"[#./x]++(?!\w)", re.IGNORECASE)
_PICTURE_MARKS = "#./xX"


def with_bars_only_in_pictures(text: str) -> str:
    """Return a list of blocks with a comma for each table's bar, and no spaces round other bars.

    Raises PuzzleError if a bar between two pictures could have either meaning.
    """
    text = " ".join(text.replace("¦", "|").replace("｜", "|").split())
    if "\\|" in text:
        return "|".join(part.replace("|", ",") for part in _ESCAPED_BAR.split(text))
    parts = _BAR.split(text)
    fields, bars = parts[::2], parts[1::2]
    sides = [
        (_last_picture(fields[index]), _first_picture(fields[index + 1]))
        for index in range(len(bars))
    ]
    # A bar that is not between two pictures is a table's, and shows how the table is spaced.
    table_spacings = {" " in bar for bar, pair in zip(bars, sides, strict=True) if not all(pair)}
    does_spacing_tell = any((" " in bar) not in table_spacings for bar in bars)
    rewritten = [fields[0]]
    for bar, (left, right), field in zip(bars, sides, fields[1:], strict=True):
        if not (left and right):
            is_in_picture = False
        elif does_spacing_tell:
            is_in_picture = (" " in bar) not in table_spacings
        else:
            is_in_picture = _are_layers(left, right)
        rewritten += ["|" if is_in_picture else ",", field]
    return "".join(rewritten)


def _first_picture(field: str) -> str:
    """Return the picture that a field begins with, or "" if it begins with anything else."""
    found = _PICTURE.match(field)
    return found[0] if found else ""


def _last_picture(field: str) -> str:
    """Return the picture that a field ends with, or "" if it ends with anything else."""
    return field[len(field.rstrip(_PICTURE_MARKS)) :]


def _are_layers(left: str, right: str) -> bool:
    """Return whether two pictures in a table are layers of one block, or raise PuzzleError.

    Only a layer has an empty row or column at its edge, and all layers are drawn equally large.
    """
    if _has_empty_edge(left) or _has_empty_edge(right):
        return True
    if list(map(len, left.split("/"))) != list(map(len, right.split("/"))):
        return False
    both = f"{left}|{right}"
    message = f"is {quoted(both)} one block or two? Put commas between the blocks, in place of '|'"
    raise puzzle_error("unclear-layers", message, both)


def _has_empty_edge(picture: str) -> bool:
    """Return whether a picture's first or last row or column has only dots."""
    rows = picture.split("/")
    width = max(map(len, rows))
    first_column = "".join(row[:1] for row in rows)
    last_column = "".join(row[width - 1 :] for row in rows)
    return not all(edge.strip(".") for edge in (rows[0], rows[-1], first_column, last_column))
