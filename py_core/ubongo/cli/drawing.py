"""A solution as text: a letter for each tile, on the tile's colour where that can be shown."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from string import ascii_uppercase

from ..tiling.shapes import extent
from ..tiling.solver import Placement
from ..tiling.tiles import Tile


def draw(solution: Sequence[Placement], tiles: Sequence[Tile], *, colour: bool) -> str:
    labels = _labels(len(solution))
    gap = ".".ljust(len(labels[0]))
    marks = [
        _painted(f" {label} ", tile.colour) if colour else label
        for label, (tile, _) in zip(labels, solution, strict=True)
    ]
    mark_at = {
        cell: mark for mark, (_, cells) in zip(marks, solution, strict=True) for cell in cells
    }
    height, width = extent(frozenset(mark_at))
    between, empty = ("", f" {gap} ") if colour else (" ", gap)
    grid = [
        between.join(mark_at.get((row, column), empty) for column in range(width)).rstrip()
        for row in range(height)
    ]
    legend = [f"{mark} = {tile.name}" for mark, (tile, _) in zip(marks, solution, strict=True)]
    if unused := Counter(tiles) - Counter(tile for tile, _ in solution):
        legend.append(f"left over: {' '.join(tile.name for tile in unused.elements())}")
    return "\n".join([*grid, "", *legend])


def _labels(count: int) -> list[str]:
    length = 1 if count <= len(ascii_uppercase) else 2
    return ["".join(letters) for letters in product(ascii_uppercase, repeat=length)][:count]


def _painted(text: str, colour: str) -> str:
    """Black on the nearest of the 256 colours, which more terminals know than true colour."""
    red, green, blue = (max(0, (part - 35) // 40) for part in bytes.fromhex(colour[1:]))
    return f"\x1b[30;48;5;{16 + 36 * red + 6 * green + blue}m{text}\x1b[0m"
