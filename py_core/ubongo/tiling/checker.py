"""Decides which of the tiles on a board fit, and whether they fill its outline.

A tile may be laid anywhere. It is "placed" while it lies inside the outline and on no other tile,
and "loose" otherwise.
"""

from functools import lru_cache
from typing import NamedTuple

from .grids import Grid
from .puzzle import Puzzle
from .shapes import Cell, Shape, shifted


class Laid(NamedTuple):
    """A tile on the board, and the cells that it covers."""

    tile: int  # an index into the puzzle's tiles
    cells: Shape


Stack = tuple[Laid, ...]  # every tile on the board, in the order of laying
Position = tuple[Shape | None, ...]  # the cells under each of a puzzle's tiles, if it is placed


def empty_position(puzzle: Puzzle) -> Position:
    """Return the position in which no tile is placed."""
    return (None,) * len(puzzle.tiles)


def with_tile(position: Position, tile: int, cells: Shape | None) -> Position:
    """Return a copy of the position with a tile on these cells, or taken off if they are None."""
    return (*position[:tile], cells, *position[tile + 1 :])


def covered(position: Position) -> Shape:
    """Return all the cells under the placed tiles."""
    return frozenset(cell for cells in position if cells for cell in cells)


def placed(puzzle: Puzzle, stack: Stack) -> Position:
    """Return the position of the tiles that lie inside the outline and on no earlier tile."""
    position, free = empty_position(puzzle), puzzle.outline
    for tile, cells in stack:
        if cells <= free:
            position = with_tile(position, tile, cells)
        free -= cells
    return position


def is_filled(puzzle: Puzzle, position: Position) -> bool:
    """Return whether the outline is full and no tile is left over, unless the twist allows that."""
    is_all_used = puzzle.rules.leaves_tiles or None not in position
    return is_all_used and covered(position) == puzzle.outline


@lru_cache(maxsize=512)
def spots(grid: Grid, outline: Shape, shape: Shape) -> tuple[tuple[Cell, Shape], ...]:
    """Return the shift and the covered cells for each place where `shape` fits without turning."""
    return tuple((spot, shifted(shape, spot)) for spot in grid.shifts(shape, outline))
