"""Real PDFs of the page and of `ubongo print`, also from a browser that insists on margins."""

import re
import zlib
from itertools import dropwhile, pairwise, product, takewhile
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from harness.print_tours import store_box
from ubongo.cli.main import main

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
SHEETS = 4  # two of boards, the tiles, and the answers
# At the sides and at the ends, in millimetres, and whether a cell keeps its size within them.
FORCED_MARGINS = [(12.7, 19, True), (25.4, 25.4, False), (12.7, 40, False)]
IGNORE_PAGE_RULES = """() => {
  for (const sheet of document.styleSheets)
    for (let index = sheet.cssRules.length; index--; )
      if (sheet.cssRules[index] instanceof CSSPageRule) sheet.deleteRule(index);
}"""
MILLIMETRES_PER_POINT = 25.4 / 72
PRINTED_SHEETS = "svg:not(main *)"  # The previews are in `main`.
TOLERANCE = 0.2  # millimetres
# What is typed, and the side of a cell that follows. The long tile has 4 cells, the block 3.
TILE_LENGTHS = {
    "flat": {"6,2 cm": 15.5, "3.7 in": 23.495},
    "blocks": {"46.5 mm": 15.5, "2.8 in": 23.707},
}
CELL_OPTIONS = {"1,55cm": 15.5, "0.93in": 23.622}


class Corner(NamedTuple):
    """Of a straight line, in millimetres on the paper."""

    x: float
    y: float
    unit: float  # of the figure that it belongs to


def corners(drawing):
    """Follows a page's transforms, none of which turns anything."""
    stack = [(MILLIMETRES_PER_POINT, MILLIMETRES_PER_POINT, 0, 0)]
    for operands, operator in re.findall(rb"^([-\d. ]*)(q|Q|cm|m|l)$", drawing, re.MULTILINE):
        across, up, left, bottom = stack[-1]
        numbers = [float(each) for each in operands.split()]
        if operator == b"q":
            stack.append(stack[-1])
        elif operator == b"Q":
            stack.pop()
        else:
            x, y = left + across * numbers[-2], bottom + up * numbers[-1]
            if operator == b"cm":
                stack[-1] = (across * numbers[0], up * numbers[3], x, y)
            else:
                yield Corner(x, y, across)


def pages(pdf):
    for number in re.findall(rb"/Contents (\d+) 0 R", pdf):
        start = pdf.index(b"stream\n", pdf.index(b"\n%s 0 obj" % number)) + len(b"stream\n")
        yield list(corners(zlib.decompressobj().decompress(pdf[start:])))


def check_paper(pdf, paper, sheets):
    """Check that a PDF has one page of this paper for each sheet."""
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert len(sizes) == sheets
    for size in sizes:
        millimetres = [float(each) * MILLIMETRES_PER_POINT for each in size]
        assert millimetres == pytest.approx(PAPERS[paper], abs=1)


def printed_cell(pdf, paper, side, end):
    """Checks that each sheet is whole on a page of its own, and gives the one size of a cell."""
    width, height = PAPERS[paper]
    check_paper(pdf, paper, SHEETS)
    drawn = list(pages(pdf))
    for page in drawn:
        assert page
        assert all(side <= x <= width - side and end <= y <= height - end for x, y, _ in page)
    *boards, tiles, _answers = (max(corner.unit for corner in page) for page in drawn)
    assert boards == pytest.approx([tiles, tiles], abs=0.01)
    return tiles


def check_own_margins(page, paper):
    cell = printed_cell(page.pdf(prefer_css_page_size=True), paper, 14, 14)
    assert cell == pytest.approx(18, abs=0.02)


def pdf_with_margins(page, paper, side, end):
    margins = {"left": side, "right": side, "top": end, "bottom": end}
    return page.pdf(format=paper, margin={edge: f"{mm}mm" for edge, mm in margins.items()})


