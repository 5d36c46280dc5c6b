"""What is dealt on blocks, as a plain solver with geometry of its own sees it."""

import os
from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import combinations
from statistics import median

import pytest

import plain_blocks
from tooling.breadth import SWITCH
from ubongo import PuzzleError
from ubongo.dealing.boards import LEVELS, SYMBOLS
from ubongo.dealing.effort import effort
from ubongo.dealing.rounds import deal_rounds
from ubongo.dealing.sets import solvable_sets
from ubongo.dealing.twisted import twist_of
from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import BLOCKS
from ubongo.tiling.notation import to_code
from ubongo.tiling.puzzle import Puzzle
from ubongo.tiling.reasons import needs_no_guess
from ubongo.tiling.tiles import tiles_of

IS_WIDE = bool(os.environ.get(SWITCH))
BLOCKS_IN_A_SET = {"kids": 2, "easy": 3, "hard": 4, "expert": 5}
FLOOR_CELLS = {"kids": {4, 5}, "easy": {6, 7}, "hard": {8, 9, 10}, "expert": {11}}
# The seats of each nine-round game. These make 504 boards, and four times as many with --all.
TABLES = {"kids": [1] * 32, "easy": [4, 4, *[2] * 5], "hard": [4], "expert": [2]}


@cache
def games_on(level):
    tables = TABLES[level] * (4 if IS_WIDE else 1)
    return [
        list(deal_rounds(f"blocks {game}", (level,) * seats, 9, grid=BLOCKS))
        for game, seats in enumerate(tables)
    ]


def boards_of(*games):
    return [board for game in games for dealt in game for board in dealt.boards]


def rolled(dealt):
    return [board.puzzle(dealt.symbol) for board in dealt.boards]


def unfairness(puzzles):
    efforts = list(map(effort, puzzles))
    return max(efforts) / min(efforts)


def has_no_shape_twice(puzzle):
    return len({plain_blocks.ways(tile.shape) for tile in puzzle.tiles}) == len(puzzle.tiles)


def test_five_hundred_boards_are_checked():
    assert 9 * sum(map(sum, TABLES.values())) >= 500


@pytest.mark.parametrize("level", LEVELS)
def test_a_plain_solver_solves_every_set(level):
    boards = boards_of(*games_on(level))
    for puzzle in {board.puzzle(symbol) for board in boards for symbol in SYMBOLS}:
        assert len(puzzle.tiles) == BLOCKS_IN_A_SET[level]
        assert has_no_shape_twice(puzzle)
        assert plain_blocks.is_solvable(puzzle)
    assert level == "kids" or all(len(set(board.sets)) == 6 for board in boards)


@pytest.mark.parametrize("level", LEVELS)
def test_outlines_are_two_layers_high_and_fit_the_card(level):
    for outline in {board.outline for board in boards_of(*games_on(level))}:
        floor = {(row, column) for row, column, _ in outline}
        assert outline == {(*cell, layer) for cell in floor for layer in (0, 1)}
        assert len(floor) in FLOOR_CELLS[level]
        assert len(plain_blocks.pockets(outline)) == 1
        short, long = sorted(len(set(along)) for along in zip(*floor, strict=True))
        assert long <= 4 or (short <= 3 and long == 5)


@pytest.mark.parametrize("level", LEVELS)
def test_no_outline_comes_twice_in_a_game(level):
    for game in games_on(level):
        outlines = [plain_blocks.ways(board.outline) for board in boards_of(game)]
        assert len(set(outlines)) == len(outlines)


def turns_of(outline):
    """Return the floor plan of an outline in each of its four turns, as a child sees them."""
    plans = [{(row, column, 0) for row, column, _ in outline}]
    for _ in range(3):
        plans.append({(column, -row, 0) for row, column, _ in plans[-1]})
    return frozenset(map(plain_blocks.from_first_cube, plans))


@pytest.mark.parametrize("seed", range(4))
def test_two_children_get_all_eleven_outlines_and_then_their_mirror_images(seed):
    game = list(deal_rounds(f"two children {seed}", ("kids", "kids"), 9, grid=BLOCKS))
    outlines = [board.outline for board in boards_of(game)]
    assert len(set(map(plain_blocks.ways, outlines[:11]))) == 11
    assert len(set(map(turns_of, outlines))) == 18


def test_with_a_twist_too_a_mirror_image_comes_before_a_repeat():
    game = list(deal_rounds("two children", ("kids", "kids"), 7, "spare", grid=BLOCKS))
    outlines = [board.outline for board in boards_of(game)]
    assert len(set(map(plain_blocks.ways, outlines))) < len(set(map(turns_of, outlines))) == 14


