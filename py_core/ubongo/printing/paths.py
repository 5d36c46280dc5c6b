"""Turns cells into the `d` attribute of SVG paths. The unit is the side of a square."""

from collections import Counter
from itertools import pairwise
from math import ceil, floor

from ..tiling.grids import Grid
from ..tiling.grids.grid import Corner
from ..tiling.shapes import Shape

Point = tuple[float, float]


def top_left(grid: Grid, shape: Shape) -> Point:
    """Return the top left corner of the box round a shape, which need not be the origin."""
    across, down = zip(*(each for cell in shape for each in grid.floor.corners(cell)), strict=True)
    return _point(grid, (min(across), min(down)))


def areas(grid: Grid, shape: Shape) -> str:
    """Return a path with a closed polygon for each cell."""
    return "".join(f"{_through(grid, *grid.floor.corners(cell))}z" for cell in sorted(shape))


def edges(grid: Grid, shape: Shape, *, inner: bool) -> str:
    """Return a path along the edges between a shape's cells if `inner`, or else round the shape."""
    sides = Counter(
        (min(side), max(side))
        for corners in map(grid.floor.corners, shape)
        for side in pairwise((*corners, corners[0]))
    )
    chosen = [side for side, cells in sides.items() if (cells == 2) == inner]
    return "".join(_through(grid, *side) for side in sorted(chosen, key=_drawing_order))


def _drawing_order(side: tuple[Corner, Corner]) -> tuple[int, ...]:
    """Return a sort key that groups edges by their drop, and then puts them in reading order."""
    (start_x, start_y), (end_x, end_y) = side
    return end_y - start_y, start_y, start_x, end_x, end_y


def hatching(grid: Grid, shape: Shape, scale: float, pitch: float) -> str:
    """Return a path of diagonal strokes that cover a shape, drawn at `scale`.

    Each stroke lies on a line where x + y is a multiple of `pitch`, so the strokes of neighbouring
    cells join up.
    """
    path = ""
    for cell in sorted(shape):
        points = [_point(grid, corner, scale) for corner in grid.floor.corners(cell)]
        sums = [round((x + y) / pitch, 6) for x, y in points]
        sides = list(pairwise([*zip(points, sums, strict=True), (points[0], sums[0])]))
        for level in range(floor(min(sums)) + 1, ceil(max(sums))):
            # The stroke runs between the two points where its line crosses the cell's sides.
            left, right = sorted(
                start[0] + (end[0] - start[0]) * (level - first) / (last - first)
                for (start, first), (end, last) in sides
                if (first < level) != (last < level)
            )
            length = round(right - left, 3)
            path += f"M{right:g} {round(level * pitch - right, 3):g}l{-length:g} {length:g}"
    return path


def _point(grid: Grid, corner: Corner, scale: float = 1) -> Point:
    """Convert a corner from the grid's own steps to a point of the drawing."""
    return corner[0] * grid.floor.step[0] * scale, corner[1] * grid.floor.step[1] * scale


def _through(grid: Grid, *corners: Corner) -> str:
    """Return a path of straight lines through these corners."""
    path = "M{:g} {:g}".format(*_point(grid, corners[0]))
    for start, end in pairwise(corners):
        x, y = _point(grid, (end[0] - start[0], end[1] - start[1]))
        if x and y:
            path += f"l{x:g} {y:g}"
        elif x:
            path += f"h{x:g}"
        else:
            path += f"v{y:g}"
    return path
