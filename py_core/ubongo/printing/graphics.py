"""Arranges drawings of known size in rows, columns and pages. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .layout import HEIGHT, WIDTH
from .packing import first_fit
from .svg import at

USABLE_HEIGHT = HEIGHT - 10  # the height of a page above its footer
GAP = 3


class Graphic(NamedTuple):
    """A piece of SVG, and the room that it takes."""

    width: float
    height: float
    drawing: str


def spread(graphics: Sequence[Graphic], gap: float) -> Graphic:
    """Return the graphics joined side by side, `gap` apart, with their middles aligned."""
    height = max(graphic.height for graphic in graphics)
    left, drawing = 0.0, ""
    for graphic in graphics:
        drawing += at(left, (height - graphic.height) / 2, graphic.drawing)
        left += graphic.width + gap
    return Graphic(left - gap, height, drawing)


def row(graphics: Sequence[Graphic]) -> Graphic:
    """Return the graphics joined side by side, with their tops aligned."""
    left, drawing = 0.0, ""
    for graphic in graphics:
        drawing += at(left, 0, graphic.drawing)
        left += graphic.width + GAP
    return Graphic(left - GAP, max(graphic.height for graphic in graphics), drawing)


def column(graphics: Sequence[Graphic]) -> Graphic:
    """Return the graphics joined one below another, with their left edges aligned."""
    top, drawing = 0.0, ""
    for graphic in graphics:
        drawing += at(0, top, graphic.drawing)
        top += graphic.height + GAP
    return Graphic(max(graphic.width for graphic in graphics), top - GAP, drawing)


def rows(graphics: Iterable[Graphic], width: float = WIDTH) -> list[Graphic]:
    """Join the graphics into rows no wider than `width`, keeping their order."""
    found: list[Graphic] = []
    for graphic in graphics:
        if found and found[-1].width + GAP + graphic.width <= width:
            found[-1] = row([found[-1], graphic])
        else:
            found.append(graphic)
    return found


def packed_rows(graphics: Iterable[Graphic]) -> list[Graphic]:
    """Pack the graphics into few rows: the tallest first, each in the first row with room."""
    tallest_first = sorted(graphics, key=lambda each: (-each.height, -each.width))
    return [row(shelf) for shelf in first_fit(tallest_first, lambda each: each.width, WIDTH, GAP)]


def pages(graphics: Iterable[Graphic], height: float = USABLE_HEIGHT) -> list[Graphic]:
    """Stack the graphics in their order, and return one graphic for each page that they fill."""
    found: list[Graphic] = []
    for graphic in graphics:
        if found and found[-1].height + GAP + graphic.height <= height:
            last = found[-1]
            drawing = last.drawing + at(0, last.height + GAP, graphic.drawing)
            found[-1] = Graphic(WIDTH, last.height + GAP + graphic.height, drawing)
        else:
            found.append(Graphic(WIDTH, graphic.height, at(0, 0, graphic.drawing)))
    return found
