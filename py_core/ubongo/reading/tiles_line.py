"""Finds the line that lists the tiles."""

import re
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from ..tiling.grids import GRIDS, Grid
from ..tiling.limits import MAX_TILES, PuzzleError, quoted
from ..tiling.puzzle import Puzzle
from ..tiling.tiles import Tile
from ..tiling.validation import tiles_from
from .lines import Line
from .rows import fields_in
from .tile_names import Item, is_name, is_picture, items_in, spellings

_WORDS = (
    r"tiles?|pieces?|parts|shapes|blocks|(?:pent|poly)ominoe?s"
    r"|(?:puzzle|lege|spiel)?(?:teile?|steine?)|plättchen|kacheln|formen|figuren"
    r"|хэс(?:эг|гүүд)|дүрс(?:үүд|нүүд)|хавтан(?:гууд)?|эвлүүлэг"
)
_PLAIN = re.compile(r"\s*tiles\s*[:=](.*)", re.IGNORECASE)
LABELLED = re.compile(
    rf"""[\s,;|"'`*_{{•-]*+(?P<lead>(?:[^\W\d]++\ ){{1,3}}?)??(?:{_WORDS})(?![^\W_])
    (?:\ ?\(\d+\)(?=:))? [\s"'*_]*+ (?P<sign>[:=]|[-–](?=\ ))? (?P<list>.*)""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
# A name after " # " starts no comment, because "#" is a tile too.
_NAME = "|".join(name for grid in GRIDS.values() for name in (*grid.tiles, *grid.aliases))
_COMMENT = re.compile(
    rf"\s(?:#(?! (?i:{_NAME})\b)|//|\() ?(?:\d+ )?(?![xX]{{2}})[^\W\d]{{2}}.*|\s//\s.*"
)


class TilesLine(NamedTuple):
    """The line that lists the tiles, and what it may mean."""

    lines: list[Line]  # more than one if the tiles stand below their heading
    items: list[Item]
    meanings: list[tuple[Tile, ...]]  # the tiles that the items may mean, the likeliest first
    following: Line | None  # the next line that is not blank

    def refuse_if_misread(self, puzzle: Puzzle) -> None:
        """Raise PuzzleError if the difference in area suggests that this line was misunderstood.

        Too few cells may mean that the list goes on in the next line. One cell too many for each of
        the letters I, L, T and Z means that Tetris pieces were meant, not pentominoes.
        """
        missing = len(puzzle.outline) - area_of(puzzle.tiles)
        if missing > 0:
            self.refuse_if_it_goes_on()
        letters = [item for item in self.items if item.word.upper() in ("I", "L", "T", "Z")]
        if letters and missing == -sum(item.times for item in letters):
            word = letters[0].word
            cause = (
                f"{quoted(word)} is a pentomino; the tiles of four cells are I4 O4 T4 S4 Z4 L4 J4"
            )
            raise self.lines[0].error("unknown-tile", cause, word)

    def refuse_if_it_goes_on(self) -> None:
        """Raise PuzzleError if the next line lists further tiles."""
        if self.following and _lists_tiles(self.following.text, self.meanings[0][0].grid):
            raise _tiles_apart_error(self.following)


def area_of(tiles: tuple[Tile, ...]) -> int:
    return sum(len(tile.shape) for tile in tiles)


def find_tiles_line(lines: list[Line], grid: Grid) -> TilesLine | None:
    """Return the line that lists the tiles, or None if there is none.

    The tiles may also stand on the lines below a bare heading. Raises PuzzleError for a second
    tiles line, an unknown tile, or tiles that are listed elsewhere.
    """
    found = _candidates(lines, grid)
    if not found:
        return None
    if len(found) > 1:
        second, _ = found[1]
        raise lines[second].error("two-puzzles", "a second tiles line; a file holds one puzzle")
    index, listed = found[0]
    list_lines, rest = [lines[index]], [line for line in lines[index + 1 :] if line.text.strip()]
    if not listed.strip(" \t,;|*\"'"):
        list_lines += takewhile(lambda line: _names(line.text, grid), rest[: MAX_TILES + 1])
        listed = ",".join(line.text.lstrip(" \t-*•") for line in list_lines[1:])
    with list_lines[0].blamed():
        items = items_in(_COMMENT.sub("", listed), grid)
        usual, *others = spellings(items, grid)
        meanings = [tiles_from(usual, grid)]
    meanings += [tiles_from(words) for words in others if len(words) <= MAX_TILES]
    for line in lines:
        words = fields_in(line.text.upper())
        is_only_tiles = all(word in grid.tiles or word in grid.aliases for word in words)
        if words and is_only_tiles and line not in list_lines:
            raise _tiles_apart_error(line)
    following = rest[len(list_lines) - 1 :]
    return TilesLine(list_lines, items, meanings, following[0] if following else None)


def _candidates(lines: list[Line], grid: Grid) -> list[tuple[int, str]]:
    """Return the index of each line that may be the tiles line, and the text after its label.

    Only the surest form that occurs counts, and lines in the other forms are taken for titles.
    """
    plain = [
        (index, found[1]) for index, line in enumerate(lines) if (found := _PLAIN.match(line.text))
    ]
    if plain:
        return plain
    labelled = [
        (index, found) for index, line in enumerate(lines) if (found := LABELLED.match(line.text))
    ]
    with_known_tiles = [
        (index, found["list"])
        for index, found in labelled
        if _names(found["list"], grid, pictures=True)
    ]
    if with_known_tiles:
        return with_known_tiles
    label_first = [(index, found) for index, found in labelled if not found["lead"]]
    with_sign = [(index, found["list"]) for index, found in label_first if found["sign"]]
    in_table = [
        (index, found["list"]) for index, found in label_first if re.match("[,;|]", found["list"])
    ]
    return with_sign[-1:] or in_table[:1]


def _names(text: str, grid: Grid, *, pictures: bool = False) -> list[str]:
    """Return the tiles' names in a text that holds nothing else, or else an empty list.

    With `pictures`, a tile's picture counts as a name too.
    """
    with suppress(PuzzleError):
        words = [item.word for item in items_in(_COMMENT.sub("", text.lstrip(" \t-*•")), grid)]
        if {word.upper() for word in words} == {"O"}:
            return []  # a row of rings
        if all(is_name(word, grid) or (pictures and is_picture(word, grid)) for word in words):
            return words
    return []


def _lists_tiles(text: str, grid: Grid) -> bool:
    """Return whether a line lists tiles. One letter alone, or X with O, may be a row instead."""
    if labelled := LABELLED.match(text):
        return bool(_names(labelled["list"], grid))
    names = set(_names(text, grid))
    return len(names) > 1 and {name.upper() for name in names} != {"X", "O"}


def _tiles_apart_error(line: Line) -> PuzzleError:
    """Return the error for tiles that are listed outside the tiles line."""
    return line.error("tiles-apart", "list all the tiles on the tiles line")
