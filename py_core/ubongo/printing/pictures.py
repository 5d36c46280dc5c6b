"""Draws small pictures of tiles, whether they are flat tiles or blocks."""

from collections.abc import Sequence
from functools import lru_cache

from ..tiling.tiles import Tile
from .cubes import block
from .figures import miniature
from .graphics import Graphic, spread

GAP = 0.7  # cells between the tiles of a row


@lru_cache(maxsize=64)
def picture(tile: Tile, cell: float) -> Graphic:
    """Draw one tile, with cells or cubes of this size."""
    if not tile.grid.is_flat:
        return block(tile.shape, tile.colour, cell)
    down, across = tile.grid.size(tile.shape)
    drawing = miniature(tile.grid, tile.shape, tile.colour, cell)
    return Graphic(across * cell, down * cell, drawing)


def pictures(tiles: Sequence[Tile], cell: float) -> Graphic:
    """Draw tiles in a row."""
    return spread([picture(tile, cell) for tile in tiles], GAP * cell)


def cell_within(rows: Sequence[Sequence[Tile]], width: float, height: float) -> float:
    """Return the largest size of a cell at which each row of tiles fits into a box."""
    drawn = [pictures(tiles, 1) for tiles in rows]
    return min(min(width / each.width, height / each.height) for each in drawn)