def check_forced_margins(page, paper):
    page.evaluate(IGNORE_PAGE_RULES)
    for side, end, keeps_size in FORCED_MARGINS:
        pdf = pdf_with_margins(page, paper, side, end)
        cell = printed_cell(pdf, paper, side - 0.5, end - 0.5)  # Chromium rounds the margins
        assert cell == pytest.approx(18, abs=0.02) if keeps_size else 14 < cell < 17.5


def test_the_page_prints_whole_sheets_at_one_scale(player, server, page):
    player.open(f"{server.url}#print")
    for paper in PAPERS:
        page.get_by_label("Paper size").select_option(paper)
        expect(page.locator("#paper")).to_have_class(paper.lower())
        check_own_margins(page, paper)
    check_forced_margins(page, "Letter")


@pytest.mark.parametrize("paper", PAPERS)
def test_the_command_prints_whole_sheets_at_one_scale(page, tmp_path, paper):
    file = tmp_path / "sheets.html"
    options = f"--seed 1 --level hard --boards 4 --paper {paper}"
    assert main(["print", *options.split(), "--output", str(file)]) == 0
    page.set_content(file.read_text(encoding="utf-8"))
    check_own_margins(page, paper)
    check_forced_margins(page, paper)


def first_outline(pdf):
    """Return the corners of the cells on a PDF's first card.

    Outlines have the largest unit on their page. A card's corners follow one another.
    """
    drawn = next(pages(pdf))
    unit = max(corner.unit for corner in drawn)
    from_outline = dropwhile(lambda corner: corner.unit != unit, drawn)
    return list(takewhile(lambda corner: corner.unit == unit, from_outline))


def check_cells(pdf, side):
    """Measure the first card's cells on the paper: each of them, and the whole outline."""
    across, down, _units = zip(*first_outline(pdf), strict=True)
    for positions in (across, down):
        lines = sorted({round(position, 2) for position in positions})
        cells = [after - before for before, after in pairwise(lines)]
        assert cells
        assert cells == pytest.approx([side] * len(cells), abs=TOLERANCE)
        assert sum(cells) == pytest.approx(side * len(cells), abs=TOLERANCE)


def check_true_size(page, paper, side):
    pdf = page.pdf(prefer_css_page_size=True)
    check_paper(pdf, paper, page.locator(PRINTED_SHEETS).count())
    check_cells(pdf, side)


def check_true_size_in_wide_margins(page, paper, side):
    """Check that margins in which other sheets shrink leave the cells as they are."""
    page.evaluate(IGNORE_PAGE_RULES)
    pdf = pdf_with_margins(page, paper, 25.4, 30)
    check_paper(pdf, paper, page.locator(PRINTED_SHEETS).count())
    check_cells(pdf, side)


@pytest.mark.parametrize("box", TILE_LENGTHS)
def test_the_page_prints_cells_that_fit_the_measured_tile(player, server, page, box):
    store_box(player, server.url, box, cell=18_000)
    player.open(f"{server.url}#print")
    page.get_by_label("Number of cards").select_option("2 cards")
    page.get_by_role("radio", name="Kids").tap()  # These are the quickest to deal.
    for length, side in TILE_LENGTHS[box].items():
        player.press("One")
        page.get_by_label("Length").fill(length)
        player.press("Done")
        for paper in PAPERS:
            page.get_by_label("Paper size").select_option(paper)
            expect(page.locator("#paper")).to_have_class(f"{paper.lower()} true-size")
            check_true_size(page, paper, side)
    check_true_size_in_wide_margins(page, paper, side)


@pytest.mark.parametrize("grid", ["squares", "blocks"])
def test_the_command_prints_cells_of_the_given_size(page, tmp_path, grid):
    file = tmp_path / "sheets.html"
    for (cell, side), paper in product(CELL_OPTIONS.items(), PAPERS):
        options = f"--seed 1 --boards 1 --grid {grid} --cell {cell} --paper {paper}"
        assert main(["print", *options.split(), "--output", str(file)]) == 0
        page.set_content(file.read_text(encoding="utf-8"))
        check_true_size(page, paper, side)
    check_true_size_in_wide_margins(page, paper, side)
