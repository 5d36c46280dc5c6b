"""Puzzle text, as people type and save it."""

import re
from math import gcd
from typing import NamedTuple

from .limits import MAX_TEXT, PuzzleError, quoted, refuse_past
from .shapes import Shape
from .tiles import TILES, Tile
from .validation import shape_from, tiles_from

_MARKS = "#.Xx"
_BLANKS = " \t"
_TO_PICTURE = str.maketrans("Xx ", "##.")
_TIDY = str.maketrans(
    {"\ufeff": "", "\u200b": "", "\x1a": "", "\u2026": "...", "\uff1a": ":"}
    | dict.fromkeys("\u00a0\u2009\u202f", " ")
)
_TILES_LINE = re.compile(r"\s*tiles\s*[:=](.*)", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: object) -> PuzzleError:
        return PuzzleError(f"line {self.number}: {cause}")


def read(source: str | bytes) -> tuple[Shape, tuple[Tile, ...]]:
    refuse_past(MAX_TEXT, len(source), "characters" if isinstance(source, str) else "bytes")
    text = source if isinstance(source, str) else _decoded(source)
    lines = [
        Line(number, line.rstrip())
        for number, line in enumerate(text.translate(_TIDY).splitlines(), start=1)
        if line.strip()
    ]
    if not lines:
        raise PuzzleError("the puzzle is empty")
    tiles = _tiles(lines)
    return _outline(_rows(lines)), tiles


def _decoded(data: bytes) -> str:
    """Only a title can need more than ASCII, so a wrong guess at a code page does no harm."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        encoding = "utf-16"
    elif b"\0" in data:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise PuzzleError("this is not text in UTF-8 or UTF-16") from None
        return data.replace(b"\x85", b"...").decode("latin-1")  # Windows' ellipsis


def _tiles(lines: list[Line]) -> tuple[Tile, ...]:
    found = [(line, match[1]) for line in lines if (match := _TILES_LINE.match(line.text))]
    if not found:
        raise PuzzleError("there is no tiles line, such as 'tiles: L5 I3 P5'")
    if len(found) > 1:
        raise found[1][0].error("a second tiles line; a file holds one puzzle")
    line, listed = found[0]
    try:
        return tiles_from([_spelled(word) for word in re.findall(r"[^\s,;]+", listed)])
    except PuzzleError as error:
        raise line.error(error) from None


def _spelled(word: str) -> str:
    if word.upper() in TILES:
        return word.upper()
    return word if word.strip(_MARKS + "/") else word.translate(_TO_PICTURE)


def _rows(lines: list[Line]) -> list[Line]:
    """The outline's rows, without the tiles line and any title above them."""
    rows: list[Line] = []
    for line in lines:
        if _TILES_LINE.match(line.text):
            if rows and line != lines[-1]:
                after = lines[lines.index(line) + 1]
                raise after.error("the tiles line must come before the outline or last")
        elif not (stray := line.text.strip(_MARKS + _BLANKS)):
            rows.append(line)
        elif rows or not _is_title(line.text):
            raise line.error(
                f"unexpected {quoted(stray[0])} in the outline: use '#' for a cell and '.' for none"
            )
        elif all(word.upper() in TILES for word in re.findall(r"[^\s,;]+", line.text)):
            raise line.error("list all the tiles on the tiles line")
    if not rows:
        raise PuzzleError("there is no outline: draw its rows with '#' for a cell and '.' for none")
    return rows


def _is_title(text: str) -> bool:
    """Whether a line is words or a rule. A mistyped first row must never pass for one."""
    if not text.strip("Oo0_ \t"):
        return False  # people write these for empty cells, and for full ones
    letters = [mark for mark in text if mark.isalpha() and mark not in "XxOo"]
    return len(letters) >= 2 or not any(mark in _MARKS for mark in text)


def _outline(rows: list[Line]) -> Shape:
    drawn = _closed_up(_without_tabs(rows))
    try:
        return shape_from("/".join(drawn).translate(_TO_PICTURE), "the outline")
    except PuzzleError as error:
        raise rows[0].error(error) from None


def _without_tabs(rows: list[Line]) -> list[Line]:
    """Tabs may indent all rows alike or part the cells. Any other tab has no certain width."""
    while all(row.text[0] == "\t" for row in rows):
        rows = [Line(row.number, row.text[1:]) for row in rows]
    tabbed = [row for row in rows if "\t" in row.text]
    if not tabbed:
        return rows
    table = [[field.strip() or "." for field in row.text.split("\t")] for row in rows]
    if any(len(field) > 1 for fields in table for field in fields):
        raise tabbed[0].error("a tab leaves the columns unclear: use '.' where there is no cell")
    return [Line(row.number, "".join(fields)) for row, fields in zip(rows, table, strict=True)]


def _closed_up(rows: list[Line]) -> list[str]:
    """The rows with one character to a column."""
    texts = [row.text for row in rows]
    has_dots = any("." in text for text in texts)
    if has_dots and len({len(text.lstrip()) for text in texts}) == 1:
        texts = [text.lstrip() for text in texts]  # whole rows, so indentation means nothing
    columns = {at for text in texts for at, mark in enumerate(text) if mark != " "}
    first = min(columns)
    step = gcd(*(column - first for column in columns)) or 1  # above 1 with spaces between cells
    texts = [text[first::step] for text in texts]
    for row, text in zip(rows, texts, strict=True):
        if has_dots and " " in text:
            raise row.error("both spaces and dots mark the gaps: use only '.'")
    return texts
