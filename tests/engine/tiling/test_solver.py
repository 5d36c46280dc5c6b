import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seeded import seeded
from ubongo import Budget, Puzzle, SearchLimit, count_solutions, solutions
from ubongo.dealing.boards import SYMBOLS
from ubongo.dealing.deal import deal_round
from ubongo.tiling import solver
from ubongo.tiling.checker import Laid, empty_position, is_filled, placed, spots, with_tile
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.obstacles import obstacle

BOXED = Path(__file__).parents[4] / "shared" / "data" / "boxed-sample.json"
PENTOMINOES = (
    "L5 P5 Y5 Z5 ##### .##/##./.#. ##../.### ###/.#./.#. #.#/### #../#../### #../##./.## "
    ".#./###/.#."
)


def puzzle_of(tiles, *rows):
    return Puzzle.parse("\n".join([f"tiles: {tiles}", *rows]))


EXAMPLE = puzzle_of("L5 I3 P5", "##..", "####", "###.", "####")


def plain_fillings(puzzle):
    """Every tile in every place, with sets of cells and no cleverness."""
    partial = {frozenset()}
    for tile in puzzle.tiles:
        places = [
            at
            for way in SQUARES.orientations(tile.shape)
            for _, at in spots(puzzle.grid, puzzle.outline, way)
        ]
        partial = {
            laid | {cells}
            for laid in partial
            for cells in places
            if all(cells.isdisjoint(other) for other in laid)
        }
    return {laid for laid in partial if frozenset().union(*laid) == puzzle.outline}


def assert_agrees_with_the_plain_solver(puzzle):
    expected, found = plain_fillings(puzzle), list(solutions(puzzle))
    assert {frozenset(cells for _, cells in each) for each in found} == expected
    assert count_solutions(puzzle) == len(found) == len(expected)
    assert not (expected and obstacle(puzzle))
    for solution in found:
        assert tuple(tile for tile, _ in solution) == puzzle.tiles
        assert all(
            SQUARES.normalised(cells) in SQUARES.orientations(tile.shape)
            for tile, cells in solution
        )
        stack = tuple(Laid(index, cells) for index, (_, cells) in enumerate(solution))
        assert is_filled(puzzle, placed(puzzle, stack))


def test_it_agrees_with_a_plain_solver_on_dealt_puzzles():
    for board in deal_round("solver", 1, ("kids", "easy", "easy", "hard"), ()).boards:
        for symbol in SYMBOLS:
            assert_agrees_with_the_plain_solver(board.puzzle(symbol))


@seeded(150)
@given(st.data())
def test_it_agrees_with_a_plain_solver_on_odd_puzzles(data):
    names = st.sampled_from(["#", "I2", "#/#", "I3", "L3", ".#/##", "O4", "T4", "I4"])
    tiles = data.draw(st.lists(names, min_size=1, max_size=4))
    area = sum(len(tile.shape) for tile in puzzle_of(" ".join(tiles), "#").tiles)
    width = data.draw(st.integers(1, 5))
    marks = "".join(data.draw(st.permutations("#" * area + "." * data.draw(st.integers(0, 3)))))
    rows = [marks[start : start + width] for start in range(0, len(marks), width)]
    assert_agrees_with_the_plain_solver(puzzle_of(" ".join(tiles), *rows))


@pytest.mark.skipif(not BOXED.exists(), reason="the boxed game's puzzles are not distributed")
def test_counts_of_boxed_puzzles():
    samples = json.loads(BOXED.read_text(encoding="utf-8"))["puzzles"]
    assert samples
    for sample in samples:
        puzzle = puzzle_of(" ".join(sample["tiles"]), *sample["outline"])
        assert count_solutions(puzzle) == len(list(solutions(puzzle))) == sample["solutions"]


@pytest.mark.parametrize(
    ("tiles", "rows", "count"),
    [
        (PENTOMINOES, ["#" * 20] * 3, 8),
        (PENTOMINOES, ["###"] * 20, 8),
        (PENTOMINOES, ["#" * 8] * 3 + ["###..###"] * 2 + ["#" * 8] * 3, 520),
        ("I2 " * 32, ["#" * 8] * 8, 12_988_816),
        ("I2 ## #/#", ["###"] * 2, 3),
        ("I2", ["###"], 0),
    ],
)
def test_known_counts(tiles, rows, count):
    assert count_solutions(puzzle_of(tiles, *rows)) == count


@pytest.mark.parametrize(
    "rows",
    [
        ["####"] * 4,
        ["#" * 8] * 2,
        ["..#..", "#####", "#####", "#####"],
        ["####.", ".####", "####.", ".####"],
        ["#####", "####.", "####.", "##...", "#...."],
    ],
)
def test_counting_by_symmetry_agrees_with_listing(rows):
    puzzle = puzzle_of("L3 I3 I2 I2 I2 I2 # #", *rows)
    assert count_solutions(puzzle) == len(list(solutions(puzzle))) > 0


def test_a_full_memory_changes_no_count(monkeypatch):
    monkeypatch.setattr(solver, "MEMO_LIMIT", 3)
    assert count_solutions(puzzle_of("I2 " * 8, *["####"] * 4)) == 36


def test_solutions_come_lazily():
    puzzle = puzzle_of("I2 " * 100, *["#" * 20] * 10)
    assert len(next(solutions(puzzle, Budget(1000)))) == 100


def test_completing_keeps_the_placed_tiles():
    for solution in solutions(EXAMPLE):
        filled = tuple(cells for _, cells in solution)
        assert solver.complete(EXAMPLE, filled) == filled
        assert solver.complete(EXAMPLE, with_tile(filled, 0, None)) == filled
    assert is_filled(EXAMPLE, solver.complete(EXAMPLE, empty_position(EXAMPLE)))


def test_a_dead_end_cannot_be_completed():
    assert solver.complete(EXAMPLE, (None, frozenset({(2, 0), (2, 1), (2, 2)}), None)) is None


def test_searches_share_a_budget():
    budget = Budget(1000)
    assert count_solutions(EXAMPLE, budget) == 2
    budget = Budget(1000 - budget.steps)
    assert count_solutions(EXAMPLE, budget) == 2
    with pytest.raises(SearchLimit):
        solver.complete(EXAMPLE, empty_position(EXAMPLE), budget)


@pytest.mark.parametrize(
    ("tiles", "rows", "reason"),
    [
        ("I2", ["###"], "the tiles cover 2 cells and the outline has 3"),
        ("I4", ["##", "##"], "I4 fits nowhere"),
        ("O4 O4", ["####", "###.", "#..."], "row 1, column 4"),
        ("I2 I2 I2", ["###.###"], "part of 3 cells"),
        ("I2 " * 7, [".###", "####", "####", "###."], "chessboard"),
    ],
)
def test_obstacles_are_named(tiles, rows, reason):
    assert reason in str(obstacle(puzzle_of(tiles, *rows)))
