"""Uses an outline's symmetry to count only one of each family of mirrored or turned fillings."""

from collections import Counter

from .bitboard import Mask, Raster
from .grids import Grid
from .shapes import Cell, Shape


def distinct_placements(shape: Shape, outline: Mask, raster: Raster) -> Counter[Mask]:
    """The shape's placements up to the outline's symmetry, and how many each one stands for."""
    symmetries = _symmetries(raster.grid, raster.cells(outline))
    return Counter(
        min(raster.mask(map(moved.__getitem__, cells)) for moved in symmetries)
        for cells in map(raster.cells, raster.placements(shape, outline, raster.grid.poses()))
    )


def _symmetries(grid: Grid, outline: Shape) -> list[dict[Cell, Cell]]:
    """Where each cell goes, for each turn or mirror that leaves the outline as it is."""
    cells = sorted(outline)
    own = dict(zip(grid.in_order(outline, 0), cells, strict=True))
    return [
        dict(zip(cells, map(own.__getitem__, grid.in_order(outline, pose)), strict=True))
        for pose in grid.poses()
        if grid.posed(outline, pose) == own.keys()
    ]
