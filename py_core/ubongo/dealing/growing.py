"""Puzzles that grow: each has the last one's cells and tiles, and one tile's worth more."""

from functools import lru_cache

from ..tiling.grids import Grid
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape, extent, shifted
from ..tiling.solver import solutions
from ..tiling.tiles import tiles_of
from .rng import Random, stream

MOST_TILES = 7
PATIENCE = 60  # so many tries, and then a thin cell more is allowed


@lru_cache(maxsize=8)
def grown(puzzle: Puzzle, seed: str) -> Puzzle:
    """The new tile never simply fills the new cells, so some of the others have to move."""
    grid, before, rng = puzzle.grid, puzzle.outline, stream(seed, "grow", len(puzzle.tiles))
    unused = [tile for tile in tiles_of(grid).values() if tile not in puzzle.tiles]
    tries = 0
    while True:
        tries += 1
        tile = rng.choice(unused)
        outline = _with_buds(grid, before, len(tile.shape), rng)
        gaps = (outline - shifted(before, by) for by in grid.shifts(before, outline))
        larger = Puzzle(outline, (*puzzle.tiles, tile))
        if (
            grid.thin_cells(outline) <= grid.recipes["expert"].thin_cells + tries // PATIENCE
            and not _has_hole(grid, outline)
            and not any(grid.normalised(gap) in grid.orientations(tile.shape) for gap in gaps)
            and next(solutions(larger), None)
        ):
            return larger


def _with_buds(grid: Grid, outline: Shape, count: int, rng: Random) -> Shape:
    most_rows, most_columns = grid.room_to_grow
    for _ in range(count):
        (height, width), left = extent(outline), min(column for _, column in outline)
        down = int(height < most_rows)
        across = min(len(grid.marks), max(most_columns - (width - left), 0))
        near = grid.cells_in(range(-down, height + down), range(left - across, width + across))
        free = [cell for cell in near if cell not in outline]
        weights = [
            grid.growth_weights[len(outline.intersection(grid.neighbours(cell)))] for cell in free
        ]
        bud = rng.choice([cell for cell, n in zip(free, weights, strict=True) for _ in range(n)])
        outline = grid.normalised({*outline, bud})
    return outline


def _has_hole(grid: Grid, outline: Shape) -> bool:
    height, width = extent(outline)
    round_it = frozenset(grid.cells_in(range(-1, height + 1), range(-2, width + 2)))
    return not grid.is_connected(round_it - outline)
