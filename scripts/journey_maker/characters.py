"""What a puzzle must be like to belong in a land. docs/internals/journey.md has the definitions."""

from ubongo import Puzzle, count_solutions, solutions
from ubongo.dealing.journey import Character
from ubongo.tiling.checker import spots
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.shapes import Shape, extent


def has_character(puzzle: Puzzle, character: Character) -> bool:
    """As far as the tiles decide it. The other characters lie in the outline, poses or effort."""
    if character == "one-solution":
        return count_solutions(puzzle) == 1
    return character != "tempting" or _is_tempting(puzzle)


def is_nearly_symmetric(outline: Shape) -> bool:
    height, width = extent(outline)
    left_to_right = {(row, width - 1 - column) for row, column in outline}
    top_to_bottom = {(height - 1 - row, column) for row, column in outline}
    return min(len(outline - left_to_right), len(outline - top_to_bottom)) <= 1


def _is_tempting(puzzle: Puzzle) -> bool:
    """Whether a biggest tile fits a corner more snugly than any tile lies in any solution."""
    outline = puzzle.outline
    biggest = max(len(tile.shape) for tile in puzzle.tiles)
    right = max(_snugness(cells, outline) for each in solutions(puzzle) for _, cells in each)
    places = (
        cells
        for tile in puzzle.tiles
        if len(tile.shape) == biggest
        for way in SQUARES.orientations(tile.shape)
        for _, cells in spots(SQUARES, outline, way)
    )
    return any(
        _snugness(cells, outline) > right
        and _covers_corner(cells, outline)
        and SQUARES.is_connected(outline - cells)
        for cells in places
    )


def _snugness(cells: Shape, outline: Shape) -> int:
    """How many sides of these cells lie on the outline's edge."""
    return sum(beside not in outline for cell in cells for beside in SQUARES.neighbours(cell))


def _covers_corner(cells: Shape, outline: Shape) -> bool:
    return any(
        not {above, below} <= outline and not {left, right} <= outline
        for above, left, right, below in map(SQUARES.neighbours, cells)
    )
