"""The searches that can wait give the solver's answers."""

from random import Random

import pytest

from ubongo import Puzzle
from ubongo.tiling.checker import Laid, empty_position, is_filled, placed
from ubongo.tiling.grids import FLAT_GRIDS
from ubongo.tiling.searches import Completion
from ubongo.tiling.solver import complete, complete_stepwise
from ubongo.tiling.tightest_first import complete_tightest_first
from ubongo.tiling.validation import tiles_from


def answer(solver):
    search = Completion(solver, 1_000_000)
    while not search.is_over:
        search.run_until(search.steps + 7)
    assert not search.gave_up
    return search.solution


def grown(grid, size, random):
    """Return a compact outline of this many cells."""
    cells = [(0, 0)]
    while len(cells) < size:
        near = [each for cell in cells for each in grid.neighbours(cell) if each not in cells]
        cells.append(random.choice(near[:4]))
    return grid.normalised(frozenset(cells))


@pytest.mark.parametrize("twist", ["none", "spare", "one-side"])
@pytest.mark.parametrize("grid", FLAT_GRIDS.values(), ids=FLAT_GRIDS)
def test_both_agree_with_the_solver_on_random_puzzles(grid, twist):
    verdicts = set()
    for seed in range(60):
        random = Random(seed)
        tiles = tiles_from(random.choices(list(grid.tiles), k=4), grid)
        used = tiles[1:] if twist == "spare" else tiles
        puzzle = Puzzle(grown(grid, sum(len(tile.shape) for tile in used), random), tiles, twist)
        expected = complete(puzzle, empty_position(puzzle))
        assert answer(complete_stepwise(puzzle, empty_position(puzzle))) == expected
        found = answer(complete_tightest_first(puzzle, empty_position(puzzle)))
        assert (found is None) == (expected is None)
        verdicts.add(found is None)
        if found:
            stack = tuple(Laid(tile, cells) for tile, cells in enumerate(found) if cells)
            assert is_filled(puzzle, placed(puzzle, stack))
            for tile, cells in stack:
                assert grid.normalised(cells) in map(tiles[tile].posed, puzzle.poses)
    assert verdicts == {True, False}
