"""For the youngest, tiles start on the side that fits."""

from dataclasses import replace

from ..tiling.shapes import Pose, Shape
from ..tiling.solver import solutions
from ..tiling.tiles import Tile
from .boards import Board, Symbol


def right_side_up(board: Board, symbol: Symbol) -> Board:
    """With as few of the set's tiles flipped over as leave a solution that needs only turns."""
    puzzle = board.puzzle(symbol)
    starts = dict(zip(puzzle.tiles, board.poses, strict=False))
    wrong_sides = (
        {tile for tile, cells in solution if not _turns_into(tile, starts[tile], cells)}
        for solution in solutions(puzzle)
    )
    wrong = min(wrong_sides, key=len)
    poses = (puzzle.grid.flipped(pose) if tile in wrong else pose for tile, pose in starts.items())
    return replace(board, poses=tuple(poses))


def _turns_into(tile: Tile, pose: Pose, cells: Shape) -> bool:
    return tile.grid.normalised(cells) in map(tile.posed, tile.grid.same_side(pose))
