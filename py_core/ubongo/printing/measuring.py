"""Draws what a real tile is held against: a scale to measure it, and a bar to check a printout.

Lengths are in millimetres.
"""

from ..tiling.tiles import Tile
from .graphics import USABLE_HEIGHT
from .layout import WIDTH, Paper, footer, heading, page
from .pictures import cell_within, picture
from .svg import ACCENT, CENTRED_BOLD, INK, SAND, SOFT_INK, at, element, text, tinted
from .words import Words

SCALE_LENGTH = 170
SCALE_HEIGHT = 44  # of the area on which the tile lies
BANK_CARD = (85.6, 53.98, 3.18)  # its width, height and corner radius
BAR_HEIGHT = 8
PALE = tinted(SAND, 0.25, 0)


def scale_sheet(tile: Tile, paper: Paper, words: Words) -> str:
    """Return an `<svg>` with a scale in millimetres, and a picture of the tile to lay on it.

    A printer that shrinks every page alike does no harm: the tile then reads as longer by just as
    much as the cards will be shrunk.
    """
    shown = picture(tile, 2.5)
    zoom = min(4.5, 26 / shown.height)
    width, height, radius = BANK_CARD
    card = element(
        "rect", width=width, height=height, rx=radius, fill=PALE, stroke=INK, stroke_width=0.25
    )
    return page(
        paper,
        heading(words.scale_title),
        at(0, 18, _step(1, words.hold)),
        at(10, 40 - shown.height * zoom / 2, shown.drawing, scale=zoom),
        at(5, 58, _scale()),
        at(0, 126, _step(2, words.read)),
        text(words.check, WIDTH / 2, 156, 4, WIDTH, text_anchor="middle"),
        at((WIDTH - width) / 2, 162, card),
        text("85.6 mm", WIDTH / 2, 163.5 + height / 2, 4, width, text_anchor="middle"),
        footer("Ubongo", words.scale),
    )


def _step(number: int, sentence: str) -> str:
    """Draw an instruction after its number, centred on the line y = 0."""
    disc = element("circle", cx=3.5, r=3.5, fill=ACCENT)
    label = text(str(number), 3.5, 1.6, 4.5, 5, fill="#ffffff", **CENTRED_BOLD)
    return disc + label + text(sentence, 10, 1.6, 4.5, WIDTH - 10)


def _scale() -> str:
    """Draw the area on which to lay the tile, with a stop at its left and marks along its foot."""
    lengths = range(SCALE_LENGTH + 1)
    guides = "".join(f"M{x} 0v{SCALE_HEIGHT}" for x in lengths[10::10])
    marks = "".join(f"M{x} {SCALE_HEIGHT - 6}v{6 + _mark_length(x)}" for x in lengths)
    labels = (text(str(x), x, SCALE_HEIGHT + 10.5, 3.4, 9, **CENTRED_BOLD) for x in lengths[::10])
    return "".join(
        [
            element("rect", width=SCALE_LENGTH, height=SCALE_HEIGHT, fill=PALE),
            element("path", d=guides, stroke=SOFT_INK, stroke_width=0.15),
            element("path", d=marks, stroke=INK, stroke_width=0.15),
            # The stop lies wholly left of zero, so that its width does not add to the length.
            element("rect", x=-2.5, width=2.5, height=SCALE_HEIGHT, fill=INK),
            *labels,
            text("mm", SCALE_LENGTH, SCALE_HEIGHT + 15, 3.8, 12, **CENTRED_BOLD),
        ]
    )


def _mark_length(millimetres: int) -> int:
    if millimetres % 10 == 0:
        return 6
    return 4 if millimetres % 5 == 0 else 2


def bar_footer(tile: Tile, scale: float, source: str, words: Words) -> str:
    """Draw a footer with a bar as long as a real tile, the tile's picture, and the page's source.

    The texts stand inside the bar if there is more room there than beside it. If the bar would be
    wider than the page, the usual footer is drawn instead.
    """
    length = tile.grid.size(tile.shape)[1] * scale
    if length > WIDTH:
        return footer(source, words.scale)
    shown = picture(tile, min(3, cell_within([[tile]], length - 3, BAR_HEIGHT - 1)))
    left, right = (shown.width + 4, length - 1) if length > WIDTH / 2 else (length + 3, WIDTH)
    room = right - left
    return at(
        0,
        USABLE_HEIGHT + 2,
        element("rect", width=length, height=BAR_HEIGHT, fill=PALE, stroke=INK, stroke_width=0.3),
        at(1.5, (BAR_HEIGHT - shown.height) / 2, shown.drawing),
        text(words.bar, left, 3.2, 4, room, font_weight="bold"),
        text(words.bar_advice, left, 7.2, 3.4, 0.45 * room),
        text(source, right, 7.2, 2.6, 0.55 * room, text_anchor="end"),
    )
