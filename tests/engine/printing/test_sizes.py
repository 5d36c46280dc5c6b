"""Whatever must fit a real tile has its true size, or is refused."""

from itertools import combinations

import pytest

from ubongo.dealing.boards import Board
from ubongo.printing import cards
from ubongo.printing.faults import PrintError
from ubongo.printing.lost_tile import lost_tile_sheet
from ubongo.printing.measuring import scale_sheet
from ubongo.printing.ornaments import BUNTING_HEIGHT, GIRAFFE, LEVEL_COLOURS, SAVANNA_HEIGHT
from ubongo.printing.sheets import sheets
from ubongo.printing.words import Words
from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import GRIDS, SQUARES
from ubongo.tiling.tiles import tiles_of

from . import read_back

TILES = tiles_of(SQUARES)


def printed(grid, side, level="easy", **options):
    return sheets("s", level, 2, "a4", Words(), grid=GRIDS[grid], side=side, **options).pages


def largest_side(grid, level="easy", **options):
    with pytest.raises(PrintError, match="100 mm do not fit the paper") as refused:
        printed(grid, 100, level, **options)
    assert refused.value.fault == "does-not-fit"
    assert f"are {refused.value.limit:g} mm" in str(refused.value)
    return refused.value.limit


def check_apart_and_above_the_footer(drawings):
    boxes = list(map(read_back.box, drawings))
    assert all(0.5 < a < c < 180.5 and 9.5 <= b < d < 235.5 for a, b, c, d in boxes)
    for one, other in combinations(boxes, 2):
        assert any(one[at + 2] < other[at] or other[at + 2] < one[at] for at in (0, 1))


@pytest.mark.parametrize("grid", GRIDS)
def test_every_size_up_to_the_largest_is_true_and_the_next_is_refused(grid):
    largest = largest_side(grid)
    for side in (5, 13.37, round(largest * 0.7, 1), largest):
        card_pages, cut_outs, _ = read_back.split(printed(grid, side))
        outlines = read_back.outlines(card_pages)
        # The last picture on each page belongs to the footer.
        tiles = [read_back.flat_tiles([page])[:-1] for page in cut_outs]
        assert (len(outlines), sum(map(len, tiles))) == (2, 0 if grid == "blocks" else 12)
        for drawings in (outlines, *tiles):
            assert set().union(*map(read_back.sides, drawings)) == {side}
        for drawings in tiles:
            check_apart_and_above_the_footer(drawings)
        for page in card_pages:
            pictures = [each for each in read_back.flat_tiles([page]) if each.y < 235]
            check_apart_and_above_the_footer([*read_back.outlines([page]), *pictures])
    with pytest.raises(PrintError):
        printed(grid, largest + 0.11)


@pytest.mark.parametrize(("side", "card_pages", "cut_out_pages"), [(15, 1, 1), (32, 2, 3)])
def test_larger_cells_take_more_pages(side, card_pages, cut_out_pages):
    counts = [len(pages) for pages in read_back.split(printed("squares", side))]
    assert counts == [card_pages, cut_out_pages, 1]


def test_the_tiles_to_cut_out_can_be_left_out():
    assert read_back.split(printed("squares", 15, with_cut_outs=False))[1] == []


@pytest.mark.parametrize(
    ("picture", "side", "is_turned", "is_half_page"),
    [
        ("######/######", 18, False, True),
        ("##/##/##/##/##/##", 18, False, True),
        ("##/##/##/##/##/##", 20, True, True),
        ("######/######", 28, False, False),
        ("######/######", 34, True, False),
    ],
)
def test_an_outline_is_turned_only_where_that_helps(picture, side, is_turned, is_half_page):
    board = Board(from_picture(picture), ((TILES["I4"],) * 3,) * 6, ())
    shown, frame = cards.arranged(SQUARES, board, side)
    assert shown.outline == SQUARES.posed(board.outline, is_turned)
    assert (frame.height == cards.HALF_PAGE) == is_half_page


@pytest.mark.parametrize("side", [10, 18, 22, 26, 32])
def test_ornaments_keep_clear_of_the_outline(side):
    card_pages, _, _ = read_back.split(printed("squares", side, "hard"))
    for page in card_pages:
        drawn = read_back.marks([page])
        strings = [
            read_back.box(mark)
            for mark in drawn
            if mark.node.get("d", "").startswith("M0 0h")
            and mark.node.get("stroke") == LEVEL_COLOURS["hard"]
        ]
        giraffes = [mark for mark in drawn if mark.node.get("d") == GIRAFFE]
        spans = [(mark.y - SAVANNA_HEIGHT * mark.scale, mark.y) for mark in giraffes]
        spans += [(top, top + BUNTING_HEIGHT) for _, top, _, _ in strings]
        assert giraffes or side > 10
        for _, top, _, bottom in map(read_back.box, read_back.outlines([page])):
            assert all(end < top or bottom < start for start, end in spans)


def bars(page):
    rectangles = [mark.node for mark in read_back.marks([page]) if mark.tag == "rect"]
    return [float(node.get("width")) for node in rectangles if node.get("height") == "8"]


def test_each_page_has_a_bar_as_long_as_the_owners_longest_tile():
    short = tuple(tile for name, tile in TILES.items() if name not in ("I4", "L5", "Y5"))
    assert {tuple(bars(page)) for page in printed("squares", 15)} == {(60,)}
    assert {tuple(bars(page)) for page in printed("squares", 15, tiles=short)} == {(45,)}
    assert {tuple(bars(page)) for page in printed("squares", None)} == {()}


@pytest.mark.parametrize("side", [12.5, 50])
def test_a_lost_tile_has_its_true_size_and_is_turned_if_need_be(side):
    (tile,) = read_back.flat_tiles([lost_tile_sheet(TILES["Y5"], side, "a4", Words())])
    assert read_back.sides(tile) == {side}
    assert read_back.cells(tile, "squares") in SQUARES.orientations(TILES["Y5"].shape)
    check_apart_and_above_the_footer([tile])


def test_the_scale_counts_true_millimetres_from_the_stop():
    marks = read_back.marks([scale_sheet(TILES["L5"], "letter", Words())])
    (stop,) = (mark for mark in marks if mark.node.get("width") == "2.5")
    zero = stop.on_page((float(stop.node.get("x")) + 2.5, 0))[0]
    labels = {
        int(mark.node.text): mark.on_page((float(mark.node.get("x")), 0))[0] - zero
        for mark in marks
        if mark.tag == "text" and mark.node.text.isdigit() and mark.node.text.endswith("0")
    }
    assert labels == pytest.approx({length: length for length in range(0, 171, 10)})
    ticks = max((m for m in marks if m.tag == "path"), key=lambda m: len(m.node.get("d")))
    places = [ticks.on_page(start)[0] - zero for start, _ in read_back.lines(ticks.node)]
    assert places == pytest.approx(range(171))
    (card,) = (mark for mark in marks if mark.node.get("width") == "85.6")
    assert (card.node.get("height"), card.scale) == ("53.98", 1)
