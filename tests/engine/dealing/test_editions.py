"""What is dealt on hexagons and triangles, as a plain solver sees it."""

import os
from hashlib import sha256
from statistics import median

import pytest

import plain_solver
from tooling.breadth import SWITCH
from ubongo.dealing.boards import LEVELS, SYMBOLS
from ubongo.dealing.effort import effort
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.grids import FLAT_GRIDS, SQUARES
from ubongo.tiling.notation import to_code

OTHERS = list(FLAT_GRIDS.values())[1:]
# Games of nine rounds for four on each level: with --all, 1,008 boards on each grid.
GAMES = 7 if os.environ.get(SWITCH) else 1
pytestmark = pytest.mark.parametrize("grid", OTHERS, ids=lambda grid: grid.name)


def has_hole(outline, grid):
    round_it = set(grid.cells_in(range(-1, 8), range(-3, 16))) - outline
    return len(plain_solver.pockets(round_it, grid.name)) > 1


@pytest.mark.parametrize("level", LEVELS)
def test_every_set_is_solvable_no_outline_repeats_and_seats_are_even(grid, level):
    efforts, ratios, recipe = [], [], SQUARES.recipes[level]
    for game in range(GAMES):
        outlines = []
        for dealt in deal_rounds(f"edition {game}", (level,) * 4, 9, grid=grid):
            for board in dealt.boards:
                outlines.append(plain_solver.ways(board.outline, grid=grid.name))
                assert len(plain_solver.pockets(board.outline, grid.name)) == 1
                assert not has_hole(board.outline, grid)
                assert len(set(board.sets)) >= recipe.sets
                for puzzle in set(map(board.puzzle, SYMBOLS)):
                    assert len(set(puzzle.tiles)) == len(puzzle.tiles) == recipe.tiles
                    assert plain_solver.is_solvable(puzzle)
            table = [effort(board.puzzle(dealt.symbol)) for board in dealt.boards]
            efforts += table
            ratios.append(max(table) / min(table))
        assert len(set(outlines)) == len(outlines)
    assert median(ratios) <= 1.25
    assert recipe.efforts[1] <= median(efforts) <= recipe.efforts[5]


def test_a_seed_deals_the_same_in_every_release(grid):
    codes = [
        f"{to_code(board.puzzle(symbol))} {board.poses}"
        for twist in ("none", "mixed")
        for dealt in deal_rounds("pinned", LEVELS, 4, twist, grid=grid)
        for board in dealt.boards
        for symbol in SYMBOLS
    ]
    pinned = {"hexagons": "dbdffceb77cdeeda", "triangles": "8ee42a09effb79a0"}
    assert sha256(" ".join(codes).encode()).hexdigest()[:16] == pinned[grid.name]
