"""Uses an outline's symmetry to count only one of each family of mirrored or turned fillings."""

from collections import Counter

from .bitboard import Mask, Raster
from .grids import Grid
from .shapes import Cell, Shape


def distinct_placements(shape: Shape, outline: Mask, raster: Raster) -> Counter[Mask]:
    """Group a shape's placements by the outline's symmetry. Return one of each group, and its size.

    Two placements are in one group if turning or mirroring the outline takes one to the other.
    """
    symmetries = _symmetries(raster.grid, raster.cells(outline))
    groups: Counter[Mask] = Counter()
    for placement in raster.placements(shape, outline, raster.grid.poses()):
        cells = raster.cells(placement)
        images = [raster.mask([moved[cell] for cell in cells]) for moved in symmetries]
        groups[min(images)] += 1
    return groups


def _symmetries(grid: Grid, outline: Shape) -> list[dict[Cell, Cell]]:
    """Return where each cell goes, for each turn or mirror that leaves the outline as it is."""
    cells = sorted(outline)
    # A posed shape lies in the top left corner, which the outline need not.
    to_outline = dict(zip(grid.in_order(outline, 0), cells, strict=True))
    symmetries = []
    for pose in grid.poses():
        if grid.posed(outline, pose) == to_outline.keys():
            images = [to_outline[cell] for cell in grid.in_order(outline, pose)]
            symmetries.append(dict(zip(cells, images, strict=True)))
    return symmetries