def test_seats_stay_even_when_the_compact_easy_outlines_are_used_up():
    last_rounds = [dealt for game in games_on("easy")[:2] for dealt in game[-3:]]
    tables = [
        [board.puzzle(each) for board in dealt.boards] for dealt in last_rounds for each in SYMBOLS
    ]
    assert median(map(unfairness, tables)) <= 1.25


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_seats_are_even(level):
    most_seats = max(TABLES[level])
    rounds = [
        dealt for game in games_on(level) for dealt in game if len(dealt.boards) == most_seats
    ]
    assert median(unfairness(rolled(dealt)) for dealt in rounds) <= 1.25


@pytest.mark.parametrize(
    ("level", "usual_cells", "usual_effort", "share_with_one_solution"),
    [("easy", 7, 6.2, 0.76), ("hard", 9, 12.1, 0.33)],
)
def test_easy_and_hard_are_like_the_boxed_game(
    level, usual_cells, usual_effort, share_with_one_solution
):
    boards = boards_of(*games_on(level))[-36:]
    puzzles = [board.puzzle(symbol) for board in boards for symbol in SYMBOLS]
    ((cubes, _),) = Counter(len(board.outline) for board in boards).most_common(1)
    assert cubes == 2 * usual_cells
    assert median(map(effort, puzzles)) == pytest.approx(usual_effort, rel=0.1)
    counts = [
        solvable_sets(BLOCKS, each.outline, len(each.tiles), among=each.tiles) for each in puzzles
    ]
    share = sum(list(each.values()) == [1] for each in counts) / len(counts)
    assert share == pytest.approx(share_with_one_solution, abs=0.1)


def test_the_sets_of_some_blocks_are_those_that_a_plain_solver_finds():
    outline = BLOCKS.outline_on(from_picture("###/###/#.."))
    some = tuple(tiles_of(BLOCKS).values())[1:10]
    counts = {
        frozenset(tiles): plain_blocks.count(Puzzle(outline, tiles))
        for tiles in combinations(some, 3)
        if sum(len(tile.shape) for tile in tiles) == len(outline)
    }
    found = solvable_sets(BLOCKS, outline, 3, among=some)
    assert found
    assert {frozenset(tiles): count for tiles, count in found.items()} == +Counter(counts)


def check_spare(puzzle, level):
    assert len(puzzle.tiles) == BLOCKS_IN_A_SET[level] + 1
    (used,) = {frozenset(solution) for solution in plain_blocks.solve(puzzle)}
    assert len(used) == BLOCKS_IN_A_SET[level]


def check_islands(puzzle, level):
    assert len(puzzle.tiles) == max(BLOCKS_IN_A_SET[level], 4)
    assert len(plain_blocks.pockets(puzzle.outline)) == 2
    assert plain_blocks.is_solvable(puzzle)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("twist", "check"), [("spare", check_spare), ("islands", check_islands)])
def test_a_twist_keeps_its_promise(twist, check, level):
    for dealt in deal_rounds("twisted", (level,), 9 if IS_WIDE else 1, twist, grid=BLOCKS):
        for puzzle in map(dealt.boards[0].puzzle, SYMBOLS if IS_WIDE else [dealt.symbol]):
            assert puzzle.twist == twist
            assert has_no_shape_twice(puzzle)
            check(puzzle, level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("twist", ["none", "spare", "islands"])
def test_every_level_has_puzzles_that_need_no_guess(twist, level):
    (dealt,) = deal_rounds("gentle", (level,), 1, twist, no_guess=True, grid=BLOCKS)
    (puzzle,) = rolled(dealt)
    assert needs_no_guess(puzzle)
    assert plain_blocks.is_solvable(puzzle)


def test_one_side_is_refused_with_its_cause():
    with pytest.raises(PuzzleError, match="one-side cannot apply to blocks: a block has no front"):
        next(deal_rounds("any", ("easy",), 1, "one-side", grid=BLOCKS))


def test_a_mixed_game_takes_turns_among_the_other_three():
    twists = [twist_of("mixed", "any", number, BLOCKS) for number in range(1, 10)]
    for lap in (twists[:3], twists[3:6], twists[6:]):
        assert sorted(lap) == ["islands", "none", "spare"]


def test_a_seed_deals_the_same_in_every_release():
    codes = [
        f"{to_code(board.puzzle(symbol))} {board.starting_poses(symbol)}"
        for dealt in deal_rounds("pinned", LEVELS, 3, "mixed", grid=BLOCKS)
        for board in dealt.boards
        for symbol in SYMBOLS
    ]
    assert sha256(" ".join(codes).encode()).hexdigest()[:16] == "31635ded31b7ad94"
