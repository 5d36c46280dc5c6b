"""Draws flat tiles at their true size, to be cut out. Lengths are in millimetres."""

from collections.abc import Sequence

from ..dealing.boards import SYMBOLS
from ..tiling.shapes import Shape
from ..tiling.tiles import Tile
from .figures import CELL, FACE_WIDTH, cut_out, die_face
from .graphics import USABLE_HEIGHT, Graphic, packed_rows, pages
from .layout import HEADING_HEIGHT, WIDTH, heading
from .svg import at

ROOM_ACROSS = WIDTH - 2
ROOM_DOWN = USABLE_HEIGHT - 2 * HEADING_HEIGHT  # leaves room for a heading and a sentence
DIE_HEIGHT = 10


def cut_out_pages(tiles: Sequence[Tile], scale: float, title: str) -> list[str]:
    """Draw as many pages as the tiles need. The die's faces follow, if the last page has room."""
    room = USABLE_HEIGHT - HEADING_HEIGHT
    rows = packed_rows(tile_to_cut(tile, scale) for tile in tiles)
    stacks = min(pages([*rows, _die_faces()], room), pages(rows, room), key=len)
    return [heading(title) + at(0, HEADING_HEIGHT, stack.drawing) for stack in stacks]


def tile_to_cut(tile: Tile, scale: float) -> Graphic:
    """Draw one tile, lying flat unless it must be turned to fit the page."""
    shape = lying_flat(tile)
    if scale > _largest_scale_of(tile, shape):
        shape = max(_turns(tile), key=lambda each: _largest_scale_of(tile, each))
    down, across = tile.grid.size(shape)
    drawing = at(0.5, 0, cut_out(tile.grid, shape, tile.colour, CELL), scale=scale / CELL)
    return Graphic(across * scale + 1, down * scale, drawing)


def largest_scale(tile: Tile) -> float:
    """Return the largest scale at which a tile fits on a page."""
    return max(_largest_scale_of(tile, shape) for shape in _turns(tile))


def lying_flat(tile: Tile) -> Shape:
    """Return a tile's shape turned to its least height."""
    return min(_turns(tile), key=tile.grid.size)


def _turns(tile: Tile) -> tuple[Shape, ...]:
    """Return a tile's shape in each turn. It is not flipped, because a twist may forbid that."""
    return tile.grid.orientations(tile.shape, tile.grid.same_side(0))


def _largest_scale_of(tile: Tile, shape: Shape) -> float:
    down, across = tile.grid.size(shape)
    return min(ROOM_ACROSS / across, ROOM_DOWN / down)


def _die_faces() -> Graphic:
    """Draw the six symbols in a row, each with the side of an ordinary die that stands for it."""
    pitch = WIDTH / len(SYMBOLS)
    margin = (pitch - DIE_HEIGHT * FACE_WIDTH) / 2
    faces = (
        at(margin + pitch * index, 2, die_face(symbol, DIE_HEIGHT))
        for index, symbol in enumerate(SYMBOLS)
    )
    return Graphic(WIDTH, DIE_HEIGHT + 2, "".join(faces))
