"""Cells and sets of cells, on any grid. The grid says how they turn and which cells touch."""

Cell = tuple[int, int]  # row and column, as in a drawing
Shape = frozenset[Cell]
# How a tile lies. With n turns to a circle, poses 0 to n - 1 are that many turns clockwise.
# Poses n to 2n - 1 are the same turns, followed by a mirroring from left to right.
Pose = int


def extent(shape: Shape) -> tuple[int, int]:
    """Return the numbers of rows and columns of a shape that lies in the top left corner."""
    return max(row for row, _ in shape) + 1, max(column for _, column in shape) + 1


def shifted(shape: Shape, by: Cell) -> Shape:
    """Return the shape moved down by `by[0]` rows and right by `by[1]` columns."""
    return frozenset((row + by[0], column + by[1]) for row, column in shape)
