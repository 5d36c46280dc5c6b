from itertools import chain, pairwise
from statistics import mean

import pytest

from ubongo import Puzzle
from ubongo.dealing.deal import deal_round
from ubongo.dealing.effort import Gauge, effort, tries
from ubongo.dealing.rng import stream
from ubongo.tiling.checker import covered, empty_position, is_filled
from ubongo.tiling.grids import SQUARES

PUZZLES = [board.puzzle("sun") for board in deal_round("effort", 1, ("easy", "hard"), ()).boards]


def placements_in_a_run(puzzle, seed):
    """Also checks that each step is one legal placement or one take-back."""
    positions = [empty_position(puzzle), *tries(puzzle, stream("run", seed))]
    assert is_filled(puzzle, positions[-1])
    placed = 0
    for before, after in pairwise(positions):
        (tile,) = (index for index, cells in enumerate(after) if cells != before[index])
        if after[tile]:
            assert before[tile] is None
            assert after[tile] <= puzzle.outline - covered(before)
            assert SQUARES.normalised(after[tile]) in SQUARES.orientations(puzzle.tiles[tile].shape)
            placed += 1
    return placed


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_effort_is_the_mean_of_many_runs(puzzle):
    runs = [placements_in_a_run(puzzle, seed) for seed in range(600)]
    assert mean(runs) == pytest.approx(effort(puzzle), rel=0.08)


def test_a_place_that_leaves_an_impossible_pocket_is_not_tried():
    assert effort(Puzzle.parse("tiles: I3 I2\n#####")) == 2


def test_without_a_solution_every_sensible_place_is_tried():
    assert effort(Puzzle.parse("tiles: I4 L3\n#######")) == 2


def test_the_order_of_the_list_does_not_matter():
    puzzle = PUZZLES[1]
    assert effort(Puzzle(puzzle.outline, puzzle.tiles[::-1])) == effort(puzzle)


def test_a_lone_cell_is_no_obstacle_while_a_tile_of_one_square_is_left():
    assert effort(Puzzle.parse("tiles: I2 ./#\n###")) == 2


def test_sets_measured_earlier_do_not_change_an_effort():
    board = deal_round("effort", 1, ("expert",), ()).boards[0]
    shared = Gauge(board.outline, chain(*board.sets))
    for tiles in board.sets:
        assert list(shared.efforts(tiles)) == list(Gauge(board.outline, tiles).efforts(tiles))
