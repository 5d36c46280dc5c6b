"""Cells as the data of SVG paths. The unit is that of `Grid.step`."""

from collections import Counter
from itertools import pairwise
from math import ceil, floor

from ..tiling.grids import Grid
from ..tiling.grids.grid import Corner
from ..tiling.shapes import Shape

Point = tuple[float, float]


def top_left(grid: Grid, shape: Shape) -> Point:
    """Of the box round it, which may begin a column after the first."""
    across, down = zip(*(each for cell in shape for each in grid.corners(cell)), strict=True)
    return _point(grid, (min(across), min(down)))


def areas(grid: Grid, shape: Shape) -> str:
    return "".join(f"{_through(grid, *grid.corners(cell))}z" for cell in sorted(shape))


def edges(grid: Grid, shape: Shape, *, inner: bool) -> str:
    """An inner edge has a cell on both sides, and an outer edge on just one."""
    sides = Counter(
        (min(side), max(side))
        for corners in map(grid.corners, shape)
        for side in pairwise((*corners, corners[0]))
    )
    chosen = [side for side, cells in sides.items() if (cells == 2) == inner]
    chosen.sort(key=lambda side: (side[1][1] - side[0][1], side[0][::-1], side[1]))
    return "".join(_through(grid, *side) for side in chosen)


def hatching(grid: Grid, shape: Shape, scale: float, pitch: float) -> str:
    """Diagonal strokes. On each, across and down add up to one multiple of the pitch."""
    path = ""
    for cell in sorted(shape):
        points = [_point(grid, corner, scale) for corner in grid.corners(cell)]
        sums = [round((x + y) / pitch, 6) for x, y in points]
        sides = list(pairwise([*zip(points, sums, strict=True), (points[0], sums[0])]))
        for level in range(floor(min(sums)) + 1, ceil(max(sums))):
            left, right = sorted(
                start[0] + (end[0] - start[0]) * (level - first) / (last - first)
                for (start, first), (end, last) in sides
                if (first < level) != (last < level)
            )
            length = round(right - left, 3)
            path += f"M{right:g} {round(level * pitch - right, 3):g}l{-length:g} {length:g}"
    return path


def _point(grid: Grid, corner: Corner, scale: float = 1) -> Point:
    return corner[0] * grid.step[0] * scale, corner[1] * grid.step[1] * scale


def _through(grid: Grid, *corners: Corner) -> str:
    path = "M{:g} {:g}".format(*_point(grid, corners[0]))
    for start, end in pairwise(corners):
        x, y = _point(grid, (end[0] - start[0], end[1] - start[1]))
        path += f"l{x:g} {y:g}" if x and y else f"h{x:g}" if x else f"v{y:g}"
    return path
