"""The cells that a puzzle is made of. Each grid is one file here, with its tiles and levels."""

import copyreg

from ..limits import puzzle_error, quoted
from ..variants import find_variants
from .grid import FlatGrid, Grid
from .squares import SQUARES

__all__ = ["BLOCKS", "FLAT_GRIDS", "GRIDS", "SQUARES", "FlatGrid", "Grid", "grid_named"]

GRIDS = {name: kind() for name, kind in find_variants(__name__, Grid).items()}
GRIDS[SQUARES.name] = SQUARES  # the very object that is the floor of blocks
FLAT_GRIDS = {name: grid for name, grid in GRIDS.items() if isinstance(grid, FlatGrid)}
BLOCKS = GRIDS["blocks"]


def grid_named(name: str) -> Grid:
    """Return the grid with this name, or raise PuzzleError."""
    if name not in GRIDS:
        message = f"there is no grid {quoted(name)}: use one of {', '.join(GRIDS)}"
        raise puzzle_error("unknown-grid", message, name)
    return GRIDS[name]


for _each in GRIDS.values():  # a copied or pickled puzzle is on the same grid
    copyreg.pickle(type(_each), lambda grid: (grid_named, (grid.name,)))
