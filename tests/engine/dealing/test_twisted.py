"""Each twist keeps its promise in what is dealt, as a plain solver sees it."""

import os
from hashlib import sha256
from itertools import pairwise
from math import fsum
from statistics import median

import pytest

import plain_solver
from tooling.breadth import SWITCH
from ubongo import Puzzle
from ubongo.dealing.boards import LEVELS, SYMBOLS
from ubongo.dealing.effort import effort, tries
from ubongo.dealing.rng import stream
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.checker import is_filled
from ubongo.tiling.grids import FLAT_GRIDS, SQUARES
from ubongo.tiling.grids.squares import RECIPES
from ubongo.tiling.notation import from_code, to_code

TWISTS = ["spare", "islands", "one-side"]
# Games of five rounds for two on each level: with --all, 1,000 boards of each twist.
GAMES = 25 if os.environ.get(SWITCH) else 1


def check_spare(puzzle, tiles, _is_rolled):
    assert len(puzzle.tiles) == tiles + 1
    (left,) = {frozenset(range(tiles + 1)).difference(each) for each in plain_solver.solve(puzzle)}
    (spare,) = left
    sizes = [len(tile.shape) for tile in puzzle.tiles]
    assert sizes.count(sizes[spare]) > 1


def check_islands(puzzle, tiles, _is_rolled):
    one, other = plain_solver.pockets(puzzle.outline, puzzle.grid.name)
    assert len(puzzle.tiles) == tiles
    assert plain_solver.solve(puzzle)
    shapes = plain_solver.shapes_of(puzzle)
    splits = {
        frozenset([frozenset(each), frozenset(shapes) - set(each)])
        for each in plain_solver.choices_of_area(shapes, min(len(one), len(other)))
    }
    assert len(splits) > 1 or tiles < 4


def check_one_side(puzzle, tiles, is_rolled):
    assert len(puzzle.tiles) == tiles
    ours = plain_solver.solve(puzzle)
    assert ours
    assert any(
        plain_solver.places(tile.shape, puzzle.outline, grid=puzzle.grid.name)
        > plain_solver.places(tile.shape, puzzle.outline, grid=puzzle.grid.name, flip=False)
        for tile in puzzle.tiles
    )
    is_promised = is_rolled and tiles >= (3 if puzzle.grid is SQUARES else 4)
    assert not is_promised or len(plain_solver.solve(puzzle, flip=True)) > len(ours)


PROMISES = {"spare": check_spare, "islands": check_islands, "one-side": check_one_side}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("twist", TWISTS)
@pytest.mark.parametrize("grid", FLAT_GRIDS.values(), ids=FLAT_GRIDS)
def test_the_promise_holds_and_the_seats_are_even(grid, twist, level):
    ratios = []
    for game in range(GAMES if grid is SQUARES else 1 + GAMES // 10):
        outlines = []
        for dealt in deal_rounds(f"promise {game}", (level,) * 2, 5, twist, grid=grid):
            for board in dealt.boards:
                outlines.append(plain_solver.ways(board.outline, grid=grid.name))
                other = SYMBOLS[SYMBOLS.index(dealt.symbol) - 1]
                for symbol in (dealt.symbol, other):
                    puzzle = board.puzzle(symbol)
                    assert len(set(puzzle.tiles)) == len(puzzle.tiles) == len(board.poses)
                    PROMISES[twist](puzzle, RECIPES[level].tiles, symbol == dealt.symbol)
                assert (
                    len(set(board.sets)) == 6
                    or level == "kids"
                    or (twist, level) == ("islands", "easy")
                )
                assert twist != "one-side" or max(board.poses) < grid.turns
            efforts = [effort(board.puzzle(dealt.symbol)) for board in dealt.boards]
            ratios.append(max(efforts) / min(efforts))
        assert len(set(outlines)) == len(outlines)
    assert median(ratios) <= 1.25


def test_a_mix_brings_every_kind_in_four_rounds_and_the_same_to_all_seats():
    rounds = deal_rounds("mix", ("kids", "easy"), 8, "mixed")
    kinds = [{board.twist for board in dealt.boards} for dealt in rounds]
    assert all(len(kind) == 1 for kind in kinds)
    assert set().union(*kinds[:4]) == set().union(*kinds[4:]) == {"none", *TWISTS}


def test_a_seed_deals_the_same_twisted_boards_in_every_release():
    codes = [
        f"{to_code(board.puzzle(symbol))} {board.poses}"
        for no_guess in (False, True)
        for dealt in deal_rounds("pinned", LEVELS[:3], 4, "mixed", no_guess=no_guess)
        for board in dealt.boards
        for symbol in SYMBOLS
    ]
    assert sha256(" ".join(codes).encode()).hexdigest()[:16] == "dd48a9e9f8d38c02"


@pytest.mark.parametrize(
    "code",
    [
        "P5-L4-T4-I3_xxxx.xxxx.xxxx_spare",
        "P5-L4-T4-L3-I2_oxxx.xxxx.xxxx.oxxo_spare",
        "P5-L4-L3_xxxx.xxxx.xxxx_one-side",
    ],
)
def test_the_effort_is_what_a_search_takes_on_average(code):
    puzzle = from_code(code)

    def placements(run):
        positions = [(None,) * len(puzzle.tiles), *tries(puzzle, stream("search", run))]
        assert is_filled(puzzle, positions[-1])
        return sum(b.count(None) < a.count(None) for a, b in pairwise(positions))

    assert fsum(map(placements, range(600))) / 600 == pytest.approx(effort(puzzle), rel=0.08)


def test_a_spare_tile_adds_to_the_search():
    added = []
    for dealt in deal_rounds("search", ("hard",), 6, "spare"):
        puzzle = dealt.boards[0].puzzle(dealt.symbol)
        needed = tuple(puzzle.tiles[index] for index in plain_solver.solve(puzzle)[0])
        added.append(effort(puzzle) / effort(Puzzle(puzzle.outline, needed)))
    assert median(added) > 1.05
