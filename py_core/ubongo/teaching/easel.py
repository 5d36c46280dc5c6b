"""The easel is the area on which a teacher paints an outline in the puzzle maker."""

from collections.abc import Sequence
from functools import cache

from ..tiling.grids import Grid
from ..tiling.grids.grid import NO_CELL
from ..tiling.limits import puzzle_error
from ..tiling.playable import MAX_COLUMNS, MAX_ROWS
from ..tiling.shapes import Cell, Shape


@cache
def easel_cells(grid: Grid) -> dict[str, Cell]:
    """Return every cell that can be painted, by names such as `2,5`."""
    columns_per_cell = 1 + grid.marks.count(NO_CELL)
    # On hexagons and triangles, the widest outline may have to begin in the second column.
    columns = MAX_COLUMNS * columns_per_cell + len(grid.marks) - 1
    cells = grid.floor.cells_in(range(MAX_ROWS), range(columns))
    return {f"{row},{column}": (row, column) for row, column in cells}


def outline_of(names: Sequence[str], grid: Grid) -> Shape:
    """Return the outline that the named cells make, pushed into the top left corner.

    Raises PuzzleError if there are no cells, or if one is not on the easel.
    """
    cells = easel_cells(grid)
    if not names:
        raise puzzle_error("no-cells", "the outline has no cells")
    if not cells.keys() >= set(names):
        raise puzzle_error("too-large", "the outline does not lie on the easel")
    return grid.normalised(cells[name] for name in names)
