"""A building order works with real blocks, and is found wherever there is one."""

from itertools import permutations

import pytest

import plain_blocks
from ubongo import Puzzle, solutions
from ubongo.tiling.budget import Budget, SearchLimit
from ubongo.tiling.lowering import best_building, building_of

HOOKED = "grid: blocks\ntiles: BJ5 BS5 BA4\n###\n##.\n##."
HOOKED_AT_FIRST = "grid: blocks\ntiles: BJ5 BA4 BV3\n###\n###"
THREE_LAYERS = "grid: blocks\nlayers: 3\ntiles: BU5 BV3 BL4\n##\n##"


@pytest.mark.parametrize("text", [HOOKED, HOOKED_AT_FIRST, THREE_LAYERS])
def test_an_order_is_found_if_any_order_of_the_blocks_works(text):
    found = list(solutions(Puzzle.parse(text)))
    assert found
    for solution in found:
        orders = permutations(cells for _, cells in solution)
        steps, can_be_lowered = building_of(solution)
        assert set(steps) == set(solution)
        assert can_be_lowered == any(map(plain_blocks.can_be_lowered, orders))
        assert can_be_lowered == plain_blocks.can_be_lowered([cells for _, cells in steps])


def test_a_solution_that_can_be_lowered_is_preferred():
    puzzle = Puzzle.parse(HOOKED_AT_FIRST)
    assert not building_of(next(solutions(puzzle))).can_be_lowered
    assert best_building(puzzle).can_be_lowered


def test_hooked_blocks_still_get_an_answer():
    steps, can_be_lowered = best_building(Puzzle.parse(HOOKED))
    assert (len(steps), can_be_lowered) == (3, False)


def test_a_search_that_runs_out_keeps_the_solution_that_it_has():
    puzzle, plenty = Puzzle.parse(HOOKED), Budget(1_000)
    first = next(solutions(puzzle, plenty))
    assert best_building(puzzle, Budget(1_000 - plenty.steps)) == building_of(first)
    with pytest.raises(SearchLimit):
        best_building(puzzle, Budget(0))


def test_flat_tiles_keep_their_order():
    solution = next(solutions(Puzzle.parse("tiles: I2 L3\n###\n##.")))
    assert building_of(solution) == (solution, True)


def test_a_puzzle_without_a_solution_has_no_building():
    assert best_building(Puzzle.parse("tiles: I4\n##\n##")) is None
