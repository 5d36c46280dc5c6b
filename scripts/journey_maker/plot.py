"""Plots each stop's effort as an SVG, in mid tones that show on light and dark pages."""

from collections.abc import Iterator, Sequence
from math import log2

from ubongo.dealing.journey import LAND_STOPS, LANDS, STOPS, Stop

LEFT, BASE = 40, 290  # where stop 0 and effort 2 lie
STOP_WIDTH, DOUBLING = 2.2, 50  # pixels for one stop, and for a doubling of effort
GRID = (2, 4, 8, 16, 32, 64)  # the efforts that get a horizontal line
INK = "#777f89"
COLOURS = ("#2f81d6", "#cf6a1b")  # the lands take turns


def effort_plot(stops: Sequence[Stop]) -> str:
    """Return the SVG document with a dot for each stop's effort."""
    lines = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="850" height="360" viewBox="0 0 850 360"',
        f' role="img" font-family="sans-serif" font-size="12" fill="{INK}">',
        "<title>The effort of each stop of the journey</title>",
        '<text x="8" y="18">Effort (mean placements tried, on a log scale)</text>',
        *_grid(),
        *(line for land in range(len(LANDS)) for line in _land(land, stops)),
        "</svg>\n",
    )
    return "\n".join(lines)


def _grid() -> Iterator[str]:
    """Yield the SVG of the horizontal lines and their labels."""
    for effort in GRID:
        y = _y(effort)
        yield f'<path d="M{LEFT} {y}H{_x(STOPS)}" stroke="{INK}" stroke-opacity=".3"/>'
        yield f'<text x="{LEFT - 8}" y="{y + 4}" text-anchor="end">{effort}</text>'


def _land(land: int, stops: Sequence[Stop]) -> Iterator[str]:
    """Yield the SVG of one land: a dot for each stop, and the labels below."""
    first, last = land * LAND_STOPS + 1, (land + 1) * LAND_STOPS
    yield f'<g fill="{COLOURS[land % len(COLOURS)]}">'
    for number in range(first, last + 1):
        yield f'<circle cx="{_x(number)}" cy="{_y(stops[number - 1].effort)}" r="1.8"/>'
    yield "</g>"
    labels = (f"{first}–{last}", f"{LANDS[land].tiles} tiles", LANDS[land].character)
    for row, label in enumerate(labels):
        place = f'x="{_x((first + last) / 2)}" y="{BASE + 24 + 16 * row}"'
        yield f'<text {place} text-anchor="middle" font-size="11">{label}</text>'


def _x(number: float) -> float:
    """Return the horizontal position of a stop's number."""
    return round(LEFT + STOP_WIDTH * number, 1)


def _y(effort: float) -> float:
    """Return the vertical position of an effort, on a log scale."""
    return round(BASE - DOUBLING * log2(effort / GRID[0]), 1)
