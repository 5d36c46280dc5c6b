"""Draws outlines, tiles and die faces as SVG.

Lengths are in millimetres, from a figure's top left corner. `cell` is always the scale: the
millimetres for the side of a square.
"""

from collections.abc import Iterable

from ..dealing.boards import SYMBOLS, Symbol
from ..tiling.grids import Grid
from ..tiling.shapes import Shape, extent
from ..tiling.solver import Placement
from .paths import areas, edges, hatching, top_left
from .svg import ACCENT, CENTRED_BOLD, INK, SOFT_INK, at, element, text

CELL = 18  # the usual scale of the boards and of the tiles to cut out

# The same strokes as the game's icons, on a 24 by 24 grid.
STROKES: dict[Symbol, str] = {
    "mountain": "M2.5 19 9.5 6l4 7.2L16 10l5.5 9z",
    "river": "M3 9c3-5 6-2 9 0s6 3 9-2M3 17c3-5 6-2 9 0s6 3 9-2",
    "sun": "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v2.5m0 15V22M2 12h2.5m15 0H22M5 5l1.7 1.7"
    "m10.6 10.6L19 19M5 19l1.7-1.7M17.3 6.7 19 5",
    "leaf": "M6 18C2 9 10 4 20 4c0 10-5 18-14 14zm-2.5 2.5L14 10",
    "moon": "M11 3.5a8.6 8.6 0 1 0 9.5 10A7 7 0 0 1 11 3.5z",
    "star": "m12 3 2.7 6 6.3.7-4.7 4.4 1.3 6.4-5.6-3.3-5.6 3.3 1.3-6.4L3 9.7 9.3 9z",
}
PIPS = ("4", "26", "246", "0268", "02468", "023568")  # places in a 3 by 3 grid, for 1 to 6
FACE_WIDTH = 2  # a die face's width, as a multiple of its height
HATCHES = 6  # strokes across the width of a square


def die_face(symbol: Symbol, height: float) -> str:
    """Draw a symbol, and beside it the side of an ordinary die that stands for the symbol."""
    places = (divmod(int(place), 3) for place in PIPS[SYMBOLS.index(symbol)])
    return at(
        0,
        0,
        element("path", d=STROKES[symbol], stroke=ACCENT, stroke_width=2),
        element("rect", x=28, y=3, width=18, height=18, rx=4, stroke=INK, stroke_width=0.9),
        *(
            element("circle", cx=32.5 + 4.5 * column, cy=7.5 + 4.5 * row, r=1.6, fill=INK)
            for row, column in places
        ),
        scale=height / 24,
    )


def empty_outline(grid: Grid, outline: Shape, cell: float) -> str:
    """Draw an empty outline to lay tiles on, with its holes hatched."""
    lines = _lines(grid, outline, 0.25 / cell, 0.9 / cell)
    return _hatched_holes(grid, outline, cell) + _placed(grid, outline, cell, lines)


def cut_out(grid: Grid, shape: Shape, colour: str, cell: float) -> str:
    """Draw a tile at full size, to be cut out."""
    drawing = _tint(grid, shape, colour, 0.4) + _lines(grid, shape, 0.15 / CELL, 0.4 / CELL)
    return _placed(grid, shape, cell, drawing)


def miniature(grid: Grid, shape: Shape, colour: str, cell: float) -> str:
    """Draw a small picture of a tile."""
    return _placed(grid, shape, cell, _small_tile(grid, shape, colour, cell))


def solved(grid: Grid, outline: Shape, solution: Iterable[Placement], cell: float) -> str:
    """Draw an outline filled with the tiles of a solution."""
    tiles = (_small_tile(grid, cells, tile.colour, cell) for tile, cells in solution)
    placed = (_placed(grid, outline, cell, tile) for tile in tiles)
    return _hatched_holes(grid, outline, cell) + "".join(placed)


def numbered_plan(grid: Grid, plan: Shape, parts: Iterable[Placement], cell: float) -> str:
    """Draw one layer of a solution from above. Each cell has the number of its block, from 1."""
    drawing = ""
    for number, (tile, cells) in enumerate(parts, start=1):
        if cells:
            drawing += _tint(grid, cells, tile.colour, 0.45) + _lines(grid, cells, 0.02, 0.09)
        for row, column in sorted(cells):
            drawing += text(str(number), column + 0.5, row + 0.75, 0.7, 0.9, **CENTRED_BOLD)
    return _placed(grid, plan, cell, drawing)


def _placed(grid: Grid, shape: Shape, cell: float, drawing: str) -> str:
    """Scale a drawing of a shape, and move it so that the shape's box starts at the origin."""
    left, top = top_left(grid, shape)
    return at(-left * cell, -top * cell, drawing, scale=cell)


def _small_tile(grid: Grid, shape: Shape, colour: str, cell: float) -> str:
    """Draw a tile with a dark border, which tells tiles apart in black and white."""
    return _tint(grid, shape, colour, 0.45) + _lines(grid, shape, 0.06 / cell, 0.13)


def _hatched_holes(grid: Grid, outline: Shape, cell: float) -> str:
    """Draw hatching over an outline's holes, since a blank hole would look like one more cell."""
    strokes = hatching(grid, _holes(grid, outline), CELL, CELL / HATCHES)
    left, top = top_left(grid, outline)
    path = element("path", d=strokes, stroke=INK, stroke_width=CELL / 25)
    return at(-left * cell, -top * cell, path, scale=cell / CELL) if strokes else ""


def _holes(grid: Grid, outline: Shape) -> Shape:
    """Return the cells that the outline encloses without including them."""
    height, width = extent(outline)
    box = frozenset(grid.floor.cells_in(range(-1, height + 1), range(-2, width + 2)))
    _outside, *holes = grid.parts(box - outline)
    return frozenset().union(*holes)


def _tint(grid: Grid, shape: Shape, colour: str, strength: float) -> str:
    """Draw a shape's cells in a colour, with the opacity `strength`."""
    return element("path", d=areas(grid, shape), fill=colour, fill_opacity=strength)


def _lines(grid: Grid, shape: Shape, inner: float, outer: float) -> str:
    """Draw the lines between a shape's cells and round them, `inner` and `outer` wide."""
    between = element("path", d=edges(grid, shape, inner=True), stroke=SOFT_INK, stroke_width=inner)
    border = element("path", d=edges(grid, shape, inner=False), stroke=INK, stroke_width=outer)
    return between + border
