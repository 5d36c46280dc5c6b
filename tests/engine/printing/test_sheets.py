import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from ubongo.dealing.boards import LEVELS, SYMBOLS
from ubongo.dealing.rounds import deal_rounds
from ubongo.game.solo.forms.classroom import KINDS, Classroom
from ubongo.printing import worksheets
from ubongo.printing.figures import STROKES
from ubongo.printing.sheets import MAX_BOARDS, sheets
from ubongo.printing.words import Words
from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.notation import from_code
from ubongo.tiling.tiles import tiles_of

ICONS = Path(__file__).parents[3] / "web/src/widgets/icons.svg"
QR = from_picture("/".join(["#" * 37] * 37))
TILE_BY_COLOUR = {tile.colour: tile for tile in tiles_of(SQUARES).values()}


def parsed(level="easy", count=1, paper="a4", seed="s", words=None):
    pages = sheets(seed, level, count, paper, words or Words()).pages
    return [ElementTree.fromstring(page) for page in pages]


def paths(node, x=0, y=0, scale=1):
    """Each path with its origin on the page, and its unit in millimetres."""
    if transform := node.get("transform"):
        right, down, factor = map(float, re.findall(r"-?[\d.]+", transform))
        x, y, scale = x + right * scale, y + down * scale, scale * factor
    if node.tag.endswith("}path"):
        yield node, (x, y), scale
    for child in node:
        yield from paths(child, x, y, scale)


def starts(path, stroke):
    found = re.findall(rf"M(\d+) (\d+){stroke}(?=M|$)", path.get("d"))
    return frozenset((int(row), int(column)) for column, row in found)


def drawn_tiles(page):
    return [
        (TILE_BY_COLOUR[path.get("fill")], starts(path, "h1v1h-1z"), scale)
        for path, _, scale in paths(page)
        if path.get("fill-opacity")
    ]


def enclosed(border):
    """A cell is inside if an odd number of upright edges lie to its left."""
    edges = starts(border, "v1")
    cells = [(row, column) for row in range(7) for column in range(7)]
    return {(r, c) for r, c in cells if sum((r, left) in edges for left in range(c + 1)) % 2}


@pytest.mark.checkout
def test_the_symbols_are_the_games():
    icons = {path.get("id"): path.get("d") for path in ElementTree.parse(ICONS).getroot()}
    assert {symbol: icons[symbol] for symbol in SYMBOLS} == STROKES


@pytest.mark.parametrize(("count", "pages"), [(1, 3), (2, 3), (6, 5), (7, 7), (MAX_BOARDS, 25)])
def test_the_number_of_pages(count, pages):
    assert len(parsed("kids", count)) == pages


@pytest.mark.parametrize("count", [-1, 0, MAX_BOARDS + 1])
def test_a_count_past_the_limits_is_refused(count):
    with pytest.raises(ValueError, match="from 1 to 36"):
        parsed(count=count)


@pytest.mark.parametrize("level", LEVELS)
def test_the_cards_and_answers_show_the_dealt_boards(level):
    cards, _, key = parsed(level, 2)
    boards = [dealt.boards[0] for dealt in deal_rounds("s", (level,), 2)]
    borders = [path for path, _, scale in paths(cards) if scale == 18][1::2]
    assert [enclosed(border) for border in borders] == [board.outline for board in boards]
    shown = [tile for board in boards for tiles in board.sets for tile in tiles]
    assert [each[:2] for each in drawn_tiles(cards)] == [(tile, tile.shape) for tile in shown]

    laid = iter(drawn_tiles(key))
    for board in boards:
        for tiles in board.sets:
            answer = [next(laid) for _ in tiles]
            assert tuple(tile for tile, _, _ in answer) == tiles
            assert all(
                SQUARES.normalised(cells) in SQUARES.orientations(tile.shape)
                for tile, cells, _ in answer
            )
            assert sorted(cell for _, cells, _ in answer for cell in cells) == sorted(board.outline)


