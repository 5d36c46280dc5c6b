"""Real PDFs of the page and of `ubongo print`, also from a browser that insists on margins."""

import re
import zlib
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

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


def printed_cell(pdf, paper, side, end):
    """Checks that each sheet is whole on a page of its own, and gives the one size of a cell."""
    width, height = PAPERS[paper]
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert len(sizes) == SHEETS
    for size in sizes:
        millimetres = [float(each) * MILLIMETRES_PER_POINT for each in size]
        assert millimetres == pytest.approx([width, height], abs=1)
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


def check_forced_margins(page, paper):
    page.evaluate(IGNORE_PAGE_RULES)
    for side, end, keeps_size in FORCED_MARGINS:
        margins = {"left": side, "right": side, "top": end, "bottom": end}
        pdf = page.pdf(format=paper, margin={edge: f"{mm}mm" for edge, mm in margins.items()})
        cell = printed_cell(pdf, paper, side - 0.5, end - 0.5)  # Chromium rounds the margins
        assert cell == pytest.approx(18, abs=0.02) if keeps_size else 14 < cell < 17.5


def test_the_page_prints_whole_sheets_at_one_scale(player, server, page):
    player.open(f"{server.url}#print")
    for paper in PAPERS:
        page.get_by_role("radio", name=paper).tap()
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
