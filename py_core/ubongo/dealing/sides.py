"""Lays out tiles for the youngest players, so that none has to be flipped."""

from dataclasses import replace

from ..tiling.shapes import Pose, Shape
from ..tiling.solver import solutions
from ..tiling.tiles import Tile
from .boards import Board, Symbol


def right_side_up(board: Board, symbol: Symbol) -> Board:
    """Return the board with starting poses from which the rolled puzzle needs only turns.

    As few tiles as possible are flipped over.
    """
    puzzle = board.puzzle(symbol)
    starts = dict(zip(puzzle.tiles, board.starting_poses(symbol), strict=True))
    flips_by_solution = (
        {tile: cells for tile, cells in solution if _needs_flip(tile, starts[tile], cells)}
        for solution in solutions(puzzle)
    )
    for tile, cells in min(flips_by_solution, key=len).items():
        while _needs_flip(tile, starts[tile], cells):
            starts[tile] = tile.grid.next_side(tile.shape, starts[tile])
    return replace(board, poses=tuple(starts.values()))


def _needs_flip(tile: Tile, pose: Pose, cells: Shape) -> bool:
    return tile.grid.needs_flip(tile.shape, pose, cells)
