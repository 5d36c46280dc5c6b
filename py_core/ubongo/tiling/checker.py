"""Whether a tile may lie where a player puts it."""

from functools import lru_cache
from typing import Literal

from .puzzle import Puzzle
from .shapes import Cell, Shape, extent, normalised, orientations, shifted

Position = tuple[Shape | None, ...]  # the cells under each of a puzzle's tiles; None in the tray
Fault = Literal["not-this-rounds-tile", "already-placed", "wrong-shape", "outside", "overlap"]


def empty_position(puzzle: Puzzle) -> Position:
    return (None,) * len(puzzle.tiles)


def with_tile(position: Position, tile: int, cells: Shape | None) -> Position:
    return (*position[:tile], cells, *position[tile + 1 :])


def covered(position: Position) -> Shape:
    return frozenset(cell for cells in position if cells for cell in cells)


def fault(puzzle: Puzzle, position: Position, tile: int, cells: Shape) -> Fault | None:
    """Why the puzzle's tile number `tile` cannot cover `cells`, or None if it can."""
    if tile not in range(len(puzzle.tiles)):
        return "not-this-rounds-tile"
    if position[tile] is not None:
        return "already-placed"
    if not cells or normalised(cells) not in orientations(puzzle.tiles[tile].shape):
        return "wrong-shape"
    if not cells <= puzzle.outline:
        return "outside"
    if cells & covered(position):
        return "overlap"
    return None


def is_filled(puzzle: Puzzle, position: Position) -> bool:
    return None not in position and covered(position) == puzzle.outline


@lru_cache(maxsize=256)
def spots(outline: Shape, shape: Shape) -> tuple[tuple[Cell, Shape], ...]:
    """Everywhere that `shape` fits as it lies: its box's corner, and the cells that it covers."""
    (height, width), (down, across) = extent(outline), extent(shape)
    return tuple(
        ((row, column), cells)
        for row in range(height - down + 1)
        for column in range(width - across + 1)
        if (cells := shifted(shape, (row, column))) <= outline
    )
