"""Puzzles that grow: each has the last one's cells and tiles, and one tile's worth more."""

from collections.abc import Iterator
from functools import lru_cache

from ..tiling.puzzle import Puzzle
from ..tiling.shapes import (
    Cell,
    Shape,
    extent,
    neighbours,
    normalised,
    orientations,
    parts,
    shifted,
)
from ..tiling.solver import solutions
from ..tiling.tiles import TILES
from .outlines import thin_cells
from .rng import Random, stream

MOST_TILES = 7
FRAME = (6, 7)  # rows and columns
MOST_THIN_CELLS = 3
BUD_WEIGHTS = (0, 1, 8, 24, 24)  # by the sides that a new cell shares: notches fill first
PATIENCE = 60  # so many tries, and then a thin cell more is allowed


@lru_cache(maxsize=8)
def grown(puzzle: Puzzle, seed: str) -> Puzzle:
    """The new tile never simply fills the new cells, so some of the others have to move."""
    rng = stream(seed, "grow", len(puzzle.tiles))
    unused = [tile for tile in TILES.values() if tile not in puzzle.tiles]
    tries = 0
    while True:
        tries += 1
        tile = rng.choice(unused)
        outline = _with_buds(puzzle.outline, len(tile.shape), rng)
        gaps = (outline - shifted(puzzle.outline, by) for by in offsets(puzzle.outline, outline))
        larger = Puzzle(outline, (*puzzle.tiles, tile))
        if (
            thin_cells(outline) <= MOST_THIN_CELLS + tries // PATIENCE
            and not _has_hole(outline)
            and not any(normalised(gap) in orientations(tile.shape) for gap in gaps)
            and next(solutions(larger), None)
        ):
            return larger


def offsets(before: Shape, after: Shape) -> Iterator[Cell]:
    """Each way to push the earlier outline into the later one."""
    (height, width), (down, across) = extent(after), extent(before)
    for row in range(height - down + 1):
        for column in range(width - across + 1):
            if shifted(before, (row, column)) <= after:
                yield row, column


def _with_buds(outline: Shape, count: int, rng: Random) -> Shape:
    for _ in range(count):
        height, width = extent(outline)
        rows = range(-1, height + 1) if height < FRAME[0] else range(height)
        columns = range(-1, width + 1) if width < FRAME[1] else range(width)
        free = [(r, c) for r in rows for c in columns if (r, c) not in outline]
        weights = [BUD_WEIGHTS[len(outline.intersection(neighbours(cell)))] for cell in free]
        bud = rng.choice([cell for cell, n in zip(free, weights, strict=True) for _ in range(n)])
        outline = normalised({*outline, bud})
    return outline


def _has_hole(outline: Shape) -> bool:
    height, width = extent(outline)
    round_it = frozenset((r, c) for r in range(-1, height + 1) for c in range(-1, width + 1))
    return len(parts(round_it - outline)) > 1
