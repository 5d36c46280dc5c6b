"""Shapes on a square grid, and the eight ways that one can lie."""

from collections.abc import Iterable
from functools import lru_cache

Cell = tuple[int, int]  # row, column
Shape = frozenset[Cell]
Pose = int  # 0 to 3 quarter turns clockwise; 4 to 7 are those, then mirrored left to right

POSES = range(8)


def from_picture(picture: str) -> Shape:
    """The shape in a picture such as `.##/##.`."""
    return normalised(
        (row, column)
        for row, line in enumerate(picture.split("/"))
        for column, mark in enumerate(line)
        if mark == "#"
    )


def rows(shape: Shape) -> list[str]:
    height, width = extent(shape)
    return [
        "".join("#" if (row, column) in shape else "." for column in range(width))
        for row in range(height)
    ]


def picture(shape: Shape) -> str:
    return "/".join(rows(shape))


def extent(shape: Shape) -> tuple[int, int]:
    """The height and width of a shape that lies in the top left corner."""
    return max(row for row, _ in shape) + 1, max(column for _, column in shape) + 1


def corner(shape: Shape) -> Cell:
    """The top left corner of the box round a shape."""
    return min(row for row, _ in shape), min(column for _, column in shape)


def shifted(shape: Shape, by: Cell) -> Shape:
    return frozenset((row + by[0], column + by[1]) for row, column in shape)


def normalised(cells: Iterable[Cell]) -> Shape:
    """The same cells, pushed into the top left corner."""
    shape = frozenset(cells)
    top, left = corner(shape)
    return shifted(shape, (-top, -left))


@lru_cache(maxsize=1024)
def squares(shape: Shape, pose: Pose) -> tuple[Cell, ...]:
    """Where each of a shape's squares lies in a pose. They keep their order from pose to pose."""
    cells = sorted(shape)
    for _ in range(pose % 4):
        cells = [(column, -row) for row, column in cells]
    cells = [(row, -column if pose >= 4 else column) for row, column in cells]
    top, left = corner(frozenset(cells))
    return tuple((row - top, column - left) for row, column in cells)


@lru_cache(maxsize=1024)
def posed(shape: Shape, pose: Pose) -> Shape:
    return frozenset(squares(shape, pose))


def turned(pose: Pose) -> Pose:
    """The pose after a quarter turn clockwise. A mirror reverses the count of turns."""
    return (pose + 1) % 4 if pose < 4 else 4 + (pose - 1) % 4


def flipped(pose: Pose) -> Pose:
    return pose ^ 4


def orientations(shape: Shape, poses: range = POSES) -> tuple[Shape, ...]:
    """Every different way that the shape can lie."""
    return tuple(dict.fromkeys(posed(shape, pose) for pose in poses))


def is_chiral(shape: Shape) -> bool:
    """Whether flipping gives something that turning cannot."""
    return all(posed(shape, 4) != posed(shape, pose) for pose in range(4))


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def parts(shape: Shape) -> list[Shape]:
    """Its connected parts, in the order of their first cells."""
    found, unreached = [], set(shape)
    while unreached:
        part = [min(unreached)]
        unreached.remove(part[0])
        for cell in part:
            beside = unreached.intersection(neighbours(cell))
            unreached -= beside
            part += beside
        found.append(frozenset(part))
    return found


def is_connected(shape: Shape) -> bool:
    return len(parts(shape)) == 1


def transposed(cells: Iterable[Cell]) -> Shape:
    return frozenset([(column, row) for row, column in cells])


def pose_of(shape: Shape, cells: Shape) -> Pose:
    """A pose in which the shape covers these cells."""
    lying = normalised(cells)
    return next(pose for pose in POSES if posed(shape, pose) == lying)
