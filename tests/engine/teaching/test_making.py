from collections import Counter
from xml.etree import ElementTree

import pytest

from ubongo import Puzzle, PuzzleError, count_solutions
from ubongo.dealing.boards import LEVELS
from ubongo.dealing.generators import deal_rounds
from ubongo.dealing.sets import solvable_sets
from ubongo.printing.layout import HEIGHT
from ubongo.printing.worksheets import Words, worksheets
from ubongo.teaching import examining, suggesting
from ubongo.teaching.examining import examine
from ubongo.teaching.suggesting import suggest
from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.notation import from_code, to_text

PENTOMINOES = Puzzle.parse("tiles: F I L N P T U V W X Y Z\n" + "##########\n" * 6)
SMALL = from_code("L5-I3-P5_xxoo.xxxx.xxxo.xxxx")
WORDS = Words("Name", "Date", "<Puzzle>", "Scan", "Task", "Tiles", "Answers", "None", "Scale")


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
    found, is_whole = suggest(outline)
    every = {
        frozenset(tiles)
        for count in range(1, 8)
        for tiles in solvable_sets(SQUARES, outline, count)
    }
    suggested = {frozenset(tile for tile, _ in solution) for solution in found}
    assert suggested <= every
    assert len(suggested) == min(len(every), suggesting.MOST)
    assert is_whole or len(every) >= suggesting.MOST


def test_a_search_for_tiles_that_ran_out_says_so(monkeypatch):
    monkeypatch.setattr(suggesting, "STEPS_EACH", 1)
    assert suggest(SMALL.outline) == ([], False)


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
