"""Reads a list of tiles as people write it: names, pentominoes' letters, pictures and counts."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ..tiling.grids import BLOCKS, SQUARES, Grid
from ..tiling.grids.squares import MIRRORED, TILES
from ..tiling.limits import MAX_TILES, PuzzleError, puzzle_error, quoted, refuse_past
from .bars import with_bars_only_in_pictures
from .marks import AS_DRAWN

NAMES = {*TILES, *MIRRORED}
PENTOMINOES = {letter: f"{letter}5" for letter in "LPYZ"} | {
    "F": ".##/##./.#.",
    "I": "#####",
    "N": "##../.###",
    "T": "###/.#./.#.",
    "U": "#.#/###",
    "V": "#../#../###",
    "W": "#../##./.##",
    "X": ".#./###/.#.",
}

_LATIN = str.maketrans("ОРТУХортух×·", "OPTYXoptyx**")  # what other keyboards offer
_MORE_LATIN = str.maketrans("АВНСавнс", "ABHCabhc")
_WRAPPING = re.compile(r"""[][{}"'`]|\*\*|\((?![x*]?\s?\d+[x*]?\))|(?<![\dx*])\)|(?<=\d)\.\s*$""")
_SEPARATOR = re.compile(r"[,;+&]|\b(?:and|und|ба)\b|(?<=\d)[-/](?=[a-z])", re.IGNORECASE)
_RUN_OF_LETTERS = re.compile(r"\b(?!\w*?XX)[FILNPT-Z]{3,12}\b")
# One tile, with a count before it (`2xI2`, `2 I2`) or after it (`I2x2`, `I2 (2)`, `I2 2x`).
_ITEM = r"""
    (?: (?P<before> [1-9]\d*+ ) (?: \s?[x*]\s? | (?P<unsigned> \s? ) ) )?
    (?P<tile> %s )
    (?P<after>
        \s?[x*]\s? [1-9]\d*+ (?!\s(?-i:[x*])\s)
      | \s? \( [x*]?\s? [1-9]\d*+ [x*]? \)
      | \s [1-9]\d*+ [x*] $
    )?
    \)? (?: \s | $ )
    """
_SQUARE_ITEM, _OTHER_ITEM = (
    re.compile(_ITEM % tile, re.IGNORECASE | re.VERBOSE)
    for tile in (r"[a-z]\d? | [#./x]+", r"(?!x)[a-z]{1,2}\d | [#./|xav]+")
)


class Item(NamedTuple):
    """One entry in a list of tiles: a name or a picture as it was written, and its count."""

    word: str
    times: int


def items_in(text: str, grid: Grid) -> list[Item]:
    """Split a list of tiles into items, or raise PuzzleError if it is too long or unclear.

    An `x5` that stands apart becomes an item of its own, since it may be a count or the pentomino
    X5. `spellings` gives both meanings.
    """
    text = _WRAPPING.sub(" ", text.translate(_LATIN))
    text = with_bars_only_in_pictures(text) if grid is BLOCKS else text.replace("|", ",")
    if grid is SQUARES:
        text, pattern = _RUN_OF_LETTERS.sub(lambda run: " ".join(run[0]), text), _SQUARE_ITEM
    else:
        text, pattern = text.translate(_MORE_LATIN), _OTHER_ITEM
    items = []
    for group in _SEPARATOR.split(text):
        for item in _items(" ".join(group.split()), pattern):
            items.append(item)
            refuse_past(MAX_TILES, len(items), "tiles")
    return items


