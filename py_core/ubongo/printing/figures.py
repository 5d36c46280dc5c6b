"""Outlines, tiles and die faces. Lengths are in millimetres, from a figure's top left corner."""

from ..dealing.boards import SYMBOLS, Symbol
from ..tiling.grids import SQUARES
from ..tiling.shapes import Shape, extent
from .svg import ACCENT, INK, SOFT_INK, at, element

CELL = 18  # on the boards and on the tiles to cut out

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
FACE_WIDTH = 2  # times its height
HATCHES = 6  # along each side of a hole


def face(symbol: Symbol, height: float) -> str:
    """The symbol, and beside it the side of an ordinary die that stands for it."""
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


def field(outline: Shape) -> str:
    lines = _grid(outline, 0.25 / CELL), _border(outline, 0.9 / CELL)
    return hatched_holes(outline, CELL) + at(0, 0, *lines, scale=CELL)


def hatched_holes(outline: Shape, cell: float) -> str:
    """Left blank, a hole would look like one more cell."""
    ends = [(step * cell / HATCHES) for step in range(1, HATCHES + 1)]
    strokes = "".join(
        f"M{column * cell + end:g} {row * cell:g}l{-end:g} {end:g}"
        f"M{(column + 1) * cell - end:g} {(row + 1) * cell:g}l{end:g} {-end:g}"
        for row, column in sorted(_holes(outline))
        for end in ends
    )
    return strokes and element("path", d=strokes, stroke=INK, stroke_width=cell / 25)


def cut_out(shape: Shape, colour: str) -> str:
    return at(
        0,
        0,
        _tint(shape, colour, 0.4),
        _grid(shape, 0.15 / CELL),
        _border(shape, 0.4 / CELL),
        scale=CELL,
    )


def miniature(shape: Shape, colour: str, cell: float) -> str:
    """The dark border tells tiles apart where there is no colour."""
    return at(
        0,
        0,
        _tint(shape, colour, 0.45),
        _grid(shape, 0.06 / cell),
        _border(shape, 0.13),
        scale=cell,
    )


def _holes(outline: Shape) -> Shape:
    """The gaps from which no way leads out."""
    height, width = extent(outline)
    box = {(row, column) for row in range(-1, height + 1) for column in range(-1, width + 1)}
    gaps, outside = box - outline, [(-1, -1)]
    while outside:
        beside = gaps.intersection(SQUARES.neighbours(outside.pop()))
        gaps -= beside
        outside += beside
    return frozenset(gaps)


def _tint(shape: Shape, colour: str, strength: float) -> str:
    squares = "".join(f"M{column} {row}h1v1h-1z" for row, column in sorted(shape))
    return element("path", d=squares, fill=colour, fill_opacity=strength)


def _grid(shape: Shape, width: float) -> str:
    return element("path", d=_edges(shape, inner=True), stroke=SOFT_INK, stroke_width=width)


def _border(shape: Shape, width: float) -> str:
    return element("path", d=_edges(shape, inner=False), stroke=INK, stroke_width=width)


def _edges(shape: Shape, *, inner: bool) -> str:
    """An inner edge has a cell on both sides, and an outer edge on just one."""
    path = ""
    for down, across, stroke in ((1, 0, "h1"), (0, 1, "v1")):
        beyond = {(row + down, column + across) for row, column in shape}
        starts = shape & beyond if inner else shape ^ beyond
        path += "".join(f"M{column} {row}{stroke}" for row, column in sorted(starts))
    return path
