"""The game's own puzzle code, alone or in a link, somewhere in a text."""

import re

from ..tiling.notation import from_code
from ..tiling.puzzle import Puzzle
from .lines import Line

_IN_LINK = re.compile(r"""\bpuzzle=([^\s&#<>"')\],]+(?:,[\w.-]+)*)""")
_BARE = re.compile(
    r"(?<![\w.-])(?:[xo.]+-)*+[A-Z]\d(?:-[A-Z\d.]+)*+_[xo.]*+(?:_[\w-]*+)?[\w.]*", re.IGNORECASE
)
_OF_PICTURES = re.compile(r"\s*([xo.-]+_[xo.]+(?:_[\w-]+)?)\s*")
_TWIST_IN_LINK = re.compile(r"[?&;]twist=([\w-]+)")
_ESCAPE = re.compile(r"%([2-7][\dA-F])", re.IGNORECASE)


def coded_puzzle(lines: list[Line]) -> Puzzle | None:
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
        if not after.text.strip("xo. "):
            raise after.error("split-outline", "the puzzle code must stand on one line")
    tiles, joint, outline = code.lower().partition("_")
    with written[at].blamed():
        puzzle = from_code(
            re.sub(r"[a-z]\d", lambda name: name[0].upper(), tiles) + joint + outline
        )
        twist = _TWIST_IN_LINK.search(written[at].text)
        return puzzle.with_twist(twist[1].lower()) if twist else puzzle


def _codes(text: str, *, alone: bool) -> list[str]:
    text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    if alone and (whole := _OF_PICTURES.fullmatch(text)):  # among other lines it may be a row
        return [whole[1]]
    return _IN_LINK.findall(text) or _BARE.findall(text)
