"""From a picture such as `.##/##.` to its cells."""

from .grids import SQUARES, Grid
from .grids.grid import NO_CELL
from .limits import puzzle_error
from .shapes import Shape


def from_picture(picture: str, grid: Grid = SQUARES) -> Shape:
    """The first cell settles where the others can be. Raises PuzzleError for one that cannot."""
    marks = {
        (row, column): mark
        for row, line in enumerate(picture.split("/"))
        for column, mark in enumerate(line)
        if mark in grid.marks and mark != NO_CELL
    }
    first = min(marks)
    phase = grid.marks.index(marks[first]) - grid.kind(first)
    for (row, column), mark in marks.items():
        if (due := grid.marks[grid.kind((row, column + phase))]) != mark:
            cause = (
                "lies between two cells: they take every second column, and rows are staggered"
                if due == NO_CELL
                else f"has to be '{due}', as the marks take turns both across and down"
            )
            message = f"the '{mark}' in row {row + 1}, column {column + 1} {cause}"
            raise puzzle_error("off-grid", f"on {grid.name}, {message}", row + 1, column + 1)
    return grid.normalised((row, column + phase) for row, column in marks)
