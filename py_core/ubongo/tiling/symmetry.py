"""Uses an outline's symmetry to count only one of each family of mirrored or turned fillings."""

from collections import Counter

from .bitboard import Mask, placements, to_cells, to_mask
from .shapes import Cell, Shape, extent


def distinct_placements(shape: Shape, outline: Mask, stride: int) -> Counter[Mask]:
    """The shape's placements up to the outline's symmetry, and how many each one stands for."""
    symmetries = _symmetries(to_cells(outline, stride))
    return Counter(
        min(to_mask(map(moved.__getitem__, cells), stride) for moved in symmetries)
        for cells in (to_cells(mask, stride) for mask in placements(shape, outline, stride))
    )


def _symmetries(outline: Shape) -> list[dict[Cell, Cell]]:
    """Where each cell goes, for each turn or mirror that leaves the outline as it is."""
    height, width = extent(outline)
    mirrors = [
        {(row, column): (abs(down - row), abs(across - column)) for row, column in outline}
        for down in (0, height - 1)
        for across in (0, width - 1)
    ]
    diagonals = [{cell: (to[1], to[0]) for cell, to in moved.items()} for moved in mirrors]
    return [moved for moved in mirrors + diagonals if set(moved.values()) == outline]
