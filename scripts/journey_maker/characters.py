"""Tests whether a puzzle has its land's character, the trait that the land's puzzles share.

docs/internals/journey.md defines the characters.
"""

from ubongo import Puzzle, count_solutions, solutions
from ubongo.dealing.journey import Character
from ubongo.tiling.checker import spots
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.shapes import Shape, extent


def has_character(puzzle: Puzzle, character: Character) -> bool:
    """Return whether a puzzle has a character that depends on its tiles.

    Any other character passes, since the outline, the poses or the effort provide it.
    """
    if character == "one-solution":
        return count_solutions(puzzle) == 1
    if character == "tempting":
        return _is_tempting(puzzle)
    return True


def is_nearly_symmetric(outline: Shape) -> bool:
    """Return whether a mirror image, across or down, covers all but at most one of the cells."""
    height, width = extent(outline)
    left_to_right = {(row, width - 1 - column) for row, column in outline}
    top_to_bottom = {(height - 1 - row, column) for row, column in outline}
    return min(len(outline - left_to_right), len(outline - top_to_bottom)) <= 1


def _is_tempting(puzzle: Puzzle) -> bool:
    """Return whether a biggest tile fits a corner more snugly than any tile of any solution."""
    outline = puzzle.outline
    biggest = max(len(tile.shape) for tile in puzzle.tiles)
    solved_places = (cells for solution in solutions(puzzle) for _, cells in solution)
    snuggest_solved = max(_snugness(cells, outline) for cells in solved_places)
    places = (
        cells
        for tile in puzzle.tiles
        if len(tile.shape) == biggest
        for orientation in SQUARES.orientations(tile.shape)
        for _, cells in spots(SQUARES, outline, orientation)
    )
    return any(
        _snugness(cells, outline) > snuggest_solved
        and _covers_corner(cells, outline)
        and SQUARES.is_connected(outline - cells)
        for cells in places
    )


def _snugness(cells: Shape, outline: Shape) -> int:
    """Return how many sides of these cells lie on the outline's edge."""
    return sum(beside not in outline for cell in cells for beside in SQUARES.neighbours(cell))


def _covers_corner(cells: Shape, outline: Shape) -> bool:
    """Return whether any of the cells has both a horizontal and a vertical side on the edge."""
    return any(
        not {above, below} <= outline and not {left, right} <= outline
        for above, left, right, below in map(SQUARES.neighbours, cells)
    )
