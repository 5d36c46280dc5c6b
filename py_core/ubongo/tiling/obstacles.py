"""Reasons why a puzzle has no solution that take no search to see."""

from .bitboard import placements, pocket_sizes, subset_sums, to_cells, to_mask
from .puzzle import Puzzle
from .shapes import Shape, extent


def obstacle(puzzle: Puzzle) -> str | None:
    """Why the puzzle cannot be solved. None does not promise that it can."""
    sizes = [len(tile.shape) for tile in puzzle.tiles]
    if sum(sizes) != len(puzzle.outline):
        return (
            f"the areas differ: the tiles cover {sum(sizes)} cells "
            f"and the outline has {len(puzzle.outline)}"
        )

    stride = extent(puzzle.outline)[1] + 1
    outline = unreached = to_mask(puzzle.outline, stride)
    for tile in dict.fromkeys(puzzle.tiles):
        places = placements(tile.shape, outline, stride)
        if not places:
            return f"the tile {tile.name} fits nowhere"
        for mask in places:
            unreached &= ~mask
    if unreached:
        row, column = min(to_cells(unreached, stride))
        return f"no tile can cover the cell in row {row + 1}, column {column + 1}"

    for size in pocket_sizes(outline, stride):
        if not subset_sums(sizes) >> size & 1:
            return f"no choice of tiles adds up to the outline's separate part of {size} cells"

    if _imbalance(puzzle.outline) > sum(_imbalance(tile.shape) for tile in puzzle.tiles):
        return "coloured like a chessboard, the outline has too many cells of one colour"
    return None


def _imbalance(shape: Shape) -> int:
    """By how many cells one colour of a chessboard outnumbers the other."""
    return abs(sum(1 if (row + column) % 2 else -1 for row, column in shape))
