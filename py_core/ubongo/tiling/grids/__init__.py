"""The cells that a puzzle is made of. Each grid is one file here, with its tiles and levels."""

import copyreg

from ..limits import puzzle_error, quoted
from ..variants import find_variants
from .grid import Grid

__all__ = ["GRIDS", "SQUARES", "Grid", "grid_named"]

GRIDS = {name: kind() for name, kind in find_variants(__name__, Grid).items()}
SQUARES = GRIDS["squares"]


def grid_named(name: str) -> Grid:
    """Return the grid with this name, or raise PuzzleError."""
    if name not in GRIDS:
        message = f"there is no grid {quoted(name)}: use one of {', '.join(GRIDS)}"
        raise puzzle_error("unknown-grid", message, name)
    return GRIDS[name]


for _each in GRIDS.values():  # a copied or pickled puzzle is on the same grid
    copyreg.pickle(type(_each), lambda grid: (grid_named, (grid.name,)))
