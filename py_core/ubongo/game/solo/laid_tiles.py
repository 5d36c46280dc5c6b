"""The link parameter `laid`, which names the tiles that a link's puzzle starts with on the board.

Each tile is written as `TILE.POSE.ROW.COLUMN`, with commas between tiles. `TILE` counts the tiles
of the puzzle's code from 0. A block stands on the floor.
"""

import re

from ...tiling.checker import Laid, Stack, placed
from ...tiling.laying import floor_cells, how_to_lay
from ...tiling.puzzle import Puzzle
from ...tiling.shapes import Shape
from ..refusal import Refusal

LAID = "laid"
ONE_TILE = r"([0-9]+)\.([0-9]+)\.([0-9]+)\.(-?[0-9]+)"


def write_laid(puzzle: Puzzle, stack: Stack) -> str:
    """Return the parameter's value for these tiles."""

    def one_tile(tile: int, cells: Shape) -> str:
        pose, row, column = how_to_lay(puzzle, tile, cells)
        return f"{tile}.{pose}.{row}.{column}"

    return ",".join(one_tile(*laid) for laid in stack)


def read_laid(puzzle: Puzzle, text: str) -> Stack:
    """Return the tiles that a value lays.

    Raise Refusal unless each tile is named once and fits, and some of the outline stays empty.
    """
    tiles = [_read_tile(puzzle, each.strip()) for each in text.split(",")]
    stack = tuple(laid for laid in tiles if laid)
    fitting = [cells for cells in placed(puzzle, stack) if cells]
    if len(fitting) != len(tiles) or sum(map(len, fitting)) == len(puzzle.outline):
        raise Refusal("bad-setting", LAID, text)
    return stack


def _read_tile(puzzle: Puzzle, text: str) -> Laid | None:
    """Return one tile of a value, or None if no player could lay the tile in that way."""
    numbers = re.fullmatch(ONE_TILE, text)
    if not numbers:
        return None
    tile, pose, row, column = map(int, numbers.groups())
    if tile >= len(puzzle.tiles) or pose not in puzzle.poses:
        return None
    is_on_a_side = puzzle.grid.resting(puzzle.tiles[tile].shape, pose) == pose
    is_lined_up = not puzzle.grid.kind((row, column))
    if not (is_on_a_side and is_lined_up):
        return None
    return Laid(tile, floor_cells(puzzle, tile, pose, row, column))