@pytest.mark.parametrize(("paper", "size"), [("a4", (181, 255)), ("letter", (186.9, 237.4))])
def test_all_twelve_tiles_have_the_boards_scale_and_nothing_leaves_the_sheet(paper, size):
    width, height = size
    pages = parsed("expert", 6, paper)
    assert sorted(drawn_tiles(pages[3]), key=lambda each: each[0].name) == [
        (tiles_of(SQUARES)[name], tiles_of(SQUARES)[name].shape, 18)
        for name in sorted(tiles_of(SQUARES))
    ]
    for page in pages:
        assert (page.get("width"), page.get("height")) == (f"{width}mm", f"{height}mm")
        assert page.get("viewBox") == f"0 0 {width} {height}"
        for path, (x, y), scale in paths(page):
            for row, column in starts(path, "[hv]1"):
                assert 0.5 <= x + column * scale <= width - 0.5
                assert 0.5 <= y + row * scale <= height - 0.5


def pupils_pages(puzzles, qr=frozenset()):
    words = worksheets.Words(*worksheets.Words._fields)
    pages = worksheets.worksheets(puzzles, qr, "a4", words, {}, answers=False)
    return [ElementTree.fromstring(page) for page in pages]


def cell_sizes(pages):
    """Of the outlines and of the tiles to cut out, whose lines are all drawn in cells."""
    drawn = [(path, scale) for page in pages for path, _, scale in paths(page)]
    return {round(scale) for path, scale in drawn if scale > 5 and starts(path, "[hv]1")}


@pytest.mark.parametrize(("level", "count"), KINDS)
def test_a_pupil_needs_two_pages_with_tiles_that_fit_the_outlines(level, count):
    puzzles = Classroom.chosen(level, count, "paper").puzzles
    pages = pupils_pages(puzzles, QR)
    assert len(pages) <= (2 if count <= 5 else 3)
    (cell,) = cell_sizes(pages)
    assert cell >= (13 if count <= 5 else 11)
    to_cut = {path.get("fill") for path, _, scale in paths(pages[-1]) if scale > 5} - {None}
    assert to_cut == {tile.colour for puzzle in puzzles for tile in puzzle.tiles}
    for page in pages:
        for path, (x, y), scale in paths(page):
            for row, column in starts(path, "[hv]1"):
                assert 0 <= x + column * scale <= 181
                assert 0 <= y + row * scale <= 236


def test_a_large_puzzle_has_a_page_of_its_own_and_shrinks_no_other():
    small, large = from_code("I2-L3_xxx.xxo"), from_code("I4-I4-I4-I4-I4_" + "x" * 20)
    first, second = pupils_pages([small, large, small])
    assert (cell_sizes([first]), cell_sizes([second])) == ({18}, {8})
    assert [tile.name for tile, _, scale in drawn_tiles(second) if scale > 5] == ["I4"] * 5


@pytest.mark.parametrize(
    ("code", "holes"),
    [
        ("L4-L4_xxx.xox.xxx", {(1, 1)}),
        ("L4-L3_oxx.xox.xxx", {(1, 1)}),
        ("L4-I3_xox.xox.xxx", set()),
    ],
)
def test_a_hole_is_hatched_and_a_bay_is_not(code, holes):
    (page,) = pupils_pages([from_code(code)])
    found = (
        re.findall(r"M([\d.]+) ([\d.]+)l(\S+) ([-\d.]+)", path.get("d"))
        for path, _, _ in paths(page)
    )
    strokes = [map(float, stroke) for each in found for stroke in each]
    assert {((y + down / 2) // 18, (x + right / 2) // 18) for x, y, right, down in strokes} == holes


def test_words_stay_text_and_nothing_needs_a_style_or_an_id():
    odd = '<b>&"Самбар'
    words = Words(board=odd, tiles=odd, answers=odd, level=odd, scale=odd)
    nodes = [node for page in parsed(seed="</svg>\0\udcff", words=words) for node in page.iter()]
    assert {node.tag.split("}")[1] for node in nodes} == {
        "svg",
        "g",
        "path",
        "rect",
        "circle",
        "text",
    }
    assert not any({"style", "id", "class"} & set(node.attrib) for node in nodes)
    assert {node.text for node in nodes if node.text} == {
        odd,
        f"{odd} 1",
        "50 mm",
        *(f"Ubongo · {odd} · </svg>   · {page}/3" for page in (1, 2, 3)),
    }
