"""Draws what decorates a card, in thin lines and pale tints to spare the ink.

Lengths are in millimetres.
"""

from ..dealing.boards import Level
from .svg import SAND, at, element, tinted

# Each level has the colour of its card on the game's first screen.
LEVEL_COLOURS: dict[Level, str] = {
    "kids": "#1b776f",
    "easy": "#b9542a",
    "hard": "#5a47af",
    "expert": "#9b3c66",
}
CORNER = 5  # the radius of a card's corners
PENNANT_COLOURS = ("#f5862b", "#5bc0f0", "#f3e04d", "#e055a8", "#35a854", "#a06cd5")
PENNANT_WIDTH, BUNTING_HEIGHT = 6, 5

# The figures of the savanna stand on y = 0, and are at most this high and wide.
SAVANNA_HEIGHT, FIGURE_WIDTH = 16, 24
SUN = "M5 0a7 7 0 0 1 14 0z"
SUN_RAYS = "M3.6-3.2 1.6-4M6.4-7 5-8.7M12-9v-2.2M17.6-7 19-8.7M20.4-3.2l2-.8"
TRUNK = "M12 0c.6-3 .4-5-.2-6.5L7-11M11.8-6.5 12.5-11M12.2-5 18-11"
CROWN = "M1.5-11c-1-2 2-3.4 5-3 2-2.4 9-2.4 11-.2 3-.5 6 1 5 3.2z"
GIRAFFE = (
    "M8 0l.4-5.5c0-1.5 1-2.1 2.4-2.3l3.2-.7 2.6-5.8c.4-.8 1.2-.8 1.8-.4l2 1.4"
    "c.5.6 0 1.2-.6 1.1l-1.8-.4-1.5 6.3L16.3 0h-1l-.6-4.2h-4.5L9 0z"
)
GIRAFFE_LINES = "M8.5-6.4 7-3.8M17-14.8l-.3-1M17.9-14.9l.1-1"
GIRAFFE_SPOTS = ((10.3, -6.2), (12.4, -5.6), (13.6, -7.2), (15.2, -5.9), (15.7, -9), (16.6, -11.4))


def border(width: float, height: float, colour: str) -> str:
    """Draw a card's edge, along which the card can be cut out."""
    return element("rect", width=width, height=height, rx=CORNER, stroke=colour, stroke_width=0.8)


def title_tab(width: float, height: float, colour: str) -> str:
    """Draw the pale, stitched patch on which a card's title stands."""
    patch = element("rect", width=width, height=height, rx=3.5, fill=tinted(colour, 0.14, 0))
    stitches = element(
        "rect",
        width=width - 2,
        height=height - 2,
        rx=2.5,
        stroke=colour,
        stroke_width=0.2,
        stroke_dasharray="1 1",
    )
    return patch + at(1, 1, stitches)


def bunting(width: float, colour: str) -> str:
    """Draw a string of pennants in the colours of the tiles."""
    count = int(width / PENNANT_WIDTH)
    step = width / count
    pennants = (
        element(
            "path",
            d=f"M{step * index + 0.6:g} 0h{step - 1.2:g}l{0.6 - step / 2:g} {BUNTING_HEIGHT - 1}z",
            fill=tinted(PENNANT_COLOURS[index % len(PENNANT_COLOURS)], 0.5, 0),
        )
        for index in range(count)
    )
    return "".join(pennants) + element(
        "path", d=f"M0 0h{width:g}", stroke=colour, stroke_width=0.25
    )


def savanna(width: float, height: float, colour: str) -> str:
    """Draw an acacia, the setting sun and a giraffe, which stand on the line y = 0."""
    zoom = min(height / SAVANNA_HEIGHT, width / (3 * FIGURE_WIDTH), 1.25)
    gap = width - FIGURE_WIDTH * zoom

    def drawn(path: str, fill: str = "none", thickness: float = 0.3) -> str:
        return element("path", d=path, fill=fill, stroke=colour, stroke_width=thickness)

    acacia = drawn(TRUNK, thickness=0.6) + drawn(CROWN, tinted("#35a854", 0.3, 0))
    sun = drawn(SUN, tinted("#ffc95c", 0.5, 0)) + drawn(SUN_RAYS)
    spots = (element("circle", cx=x, cy=y, r=0.5, fill=colour) for x, y in GIRAFFE_SPOTS)
    giraffe = drawn(GIRAFFE, tinted(SAND, 0.5, 0)) + drawn(GIRAFFE_LINES) + "".join(spots)
    return "".join(
        [
            at(0, 0, acacia, scale=zoom),
            at(gap, 0, sun, scale=zoom),
            at(0.62 * gap, 0, giraffe, scale=zoom),
            drawn(f"M0 0h{width:g}"),
        ]
    )
