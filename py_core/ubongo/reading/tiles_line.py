"""Finds the line that lists the tiles."""

import re
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from ..tiling.grids import GRIDS, SQUARES, Grid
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
_NAME = "|".join(name for grid in GRIDS.values() for name in grid.tiles)  # may follow the tile "#"
_COMMENT = re.compile(
    rf"\s(?:#(?! (?i:{_NAME})\b)|//|\() ?(?:\d+ )?(?![xX]{{2}})[^\W\d]{{2}}.*|\s//\s.*"
)


class TilesLine(NamedTuple):
    lines: list[Line]  # more than one if the tiles stand below their heading
    items: list[Item]
    meanings: list[tuple[Tile, ...]]  # the likeliest first
    following: Line | None

    def refuse_if_misread(self, puzzle: Puzzle) -> None:
        """Areas that differ may show that the list goes on, or that it means other tiles."""
        spare = len(puzzle.outline) - area_of(puzzle.tiles)
        if spare > 0:
            self.refuse_if_it_goes_on()
        letters = [item for item in self.items if item.word.upper() in ("I", "L", "T", "Z")]
        if letters and spare == -sum(item.times for item in letters):
            word = letters[0].word
            cause = (
                f"{quoted(word)} is a pentomino; the tiles of four cells are I4 O4 T4 S4 Z4 L4 J4"
            )
            raise self.lines[0].error("unknown-tile", cause, word)

    def refuse_if_it_goes_on(self) -> None:
        if self.following and _goes_on(self.following.text, self.meanings[0][0].grid):
            raise _apart(self.following)


def area_of(tiles: tuple[Tile, ...]) -> int:
    return sum(len(tile.shape) for tile in tiles)


def find_tiles_line(lines: list[Line], grid: Grid = SQUARES) -> TilesLine | None:
    found = _candidates(lines, grid)
    if not found:
        return None
    if len(found) > 1:
        raise lines[found[1][0]].error(
            "two-puzzles", "a second tiles line; a file holds one puzzle"
        )
    at, listed = found[0]
    own, rest = [lines[at]], [line for line in lines[at + 1 :] if line.text.strip()]
    if not listed.strip(" \t,;|*\"'"):
        own += takewhile(lambda line: _names(line.text, grid), rest[: MAX_TILES + 1])
        listed = ",".join(line.text.lstrip(" \t-*•") for line in own[1:])
    with own[0].blamed():
        items = items_in(_COMMENT.sub("", listed), grid)
        usual, *others = spellings(items, grid)
        meanings = [tiles_from(usual, grid)]
    meanings += [tiles_from(words) for words in others if len(words) <= MAX_TILES]
    for line in lines:
        words = fields_in(line.text.upper())
        if (
            words
            and all(word in grid.tiles or word in grid.aliases for word in words)
            and line not in own
        ):
            raise _apart(line)
    return TilesLine(own, items, meanings, next(iter(rest[len(own) - 1 :]), None))


def _candidates(lines: list[Line], grid: Grid) -> list[tuple[int, str]]:
    """The place and the list of each tiles line. The surer forms make titles of the others."""
    plain = [(at, found[1]) for at, line in enumerate(lines) if (found := _PLAIN.match(line.text))]
    labelled = [
        (at, found) for at, line in enumerate(lines) if (found := LABELLED.match(line.text))
    ]
    headed = [(at, found) for at, found in labelled if not found["lead"]]
    return (
        plain
        or [
            (at, found["list"])
            for at, found in labelled
            if _names(found["list"], grid, pictures=True)
        ]
        or [(at, found["list"]) for at, found in headed if found["sign"]][-1:]
        or [(at, found["list"]) for at, found in headed if re.match(r"[,;|]", found["list"])][:1]
    )


def _names(text: str, grid: Grid, *, pictures: bool = False) -> list[str]:
    """The tiles in a text that holds nothing else."""
    with suppress(PuzzleError):
        words = [item.word for item in items_in(_COMMENT.sub("", text.lstrip(" \t-*•")), grid)]
        if {word.upper() for word in words} == {"O"}:
            return []  # a row of rings
        if all(is_name(word, grid) or (pictures and is_picture(word, grid)) for word in words):
            return words
    return []


def _goes_on(text: str, grid: Grid) -> bool:
    """Whether a line lists tiles. One letter alone may be a title, or a row of marks."""
    labelled = LABELLED.match(text)
    return bool(_names(labelled["list"], grid)) if labelled else len(set(_names(text, grid))) > 1


def _apart(line: Line) -> PuzzleError:
    return line.error("tiles-apart", "list all the tiles on the tiles line")
