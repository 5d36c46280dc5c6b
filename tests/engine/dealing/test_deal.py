from functools import cache
from hashlib import sha256
from statistics import median, quantiles

import pytest

from ubongo import Puzzle, count_solutions
from ubongo.dealing.boards import LEVELS, SYMBOLS
from ubongo.dealing.deal import deal_round
from ubongo.dealing.effort import Gauge, effort
from ubongo.dealing.rounds import deal_rounds
from ubongo.dealing.sets import solvable_sets
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.notation import to_code
from ubongo.tiling.shapes import extent

# tiles, cells, the largest box, and how many of the six sets differ at least
LEVEL_RULES = {
    "kids": (2, range(6, 10), (4, 5), 2),
    "easy": (3, range(11, 15), (4, 6), 6),
    "hard": (4, range(14, 19), (5, 6), 6),
    "expert": (5, range(19, 23), (6, 6), 6),
}


@cache
def game(level):
    return list(deal_rounds("test", (level,) * 4, 3 if level == "expert" else 10))


def boards(level):
    return [board for dealt in game(level) for board in dealt.boards]


def tables(level):
    return [[b.puzzle(symbol) for b in dealt.boards] for dealt in game(level) for symbol in SYMBOLS]


def kind(outline):
    return min(map(SQUARES.picture, SQUARES.orientations(outline)))


@pytest.mark.parametrize("level", LEVELS)
def test_boards_keep_their_levels_rules(level):
    tiles, cells, (most_rows, most_columns), different = LEVEL_RULES[level]
    for board in boards(level):
        height, width = extent(board.outline)
        around = {(r, c) for r in range(-1, height + 1) for c in range(-1, width + 1)}
        assert len(board.outline) in cells
        assert height <= min(width, most_rows)
        assert width <= most_columns
        assert len(board.outline) >= 0.55 * height * width
        assert SQUARES.is_connected(board.outline)
        assert SQUARES.is_connected(frozenset(around - board.outline)), "a hole"
        assert len(board.sets) == 6
        assert len(set(map(frozenset, board.sets))) >= different
        assert all(len(set(each)) == len(each) == len(board.poses) == tiles for each in board.sets)
        assert all(count_solutions(board.puzzle(symbol)) for symbol in SYMBOLS)


@pytest.mark.parametrize("level", LEVELS)
def test_outlines_are_new_and_rarely_symmetric(level):
    outlines = [board.outline for board in boards(level)]
    assert len(set(map(kind, outlines))) == len(outlines)
    assert sum(len(SQUARES.orientations(each)) < 8 for each in outlines) <= len(outlines) / 5


@pytest.mark.parametrize("level", LEVELS)
def test_seats_get_nearly_equal_effort(level):
    def in_listed_order(puzzle):
        return Gauge(puzzle.outline, puzzle.tiles).effort(
            puzzle.tiles, list(range(len(puzzle.tiles)))
        )

    for measure in (effort, in_listed_order):
        efforts = [list(map(measure, table)) for table in tables(level)]
        assert median(max(table) / min(table) for table in efforts) <= 1.25


@pytest.mark.parametrize(
    ("level", "percentiles", "single"),
    [("easy", (3.3, 4.5, 7.7), 0.66), ("hard", (5.2, 9.1, 16.6), 0.29)],
)
def test_puzzles_vary_as_the_boxed_ones_do(level, percentiles, single):
    puzzles = [puzzle for table in tables(level) for puzzle in table]
    assert quantiles(map(effort, puzzles), n=10)[::4] == pytest.approx(percentiles, rel=0.15)
    counts = list(map(count_solutions, puzzles))
    assert counts.count(1) / len(counts) == pytest.approx(single, abs=0.1)


def test_the_set_search_agrees_with_the_solver():
    outline = boards("hard")[0].outline
    sets = solvable_sets(SQUARES, outline, 4)
    assert len(sets) >= 6
    assert all(count_solutions(Puzzle(outline, tiles)) == count for tiles, count in sets.items())


def test_the_smallest_supply_lasts_a_full_game():
    for seed in range(10):
        rounds = deal_rounds(str(seed), ("kids",) * 4, 10)
        assert len({kind(board.outline) for dealt in rounds for board in dealt.boards}) == 40


def test_old_outlines_come_back_only_after_a_long_time():
    kinds = [kind(dealt.boards[0].outline) for dealt in deal_rounds("long", ("kids",), 160)]
    assert len(set(kinds)) < len(kinds)
    assert all(each not in kinds[max(0, at - 50) : at] for at, each in enumerate(kinds))


def test_seeds_keep_their_meaning():
    def digest(seed):
        dealt = deal_round.__wrapped__(seed, 1, LEVELS, ())
        puzzles = [(to_code(b.puzzle(s)), b.poses) for b in dealt.boards for s in SYMBOLS]
        return sha256(repr((dealt.symbol, puzzles)).encode()).hexdigest()[:12]

    assert next(deal_rounds("1", LEVELS, 1)) == deal_round("1", 1, LEVELS, ())
    pins = {"1": "4f43af0eaec9", "family": "635a16ab7090", "Убонго": "56e5e133f754"}
    assert {seed: digest(seed) for seed in pins} == pins
