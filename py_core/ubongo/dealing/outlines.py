"""Compact outlines, made by nibbling at the edge of a frame."""

from functools import cache

from ..tiling.grids import Grid
from ..tiling.grids.recipe import Recipe
from ..tiling.shapes import Cell, Shape
from .rng import Random

SYMMETRY_ODDS = 3  # one symmetric outline in so many is kept


def draw_outline(grid: Grid, recipe: Recipe, rng: Random) -> Shape:
    """A connected outline without a hole, which reaches every side of one of the level's frames."""
    while True:
        height, width, size = rng.choice(recipe.frames)
        left = rng.below(len(grid.marks)) if len(grid.marks) > 1 else 0
        outline = _nibbled(grid, range(height), range(left, left + width), size, rng)
        if (
            len({row for row, _ in outline}) == height
            and len({column for _, column in outline}) == width
            and grid.thin_cells(outline) <= recipe.thin_cells
            and grid.is_connected(outline)
            and (
                len(grid.orientations(outline)) == len(grid.poses()) or not rng.below(SYMMETRY_ODDS)
            )
        ):
            return outline


def _nibbled(grid: Grid, rows: range, columns: range, size: int, rng: Random) -> Shape:
    """Only a cell that is open to the outside can go, so no hole ever forms."""
    open_sides = dict(_open_sides(grid, rows, columns))
    while len(open_sides) > size:
        bite = rng.choice(
            [cell for cell, sides in open_sides.items() for _ in range(grid.removal_weights[sides])]
        )
        del open_sides[bite]
        for cell in grid.neighbours(bite):
            if cell in open_sides:
                open_sides[cell] += 1
    return frozenset(open_sides)


@cache
def _open_sides(grid: Grid, rows: range, columns: range) -> dict[Cell, int]:
    cells = grid.cells_in(rows, columns)
    return {cell: len(set(grid.neighbours(cell)).difference(cells)) for cell in cells}
