from collections import Counter
from xml.etree import ElementTree

import pytest

from ubongo import Puzzle, PuzzleError, count_solutions
from ubongo.dealing.boards import LEVELS
from ubongo.dealing.rounds import deal_rounds
from ubongo.dealing.sets import solvable_sets
from ubongo.printing.layout import HEIGHT
from ubongo.printing.worksheets import Words, worksheets
from ubongo.teaching import examining, suggesting
from ubongo.teaching.easel import easel_cells
from ubongo.teaching.examining import examine
from ubongo.teaching.suggesting import suggest
from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import FLAT_GRIDS, SQUARES
from ubongo.tiling.notation import from_code, to_code, to_text
from ubongo.tiling.playable import MAX_COLUMNS
from ubongo.tiling.shapes import shifted

PENTOMINOES = Puzzle.parse("tiles: F I L N P T U V W X Y Z\n" + "##########\n" * 6)
SMALL = from_code("L5-I3-P5_xxoo.xxxx.xxxo.xxxx")
WORDS = Words(
    "Name",
    "Date",
    "<Puzzle>",
    "Scan",
    "Task",
    "Flip",
    "No flip",
    "Some",
    "Tiles",
    "Answers",
    "None",
    "Scale",
)


def test_a_small_puzzle_is_counted_and_a_large_one_given_up_on(monkeypatch):
    assert examine(SMALL)[:2] == (2, True)
    assert examine(from_code("-".join(["I2"] * 8) + "_xxxx.xxxx.xxxx.xxxx")).solutions == 36
    large = examine(PENTOMINOES)
    assert (large.is_whole, large.level) == (False, "expert")
    assert 0 < large.solutions < 9356
    monkeypatch.setattr(examining, "STEPS", 10)
    assert examine(PENTOMINOES) == (0, False, [], None)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("I2_xxx", "areas"),
        ("I4_xx.xx", "misfit"),
        ("I2-I2_xxxox", "bare-cell"),
        ("I2-I4_xxxxxox", "bare-cell"),
        ("I2-I2-I2_xxxoxxx", "lone-part"),
        ("I2-I2_xxx.oxo", "chessboard"),
        ("L3-I3_xxx.xxx", "no-solution"),
        ("-".join(["I2"] * 13) + "_" + ".".join(["xx"] * 13), "too-large"),
    ],
)
def test_it_says_why_there_is_no_solution(code, fault):
    with pytest.raises(PuzzleError) as error:
        examine(from_code(code))
    assert error.value.fault == fault


