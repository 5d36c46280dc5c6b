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
    starts = dict(zip(puzzle.tiles, board.poses, strict=False))
    flips_by_solution = (
        {tile for tile, cells in solution if not _turns_into(tile, starts[tile], cells)}
        for solution in solutions(puzzle)
    )
    to_flip = min(flips_by_solution, key=len)
    poses = (
        puzzle.grid.flipped(pose) if tile in to_flip else pose for tile, pose in starts.items()
    )
    return replace(board, poses=tuple(poses))


def _turns_into(tile: Tile, pose: Pose, cells: Shape) -> bool:
    """Return whether a tile in this pose can take the shape of `cells` without a flip."""
    return tile.grid.normalised(cells) in map(tile.posed, tile.grid.same_side(pose))
