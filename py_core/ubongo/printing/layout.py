"""What all printed pages share: their size, a heading and a footer. Lengths are in millimetres."""

from typing import Literal

from .svg import ACCENT, INK, at, element, text

Paper = Literal["a4", "letter"]

PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
# A sheet leaves out this much of each edge of the paper. Some browsers insist on margins, and put
# a header and a footer in them.
SIDE_MARGIN, END_MARGIN = 14.5, 21
WIDTH, HEIGHT = 180, 236  # fits a sheet of either paper
HEADING_HEIGHT = 11
RULER = 50  # the length of the footer's ruler


def page(paper: Paper, *content: str) -> str:
    """Return an `<svg>` for one sheet of paper, with the content centred.

    All pages have one size, so a browser that shrinks them to fit shrinks them alike.
    """
    paper_width, paper_height = PAPERS[paper]
    width, height = paper_width - 2 * SIDE_MARGIN, paper_height - 2 * END_MARGIN
    return element(
        "svg",
        at((width - WIDTH) / 2, (height - HEIGHT) / 2, *content),
        xmlns="http://www.w3.org/2000/svg",
        width=f"{width:g}mm",
        height=f"{height:g}mm",
        viewBox=f"0 0 {width:g} {height:g}",
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
        font_family="Nunito, sans-serif",
    )


def heading(title: str, room: float = WIDTH) -> str:
    """Draw a page's title."""
    return text(title, 0, 6, 7, room, font_weight="bold", fill=ACCENT)


def footer(source: str, note: str) -> str:
    """Draw a page's source and a note, with a ruler that shows if the printer kept the scale."""
    ticks = "".join(f"M{x} 0v-1.8" for x in range(0, RULER + 1, 10))
    return at(
        0,
        HEIGHT - 1,
        element("path", d=f"M0 0h{RULER}{ticks}", stroke=INK, stroke_width=0.2),
        text(f"{RULER} mm", RULER + 2, 0, 2.8, 12),
        text(note, WIDTH, -4, 2.8, WIDTH, text_anchor="end"),
        text(source, WIDTH, 0, 2.8, WIDTH - RULER - 16, text_anchor="end"),
    )