@pytest.mark.parametrize("level", LEVELS)
def test_the_median_puzzle_of_a_level_is_given_that_level(level):
    boards = (dealt.boards[0] for dealt in deal_rounds("levels", (level,), 2))
    levels = [examine(Puzzle(b.outline, tiles)).level for b in boards for tiles in b.sets]
    assert sorted(levels, key=LEVELS.index)[len(levels) // 2] == level


@pytest.mark.parametrize(
    "picture", ["##../####/###./####", "###/###", "#.#", "#####/#####/#####/#####"]
)
def test_suggested_tiles_fit_and_none_is_missed(picture):
    outline = from_picture(picture)
    found, is_whole = suggest(SQUARES, outline)
    every = {
        frozenset(tiles)
        for count in range(1, 8)
        for tiles in solvable_sets(SQUARES, outline, count)
    }
    suggested = {frozenset(tile for tile, _ in each.solution) for each in found}
    assert suggested <= every
    assert len(suggested) == min(len(every), suggesting.MOST)
    assert is_whole or len(every) >= suggesting.MOST


def named(cells):
    return [f"{row},{column}" for row, column in cells]


@pytest.mark.parametrize("shift", [(0, 0), (1, 1), (3, 5), (2, 4)])
@pytest.mark.parametrize(
    "code", ["I2-L3_xxx.xxo", "HO4-HI3_oxoxoxoxox.xoxooooooo_hexagons", "TI3-TI4_vavavav_triangles"]
)
def test_painted_cells_are_the_same_puzzle_wherever_they_lie(ask, code, shift):
    puzzle = from_code(code)
    grid, tiles = puzzle.grid.name, [tile.name for tile in puzzle.tiles]
    painted = {"grid": grid, "cells": named(shifted(puzzle.outline, shift))}
    found = ask({"op": "examine", **painted, "tiles": tiles, "twist": "none"})["findings"]
    assert (found["grid"], found["code"], found["level"]) == (grid, to_code(puzzle), "kids")
    sets = ask({"op": "suggest", **painted, "twist": "none"})["suggestions"]["sets"]
    assert sets
    for solution in sets:
        assert {tuple(cell) for tile in solution for cell in tile["cells"]} == puzzle.outline


@pytest.mark.parametrize("grid", FLAT_GRIDS.values(), ids=list(FLAT_GRIDS))
def test_the_widest_playable_outline_lies_on_the_easel_in_either_phase(grid):
    cells = frozenset(grid.cells_in(range(2), range(3 * MAX_COLUMNS)))
    for left in (0, 1):
        cuts = (frozenset(cell for cell in cells if left <= cell[1] < end) for end in range(3, 60))
        widest = max((cut for cut in cuts if grid.span(cut)[1] <= MAX_COLUMNS), key=len)
        assert set(named(grid.normalised(widest))) <= easel_cells(grid).keys()


@pytest.mark.parametrize(
    ("cells", "tile", "fault"),
    [
        ([], "HI3", "no-cells"),
        (["0,0", "12,0"], "HI3", "too-large"),
        (["junk"], "HI3", "too-large"),
        (["0,0"], "I2", "other-grid"),
    ],
)
def test_what_cannot_be_on_the_easel_is_a_fault(ask, cells, tile, fault):
    request = {"op": "examine", "grid": "hexagons", "cells": cells, "tiles": [tile]}
    assert ask({**request, "twist": "none"})["findings"]["fault"].split()[0] == fault


def test_the_palette_has_a_grids_tiles_and_those_drawn_on_it(ask):
    palette = ask({"op": "palette", "grid": "triangles", "tiles": ["AV"]})["palette"]
    assert [tile["name"] for tile in palette] == [*FLAT_GRIDS["triangles"].tiles, "AV"]
    assert {len(tile["poses"]) for tile in palette} == {12}
    assert ask({"op": "palette", "grid": "circles", "tiles": []})["problem"]["name"] == "grid"


def test_a_search_for_tiles_that_ran_out_says_so(monkeypatch):
    monkeypatch.setattr(suggesting, "STEPS_EACH", 1)
    assert suggest(SQUARES, SMALL.outline) == ([], False)


def test_copied_text_reads_back():
    for puzzle in (SMALL, PENTOMINOES, from_code("I2-I2_xx.oo.xx")):
        assert Puzzle.parse(to_text(puzzle)) == puzzle
    assert count_solutions(Puzzle.parse(to_text(SMALL))) == 2


@pytest.mark.parametrize("puzzles", [[SMALL], [SMALL] * 10, [PENTOMINOES, SMALL] * 5])
def test_worksheets_have_each_puzzle_and_its_answer_within_their_pages(puzzles):
    pages = [
        ElementTree.fromstring(page) for page in worksheets(puzzles, SMALL.outline, "a4", WORDS, {})
    ]
    texts = Counter(text for page in pages for text in page.itertext())
    assert [texts[f"<Puzzle> {n + 1}"] for n in range(len(puzzles))] == [2] * len(puzzles)
    assert [texts[word] for word in ("Name", "Date", "Scan", "None")] == [1, 1, 1, 0]
    for group in (group for page in pages for group in page[0]):
        top = float(group.get("transform").split()[1].rstrip(")"))
        assert all(top + float(frame.get("height", 0)) < HEIGHT for frame in group)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_sets_link_is_read_from_a_file_however_it_was_saved(ask, encoding):
    link = "https://example.org/?mode=solo&set=I2-L3_xxx.xxo,I2_xx\r\n"
    reply = ask({"op": "read", "text": link.encode(encoding).decode("latin-1"), "is_file": True})
    assert len(reply["puzzles"]) == 2
