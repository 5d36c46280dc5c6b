"""What the game, the maker and a worksheet say of a twisted puzzle that somebody has made."""

from xml.etree import ElementTree

import pytest

from playing import advance, host_for, solve
from ubongo.bridge.board_view import puzzle_twist
from ubongo.bridge.examples import twist_view
from ubongo.dealing.rounds import deal_rounds
from ubongo.printing.worksheets import Words, worksheets
from ubongo.tiling import left_over as counting
from ubongo.tiling.grids import FLAT_GRIDS
from ubongo.tiling.left_over import left_over
from ubongo.tiling.notation import from_code
from ubongo.tiling.puzzle import Puzzle
from ubongo.tiling.solver import solutions
from ubongo.tiling.validation import tiles_from

SPARES = {
    "I2-L3_xxx.xxo_spare": ("twist.spare.none", 0),
    "O4-T4-I2_xxx.xxx_spare": ("twist.spare", 1),
    "O4-T4-I2-S4-I4_xxx.xxx_spare": ("twist.spare.many", 3),
    "I2-L3-P5_xxx.xxo_spare": ("twist.spare.some", 0),  # P5 alone, or the two others
    "I2-L3-Z5_xxx.xxo_spare": ("twist.spare", 1),  # Z5 has the area, but does not fit
}
ONE_SIDE = "L4-I2_xxx.xxx_one-side"


def test_each_puzzle_of_a_link_says_how_many_tiles_it_leaves():
    host = host_for(mode="solo", set=",".join(SPARES))
    assert twist_view(host.state)["words"] == "twist.spare.none"
    for number, expected in enumerate(SPARES.values(), start=1):
        if host.state.phase != "solving":
            advance(host)
        explained, on_card = twist_view(host.state), puzzle_twist(host.state.attempt.puzzle)
        assert [(each["words"], each["count"]) for each in (explained, on_card)] == [expected] * 2
        shows_a_spare = any(tile["spare"] for tile in explained["example"]["tiles"])
        assert shows_a_spare == (number > 1)
        solve(host, at=1000 * number)


@pytest.mark.parametrize("grid", FLAT_GRIDS.values(), ids=list(FLAT_GRIDS))
def test_a_dealt_puzzle_leaves_one(grid):
    for dealt in deal_rounds("one", ("hard",), 3, "spare", grid=grid):
        assert left_over(dealt.boards[0].puzzle(dealt.symbol)) == 1


def test_no_count_is_claimed_when_the_search_runs_out(monkeypatch):
    monkeypatch.setattr(counting, "SEARCH_STEPS", 1)
    assert left_over.__wrapped__(from_code("I2-L3-Z5_xxx.xxo_spare")) is None


def printed(*codes):
    rules = {key: f"{key} {{count}}" for key, _ in SPARES.values()}
    puzzles, words = [from_code(code) for code in codes], Words(*Words._fields)
    pages = worksheets(puzzles, frozenset(), "a4", words, rules, answers=False)
    return [text for page in pages for text in ElementTree.fromstring(page).itertext()]


def test_a_worksheet_says_how_many_tiles_each_puzzle_leaves():
    rules = [text for text in printed(*SPARES) if text.startswith("twist.")]
    assert rules == [f"{key} {count}" for key, count in SPARES.values()]


@pytest.mark.parametrize(
    ("codes", "heading"),
    [([*SPARES], "may_flip"), ([ONE_SIDE], "no_flip"), ([ONE_SIDE, *SPARES], "some_flip")],
)
def test_a_worksheets_heading_allows_flipping_only_where_the_puzzles_do(codes, heading):
    assert f"task {heading}" in printed(*codes)


def suggestions(ask, puzzle, twist):
    cells = [f"{row},{column}" for row, column in puzzle.outline]
    return ask({"op": "suggest", "grid": puzzle.grid.name, "cells": cells, "twist": twist})


@pytest.mark.parametrize("twist", ["spare", "one-side", "islands"])
@pytest.mark.parametrize("grid", FLAT_GRIDS.values(), ids=list(FLAT_GRIDS))
def test_suggested_tiles_make_a_puzzle_of_the_chosen_twist(ask, grid, twist):
    for dealt in deal_rounds("suggest", ("hard",), 2, twist, grid=grid):
        puzzle = dealt.boards[0].puzzle(dealt.symbol)
        sets = suggestions(ask, puzzle, twist)["suggestions"]["sets"]
        assert sets
        for pictures in sets:
            tiles = tiles_from([picture["name"] for picture in pictures], grid)
            left = {
                len(tiles) - len(each) for each in solutions(Puzzle(puzzle.outline, tiles, twist))
            }
            assert left == {1 if twist == "spare" else 0}
            for tile, picture in zip(tiles, pictures, strict=True):
                drawn = grid.normalised(map(tuple, picture["cells"]))
                assert drawn in grid.orientations(tile.shape, puzzle.poses)


def test_no_tiles_are_suggested_for_islands_on_an_outline_in_one_piece(ask):
    found = suggestions(ask, from_code(ONE_SIDE), "islands")["suggestions"]
    assert (found["sets"], found["fault"]) == ([], "twist-misfit\nislands")
