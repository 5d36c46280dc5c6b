"""The game's own puzzle code, alone or in a link, somewhere in a text."""

import re

from ..tiling.grids import GRIDS
from ..tiling.notation import from_code, same_grid
from ..tiling.puzzle import Puzzle
from .lines import Line

_IN_LINK = re.compile(r"""\bpuzzle=([^\s&#<>"')\],]+(?:,[\w.-]+)*)""")
_BARE = re.compile(
    r"(?<![\w.-])(?:(?:[xo.]+-)*+[A-Z]\d(?:-[A-Z\d.]+)*+_[xo.]*+(?:_[\w-]*+)?[\w.]*"
    rf"|[A-Z\d.-]++_[xoav.]++_(?:{'|'.join(GRIDS)})[\w-]*)",
    re.IGNORECASE,
)
_ALONE = re.compile(r"\s*+((?:[xoav.-]|[A-Z]{2}\d)++_[xoav.]++(?:_[\w-]+)?)\s*")
_SETTING_IN_LINK = re.compile(r"[?&;](twist|grid)=([\w-]+)")
_ESCAPE = re.compile(r"%([2-7][\dA-F])", re.IGNORECASE)


def coded_puzzle(lines: list[Line], grid: str | None) -> Puzzle | None:
    written = [line for line in lines if line.text.strip()]
    found: dict[str, int] = {}  # each code, with its place
    for at, line in enumerate(written):
        for code in _codes(line.text, alone=len(written) == 1):
            found.setdefault(code.rstrip(".!"), at)
    if not found:
        return None
    (code, at), *others = found.items()
    if others:
        raise written[others[0][1]].error("two-puzzles", "a second code; a file holds one puzzle")
    for after in written[at + 1 : at + 2]:
        if not after.text.strip("xoav. "):
            raise after.error("split-outline", "the puzzle code must stand on one line")
    tiles, joint, outline = code.lower().partition("_")
    tiles = re.sub(r"[a-z]{1,2}\d", lambda name: name[0].upper(), tiles)
    settings = _SETTING_IN_LINK.findall(written[at].text)
    linked = {setting: name.lower() for setting, name in reversed(settings)}
    with written[at].blamed():
        puzzle = from_code(tiles + joint + outline, same_grid(linked.get("grid"), grid))
        return puzzle.with_twist(linked["twist"]) if "twist" in linked else puzzle


def _codes(text: str, *, alone: bool) -> list[str]:
    text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    if alone and (whole := _ALONE.fullmatch(text)):  # among other lines it may be a row
        return [whole[1]]
    return _IN_LINK.findall(text) or _BARE.findall(text)
