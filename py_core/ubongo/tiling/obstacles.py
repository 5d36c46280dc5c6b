"""Finds the reasons for a puzzle having no solution that take no search to see."""

from .bitboard import Raster, subset_sums
from .grids.blocks import layers_in
from .limits import PuzzleError, puzzle_error
from .puzzle import Puzzle
from .shapes import Cell, Shape
from .solver import has_area


def obstacle(puzzle: Puzzle) -> PuzzleError | None:
    """Return an error that says why the puzzle plainly has no solution, or None.

    None does not promise that there is a solution.
    """
    rules = puzzle.rules
    sizes = [len(tile.shape) for tile in puzzle.tiles]
    if not has_area(len(puzzle.outline), sizes, rules):
        return _size_error(puzzle, sum(sizes))

    raster = Raster.of(puzzle.grid, puzzle.outline)
    outline = unreached = raster.mask(puzzle.outline)
    for tile in dict.fromkeys(puzzle.tiles):
        places = raster.placements(tile.shape, outline, puzzle.poses)
        if not places and not rules.leaves_tiles:
            return puzzle_error("misfit", f"the tile {tile.name} fits nowhere", tile.name)
        for mask in places:
            unreached &= ~mask
    if unreached:
        return _bare_cell_error(puzzle, min(raster.cells(unreached)))

    for size in raster.pocket_sizes(outline):
        if not subset_sums(sizes) >> size & 1:
            part = f"{size} cells" if puzzle.grid.is_flat else f"{size} cubes"
            message = f"no choice of tiles adds up to the outline's separate part of {part}"
            return puzzle_error("lone-part", message, size)

    if _imbalance(puzzle.outline) > sum(_imbalance(tile.shape) for tile in puzzle.tiles):
        message = "coloured like a chessboard, the outline has too many cells of one colour"
        return puzzle_error("chessboard", message)
    return None


def _size_error(puzzle: Puzzle, total: int) -> PuzzleError:
    """Return the error for tiles that cannot add up to the outline. `total` is all their cells."""
    needed = len(puzzle.outline)
    is_a_choice = total > needed and puzzle.rules.leaves_tiles
    if puzzle.grid.is_flat:
        verdict = "no choice of tiles has the outline's area" if is_a_choice else "the areas differ"
        message = f"{verdict}: the tiles cover {total} cells and the outline has {needed}"
        return puzzle_error("areas", message, total, needed)
    verdict = (
        "no choice of blocks has the outline's volume" if is_a_choice else "the volumes differ"
    )
    cells, layers = len(puzzle.grid.floor_plan(puzzle.outline)), layers_in(puzzle.outline)
    message = (
        f"{verdict}: the blocks have {total} cubes and the outline has {needed} "
        f"({cells} cells, layers: {layers})"
    )
    return puzzle_error("cubes", message, total, needed)


def _bare_cell_error(puzzle: Puzzle, cell: Cell) -> PuzzleError:
    """Return the error for a cell that no tile can cover. Its place is counted from 1, as drawn."""
    row, column = cell[0] + 1, cell[1] + 1 - min(each[1] for each in puzzle.outline)
    if puzzle.grid.is_flat:
        message = f"no tile can cover the cell in row {row}, column {column}"
        return puzzle_error("bare-cell", message, row, column)
    layer = cell[2] + 1
    message = f"no block can fill the cube in row {row}, column {column} of layer {layer}"
    return puzzle_error("bare-cube", message, row, column, layer)


def _imbalance(shape: Shape) -> int:
    """Return by how many of a shape's cells one colour of a chessboard outnumbers the other.

    The colours of cubes also alternate from layer to layer.
    """
    return abs(sum(1 if sum(cell) % 2 else -1 for cell in shape))
