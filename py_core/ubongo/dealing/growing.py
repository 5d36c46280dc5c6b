"""Deals the puzzles of Grow, where each adds one tile and that tile's area to the one before."""

from functools import lru_cache

from ..tiling.grids import FlatGrid
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape, extent, shifted
from ..tiling.solver import solutions
from ..tiling.tiles import tiles_of
from .outlines import has_hole
from .rng import Random, stream

MOST_TILES = 7
TRIES_PER_THIN_CELL = 60  # after each run of this many failures, one more thin cell is allowed


@lru_cache(maxsize=8)
def grown(puzzle: Puzzle, seed: str) -> Puzzle:
    """Return a solvable puzzle with one more tile, and an outline enlarged by that tile's area.

    The new tile never simply fills the new cells, so some of the other tiles have to move.
    """
    grid, before = puzzle.grid.floor, puzzle.outline
    rng = stream(seed, "grow", len(puzzle.tiles))
    unused = [tile for tile in tiles_of(grid).values() if tile not in puzzle.tiles]
    tries = 0
    while True:
        tries += 1
        tile = rng.choice(unused)
        outline = _with_more_cells(grid, before, len(tile.shape), rng)
        # Wherever the old outline fits inside the new one, these are the cells that it leaves.
        gaps = (outline - shifted(before, by) for by in grid.shifts(before, outline))
        most_thin_cells = grid.recipes["expert"].thin_cells + tries // TRIES_PER_THIN_CELL
        larger = Puzzle(outline, (*puzzle.tiles, tile))
        if (
            grid.thin_cells(outline) <= most_thin_cells
            and not has_hole(grid, outline)
            and not any(grid.normalised(gap) in grid.orientations(tile.shape) for gap in gaps)
            and next(solutions(larger), None)
        ):
            return larger


def _with_more_cells(grid: FlatGrid, outline: Shape, count: int, rng: Random) -> Shape:
    """Return the outline with `count` random cells added at its edge, most likely in notches."""
    most_rows, most_columns = grid.room_to_grow
    for _ in range(count):
        height, width = extent(outline)
        left = min(column for _, column in outline)
        # The rows and columns by which the outline may still spread on each side.
        down = int(height < most_rows)
        across = min(len(grid.marks), max(most_columns - (width - left), 0))
        near = grid.cells_in(range(-down, height + down), range(left - across, width + across))
        free = [cell for cell in near if cell not in outline]
        weights = [
            grid.growth_weights[len(outline.intersection(grid.neighbours(cell)))] for cell in free
        ]
        lots = [cell for cell, weight in zip(free, weights, strict=True) for _ in range(weight)]
        outline = grid.normalised({*outline, rng.choice(lots)})
    return outline
