"""Finds a puzzle code in a text, whether it stands alone, among words or in a link."""

import re

from ..tiling.grids import GRIDS
from ..tiling.notation import from_code, same_grid
from ..tiling.puzzle import Puzzle
from .lines import Line

_CODE_IN_LINK = re.compile(r"""\bpuzzle=([^\s&#<>"')\],]+(?:,[\w.-]+)*)""")
_CODE_AMONG_WORDS = re.compile(
    r"(?<![\w.-])(?:(?:[xo.]+-)*+[A-Z]\d(?:-[A-Z\d.]+)*+_[xo.]*+(?:_[\w-]*+)?[\w.]*"
    rf"|[A-Z\d.-]++_[xoav.]++_(?:{'|'.join(GRIDS)})[\w-]*)",
    re.IGNORECASE,
)
_CODE_ALONE = re.compile(r"\s*+((?:[xoav.-]|[A-Z]{2}\d)++_[xoav.]++(?:_[\w-]+)?)\s*")
_SETTING_IN_LINK = re.compile(r"[?&;](twist|grid)=([\w-]+)")
_PERCENT_ESCAPE = re.compile(r"%([2-7][\dA-F])", re.IGNORECASE)


def coded_puzzle(lines: list[Line], grid: str | None) -> Puzzle | None:
    """Return the puzzle whose code is in these lines, or None if they hold no code.

    A link's `grid` and `twist` parameters apply too. Raises PuzzleError if there are two codes, or
    if the code seems to go on in the next line.
    """
    written = [line for line in lines if line.text.strip()]
    found: dict[str, int] = {}  # each code, with the index of its line
    for index, line in enumerate(written):
        for code in _codes(line.text, alone=len(written) == 1):
            found.setdefault(code.rstrip(".!"), index)
    if not found:
        return None
    (code, index), *others = found.items()
    if others:
        _, second_index = others[0]
        raise written[second_index].error("two-puzzles", "a second code; a file holds one puzzle")
    if index + 1 < len(written) and not written[index + 1].text.strip("xoav. "):
        raise written[index + 1].error("split-outline", "the puzzle code must stand on one line")
    settings = _SETTING_IN_LINK.findall(written[index].text)
    linked = {setting: name.lower() for setting, name in reversed(settings)}  # the first one wins
    with written[index].blamed():
        puzzle = from_code(_with_usual_case(code), same_grid(linked.get("grid"), grid))
        return puzzle.with_twist(linked["twist"]) if "twist" in linked else puzzle


def _with_usual_case(code: str) -> str:
    """Return a code with the tiles' names in upper case, and everything else in lower case."""
    tiles, underscore, rest = code.lower().partition("_")
    return re.sub(r"[a-z]{1,2}\d", lambda name: name[0].upper(), tiles) + underscore + rest


def _codes(text: str, *, alone: bool) -> list[str]:
    """Return the puzzle codes in one line. `alone` says that the text has no other line."""
    text = _PERCENT_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    if alone and (whole := _CODE_ALONE.fullmatch(text)):  # among other lines it may be a row
        return [whole[1]]
    return _CODE_IN_LINK.findall(text) or _CODE_AMONG_WORDS.findall(text)
