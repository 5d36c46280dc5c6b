"""Cells and sets of cells, on any grid. The grid says how they turn and which cells touch."""

from typing import TYPE_CHECKING, Any

# A row and a column, as in a drawing. A cube of a block also has a layer, with 0 at the bottom.
if TYPE_CHECKING:  # mypy takes this type for a pair or a triple, whichever a program expects
    Cell = tuple[int, int, *tuple[Any, ...]]
else:
    Cell = tuple[int, ...]
ROW, COLUMN, LAYER = range(3)  # the indices into a cell
Shape = frozenset[Cell]
# How a tile lies. With n turns to a circle, pose `n * side + turn` has that side down. A flat tile
# has two sides, and a block has six.
Pose = int


def extent(shape: Shape) -> tuple[int, int]:
    """Return the numbers of rows and columns of a shape that lies in the top left corner."""
    return max([cell[0] for cell in shape]) + 1, max([cell[1] for cell in shape]) + 1


def lengths_of(shape: Shape) -> list[int]:
    """Return how far a shape reaches from the top left corner, along each axis."""
    return [max(along_axis) + 1 for along_axis in zip(*shape, strict=True)]


def shifted(shape: Shape, by: Cell) -> Shape:
    """Return the shape moved down and right by the rows and columns of `by`, and up its layers."""
    if len(by) == 2:
        down, right = by
        return frozenset([(row + down, column + right) for row, column in shape])
    down, right, up = by
    return frozenset([(row + down, column + right, layer + up) for row, column, layer in shape])
