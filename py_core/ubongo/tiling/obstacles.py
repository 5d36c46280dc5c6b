"""Finds the reasons for a puzzle having no solution that take no search to see."""

from .bitboard import Raster, subset_sums
from .limits import PuzzleError, puzzle_error
from .puzzle import Puzzle
from .shapes import Shape
from .solver import has_area


def obstacle(puzzle: Puzzle) -> PuzzleError | None:
    """Return an error that says why the puzzle plainly has no solution, or None.

    None does not promise that there is a solution.
    """
    rules, needed = puzzle.rules, len(puzzle.outline)
    sizes = [len(tile.shape) for tile in puzzle.tiles]
    if not has_area(needed, sizes, rules):
        verdict = (
            "no choice of tiles has the outline's area"
            if sum(sizes) > needed and rules.leaves_tiles
            else "the areas differ"
        )
        message = f"{verdict}: the tiles cover {sum(sizes)} cells and the outline has {needed}"
        return puzzle_error("areas", message, sum(sizes), needed)

    raster = Raster.of(puzzle.grid, puzzle.outline)
    outline = unreached = raster.mask(puzzle.outline)
    for tile in dict.fromkeys(puzzle.tiles):
        places = raster.placements(tile.shape, outline, puzzle.poses)
        if not places and not rules.leaves_tiles:
            return puzzle_error("misfit", f"the tile {tile.name} fits nowhere", tile.name)
        for mask in places:
            unreached &= ~mask
    if unreached:
        row, column, *_ = min(raster.cells(unreached))
        column += 1 - min(cell[1] for cell in puzzle.outline)  # as drawn, counting from 1
        message = f"no tile can cover the cell in row {row + 1}, column {column}"
        return puzzle_error("bare-cell", message, row + 1, column)

    for size in raster.pocket_sizes(outline):
        if not subset_sums(sizes) >> size & 1:
            message = f"no choice of tiles adds up to the outline's separate part of {size} cells"
            return puzzle_error("lone-part", message, size)

    if _imbalance(puzzle.outline) > sum(_imbalance(tile.shape) for tile in puzzle.tiles):
        message = "coloured like a chessboard, the outline has too many cells of one colour"
        return puzzle_error("chessboard", message)
    return None


def _imbalance(shape: Shape) -> int:
    """Return by how many of a shape's cells one colour of a chessboard outnumbers the other."""
    return abs(sum(1 if sum(cell) % 2 else -1 for cell in shape))
