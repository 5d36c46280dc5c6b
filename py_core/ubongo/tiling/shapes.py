"""Sets of cells, whatever their grid. How they turn and what touches what is the grid's to say."""

Cell = tuple[int, int]  # row and column, as in a drawing
Shape = frozenset[Cell]
# With n turns to a circle: 0 to n - 1 turns clockwise, and from n on those, mirrored left to right.
Pose = int


def extent(shape: Shape) -> tuple[int, int]:
    """The rows and columns of a shape that lies in the top left corner."""
    return max(row for row, _ in shape) + 1, max(column for _, column in shape) + 1


def shifted(shape: Shape, by: Cell) -> Shape:
    return frozenset((row + by[0], column + by[1]) for row, column in shape)
