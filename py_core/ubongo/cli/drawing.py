"""Draws a solution as text: a letter for each tile, on the tile's colour if that is wanted."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import product
from string import ascii_uppercase

from ..tiling.grids import FlatGrid
from ..tiling.grids.blocks import layers_in
from ..tiling.grids.grid import NO_CELL
from ..tiling.shapes import Cell, extent
from ..tiling.solver import Placement
from ..tiling.tiles import Tile


def draw(solution: Sequence[Placement], tiles: Sequence[Tile], *, colour: bool) -> str:
    """Return a solution as a picture of letters, with a legend below.

    `tiles` are all the puzzle's tiles, so that the legend can name those that are left over.
    """
    labels = _labels(len(solution))
    gap = ".".ljust(len(labels[0]))
    marks = [
        _painted(f" {label} ", tile.colour) if colour else label
        for label, (tile, _) in zip(labels, solution, strict=True)
    ]
    mark_at = {
        cell: mark for mark, (_, cells) in zip(marks, solution, strict=True) for cell in cells
    }
    empty = f" {gap} " if colour else gap
    grid, between = tiles[0].grid, "" if colour else " "
    lines_of = _layers if grid.layers else _rows
    lines = lines_of(grid.floor, mark_at, empty, between)
    legend = [f"{mark} = {tile.name}" for mark, (tile, _) in zip(marks, solution, strict=True)]
    if unused := Counter(tiles) - Counter(tile for tile, _ in solution):
        legend.append(f"left over: {' '.join(tile.name for tile in unused.elements())}")
    return "\n".join([*lines, "", *legend])


def _layers(
    floor: FlatGrid, mark_at: Mapping[Cell, str], empty: str, between: str
) -> Iterator[str]:
    """Yield the lines of a picture of each layer under its label, from the bottom up."""
    count = layers_in(frozenset(mark_at))
    remarks = {0: " (bottom)", count - 1: " (top)"} if count > 1 else {}
    for layer in range(count):
        if layer:
            yield ""
        yield f"layer {layer + 1}{remarks.get(layer, '')}"
        in_layer = {
            (row, column): mark for (row, column, up), mark in mark_at.items() if up == layer
        }
        yield from _rows(floor, in_layer, empty, between)


def _rows(grid: FlatGrid, mark_at: Mapping[Cell, str], empty: str, between: str) -> Iterator[str]:
    """Yield the picture's lines. `mark_at` has the text for each covered cell.

    `empty` stands for any other cell, and is as wide as every mark. `between` separates squares.
    """
    height, width = extent(frozenset(mark_at))
    columns = range(min(column for _, column in mark_at), width)
    for row in range(height):
        cells = grid.cells_in(range(row, row + 1), columns)
        marks = [mark_at.get(cell, empty) for cell in cells]
        if NO_CELL in grid.marks:  # every other row begins half a cell further in
            half = len(empty) // 2 + 1
            indent = half * (grid.kind((row, columns[0])) != 0)
            line = " " * indent + (" " * (2 * half - len(empty))).join(marks)
        elif len(grid.marks) > 1:  # slanted sides show which way each cell points
            line = "".join(
                _side(grid, (row, column), mark_at) + mark
                for column, mark in enumerate([*marks, ""], start=columns[0])
            )
        else:
            line = between.join(marks)
        yield line.rstrip()


def _side(grid: FlatGrid, cell: Cell, covered: Container[Cell]) -> str:
    """Return the slash for a triangle's left side, or a space if no covered cell touches it."""
    is_drawn = cell in covered or (cell[0], cell[1] - 1) in covered
    return "/\\"[grid.kind(cell)] if is_drawn else " "


def _labels(count: int) -> list[str]:
    """Return `count` labels of equal length: A, B, C, or AA, AB, AC if there are over 26."""
    length = 1 if count <= len(ascii_uppercase) else 2
    return ["".join(letters) for letters in product(ascii_uppercase, repeat=length)][:count]


def _painted(text: str, colour: str) -> str:
    """Return text with the terminal's codes for black on a colour such as `#5bc0f0`.

    The nearest of the 256 standard colours is used, which more terminals know than true colour.
    """
    red, green, blue = (max(0, (part - 35) // 40) for part in bytes.fromhex(colour[1:]))
    return f"\x1b[30;48;5;{16 + 36 * red + 6 * green + blue}m{text}\x1b[0m"