def _items(group: str, pattern: re.Pattern[str]) -> Iterator[Item]:
    """Yield the items in one comma-free part of a list. `pattern` matches a single item."""
    offset, unsigned = 0, None
    while offset < len(group):
        found = pattern.match(group, offset)
        if not found:
            yield Item(
                group[offset:].partition(" ")[0], 1
            )  # an unknown tile, which is refused by name
            return
        after = found["after"] or ""
        # In "I2 3 L3" the number could belong to either tile; in "2 I2 3 L3" it cannot.
        mixed = unsigned is not None and unsigned != (found["unsigned"] is not None)
        if mixed or (found["before"] and after):
            raise _unclear_counts_error(group)
        unsigned, offset = found["unsigned"] is not None, found.end()
        if after.lower() == " x5":
            yield from (Item(found["tile"], 1), Item(after, 1))
        else:
            digits = found["before"] or re.sub(r"\D", "", after) or "1"
            yield Item(found["tile"], int(digits[:9]))


def _unclear_counts_error(group: str) -> PuzzleError:
    """Return the error for counts that could belong to either of two tiles."""
    message = f"the counts in {quoted(group)} are unclear: write them as in '2xI2 3xL3'"
    return puzzle_error("unknown-tile", message, group)


def spellings(items: list[Item], grid: Grid) -> list[list[str]]:
    """Return each list of names and pictures that the items may mean, the likeliest first.

    `X` is the pentomino or the picture of one square, and `X5` after a tile may be its count.
    """
    if grid is not SQUARES:
        return [_spelled_out(items, grid, x_is_tile=False, x5_is_tile=False)]
    words = {item.word for item in items}
    has_letters = any(word.upper() in PENTOMINOES.keys() - {"X"} for word in words)
    has_pictures_in_x = any(
        len(word) > 1 and "X" in word and not word.strip("X./") for word in words
    )
    x_is_tile = has_letters or ("X" in words and not has_pictures_in_x)
    x5_is_tile = has_letters or " X5" in words or any(word.lower() == "f5" for word in words)
    meanings: list[list[str]] = []
    for choice in product((x_is_tile, not x_is_tile), (x5_is_tile, not x5_is_tile)):
        if (meaning := _spelled_out(items, grid, *choice)) not in meanings:
            meanings.append(meaning)
    return meanings


def _spelled_out(items: list[Item], grid: Grid, x_is_tile: bool, x5_is_tile: bool) -> list[str]:
    """Return a name or a picture for every single tile, given what `X` and `X5` mean."""
    words: list[str] = []
    for word, times in items:
        if word.lower() == " x5" and not x5_is_tile:
            words += words[-1:] * 4  # five of the tile before, in all
        else:
            spelled = "#" if word.lower() == "x" and not x_is_tile else _spelled(word.strip(), grid)
            words += [spelled] * min(times, MAX_TILES + 1)
    return words


def _spelled(word: str, grid: Grid) -> str:
    """Return one tile's name or picture as the game writes it, such as `L5` for `l`.

    An unknown word is returned too, to be refused later. Raises PuzzleError for a picture that
    mixes '#' and 'x'.
    """
    if "#" in word and (cross := re.search("[xX]", word)):
        message = f"the tile {quoted(word)} mixes '#' and {cross[0]!r}: draw it with one of them"
        raise puzzle_error("unclear-marks", message, "#", cross[0])
    if grid is not SQUARES:
        return word.translate(AS_DRAWN) if is_picture(word, grid) else word.upper()
    if word.upper() in NAMES:
        return word.upper()
    if word.upper() == "O":  # no pentomino has this letter
        return "O4"
    if pentomino := PENTOMINOES.get(word.upper().removesuffix("5")):
        return pentomino
    return word if word.strip("#./xX") else word.lower().replace("x", "#")


def is_picture(word: str, grid: Grid) -> bool:
    """Return whether a word has only the characters of a tile's picture on this grid."""
    return not word.translate(AS_DRAWN).strip(f"{grid.marks}./|")


def is_name(word: str, grid: Grid) -> bool:
    """Return whether a word names a tile of this grid, in either case, or is the count `x5`."""
    if grid is not SQUARES:
        return word.upper() in {*grid.tiles, *grid.aliases} or word.lower() == " x5"
    return word.upper() in {*NAMES, "O"} or word.strip().upper().removesuffix("5") in PENTOMINOES
