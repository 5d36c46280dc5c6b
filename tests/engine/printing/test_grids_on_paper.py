"""Measures what is drawn, in millimetres, with no help from the grids' own geometry."""

import re
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from ubongo.printing import worksheets
from ubongo.printing.sheets import sheets
from ubongo.printing.svg import INK
from ubongo.printing.words import Words
from ubongo.tiling.grids import FLAT_GRIDS
from ubongo.tiling.notation import from_code

from .test_sheets import paths

SIDES = {"squares": 18, "hexagons": 10.4, "triangles": 18}
LARGE_CELL = 8  # miniatures have a smaller scale


def strokes(path, origin, scale):
    for x, y, kind, first, second in re.findall(
        r"M([\d.]+) ([\d.]+)([hvl])([-\d.]+) ?([-\d.]*)", path.get("d")
    ):
        right, down = {"h": (first, 0), "v": (0, first), "l": (first, second)}[kind]
        start = origin[0] + float(x) * scale, origin[1] + float(y) * scale
        yield start, (start[0] + float(right) * scale, start[1] + float(down) * scale)


def borders(page):
    """Of each outline and tile: its scale, and its strokes."""
    return [
        (scale, list(strokes(path, origin, scale)))
        for path, origin, scale in paths(ElementTree.fromstring(page))
        if path.get("stroke") == INK and scale != 1
    ]


def box(border):
    across, down = zip(*(point for stroke in border for point in stroke), strict=True)
    return min(across), min(down), max(across), max(down)


def true_sides(pages):
    large = [border for page in pages for scale, border in borders(page) if scale >= LARGE_CELL]
    return {round(dist(*stroke), 1) for border in large for stroke in border}


def check_apart_and_on_the_page(page):
    boxes = [box(border) for _, border in borders(page)]
    assert all(0 <= a <= c <= 181 and 9 <= b <= d <= 238 for a, b, c, d in boxes)
    for one, other in combinations(boxes, 2):
        assert any(one[at + 2] < other[at] or other[at + 2] < one[at] for at in (0, 1))


@pytest.mark.parametrize(("level", "twist"), [("kids", "spare"), ("expert", "islands")])
@pytest.mark.parametrize("grid", FLAT_GRIDS)
def test_tiles_fit_the_boards_and_nothing_overlaps(grid, level, twist):
    pages = sheets("a", level, 4, "a4", Words(), twist, grid=FLAT_GRIDS[grid]).pages
    *cards, tiles, _answers = pages
    assert true_sides(cards) == true_sides([tiles]) == {SIDES[grid]}
    assert len(borders(tiles)) == 12
    for page in (*cards, tiles):
        check_apart_and_on_the_page(page)


def pupils_pages(*codes):
    words = worksheets.Words(*worksheets.Words._fields)
    puzzles = list(map(from_code, codes))
    return worksheets.worksheets(puzzles, frozenset(), "a4", words, {}, answers=False)


def test_a_worksheet_may_mix_grids():
    pages = pupils_pages("I2-L3_xxx.xxo", "HO4-HA3_oxoxox.xoxoxox_hexagons", "TI3_vav_triangles")
    assert true_sides(pages) == {18, 10.4, 23.4}
    assert sum(scale >= LARGE_CELL for page in pages for scale, _ in borders(page)) == 3 + 5
    for page in pages:
        check_apart_and_on_the_page(page)


@pytest.mark.parametrize(
    ("grid", "rows"), [("hexagons", ("xo" * 20, "ox" * 20)), ("triangles", ("av", "va"))]
)
def test_the_longest_outlines_stay_on_the_page(grid, rows):
    for page in pupils_pages(f"{rows[0][0]}_{'.'.join(rows * 6)}_{grid}"):
        check_apart_and_on_the_page(page)


@pytest.mark.parametrize(
    ("code", "is_hatched"),
    [
        ("HV3-HV3_oxox.xooox.oxox_hexagons", True),
        ("HV3-xox_oxox.xoooo.oxox_hexagons", False),
        ("TI5_avava.vaoav.avava.vavav_triangles", True),
        ("TI5_avava.vavav.avova_triangles", False),
    ],
)
def test_a_hole_is_hatched_and_a_bay_is_not(code, is_hatched):
    assert ('stroke-width="0.72"' in "".join(pupils_pages(code))) == is_hatched
