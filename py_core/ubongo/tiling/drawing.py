"""Converts a picture such as `.##/##.` to its cells."""

from .grids import SQUARES, Grid
from .grids.blocks import NEXT_LAYER
from .grids.grid import NO_CELL
from .limits import puzzle_error
from .shapes import Shape


def from_picture(picture: str, grid: Grid = SQUARES) -> Shape:
    """Return the shape in a picture, whose rows are separated by `/`.

    On hexagons and triangles, the first cell fixes where the others can be. Raises PuzzleError for
    a mark that is off the grid. A picture of cubes lists its layers from the bottom up, separated
    by `|`.
    """
    if grid.is_flat:
        return _flat_shape(picture, grid)
    return grid.normalised(
        (row, column, layer)
        for layer, plan in enumerate(picture.split(NEXT_LAYER))
        for row, line in enumerate(plan.split("/"))
        for column, mark in enumerate(line)
        if mark in grid.marks
    )


def _flat_shape(picture: str, grid: Grid) -> Shape:
    marks = {
        (row, column): mark
        for row, line in enumerate(picture.split("/"))
        for column, mark in enumerate(line)
        if mark in grid.marks and mark != NO_CELL
    }
    first = min(marks)
    # The shift to the right that puts the first mark on a position of its own kind.
    shift = grid.marks.index(marks[first]) - grid.kind(first)
    for (row, column), mark in marks.items():
        if (expected := grid.marks[grid.kind((row, column + shift))]) != mark:
            cause = (
                "lies between two cells: they take every second column, and rows are staggered"
                if expected == NO_CELL
                else f"has to be '{expected}', as the marks take turns both across and down"
            )
            message = f"the '{mark}' in row {row + 1}, column {column + 1} {cause}"
            raise puzzle_error("off-grid", f"on {grid.name}, {message}", row + 1, column + 1)
    return grid.normalised((row, column + shift) for row, column in marks)
