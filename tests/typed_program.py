"""Uses the Python API as a typed program would. It is never run: mypy checks that it is valid.

A cell must pass for a pair in a program for flat puzzles, and for a triple in a program for blocks.
"""

import ubongo


def height(puzzle: ubongo.Puzzle) -> int:
    return max(row for row, _ in puzzle.outline) + 1


def names(puzzle: ubongo.Puzzle) -> dict[tuple[int, int], str]:
    return {cell: tile.name for tile, cells in next(ubongo.solutions(puzzle)) for cell in cells}


def with_outline(puzzle: ubongo.Puzzle, outline: frozenset[tuple[int, int]]) -> ubongo.Puzzle:
    return ubongo.Puzzle(outline, puzzle.tiles)


def cubes(tile: ubongo.Tile) -> frozenset[tuple[int, int, int]]:
    return tile.shape
