"""The sets that fill an outline, as the plain solvers see them."""

from itertools import combinations

import pytest

import plain_blocks
import plain_solver
from breadth import tries
from ubongo import Budget, Puzzle, PuzzleError, SearchLimit
from ubongo.dealing import set_list
from ubongo.dealing.outlines import grow_floor_plan
from ubongo.dealing.rng import stream
from ubongo.dealing.set_list import every_set
from ubongo.dealing.sets import filling_sets
from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import BLOCKS, GRIDS, SQUARES
from ubongo.tiling.tiles import known_tiles, named_tiles, tiles_of
from ubongo.tiling.validation import tiles_from

PLENTY = 10**9  # steps


def shapes_in(tiles, twist="none"):
    """Return a key that is equal for sets of the same shapes, whatever their names."""
    grid = tiles[0].grid
    if grid is BLOCKS:
        ways = [plain_blocks.ways(tile.shape) for tile in tiles]
    else:
        flip = twist != "one-side"
        ways = [plain_solver.ways(tile.shape, flip=flip, grid=grid.name) for tile in tiles]
    return frozenset((each, ways.count(each)) for each in ways)


def plainly_counted(puzzle):
    """Return the number of solutions of each set that has any, by trying every choice."""
    count = plain_blocks.count if puzzle.grid is BLOCKS else plain_solver.count
    choices = {
        shapes_in(tiles, puzzle.twist): tiles
        for size in range(1, len(puzzle.tiles) + 1)
        for tiles in combinations(puzzle.tiles, size)
        if sum(len(tile.shape) for tile in tiles) == len(puzzle.outline)
    }
    counts = {
        key: count(Puzzle(puzzle.outline, each, puzzle.twist)) for key, each in choices.items()
    }
    return {key: solutions for key, solutions in counts.items() if solutions}


def random_puzzle(grid, rng):
    """Return a small outline with tiles to spare: some twins, and at times a tile of one cell."""
    words = [rng.choice([*known_tiles(grid), grid.marks[0]]) for _ in range(7)]
    layers = 1 + rng.below(3) if grid is BLOCKS else 1
    plan = grow_floor_plan(grid.floor, (6 + rng.below(7)) // layers, grid.floor.growth_weights, rng)
    twist = rng.choice(["none", "one-side"]) if grid.is_flat else "none"
    return Puzzle(grid.outline_on(plan, layers), tiles_from([*words, words[0]], grid), twist)


@pytest.mark.parametrize("grid", GRIDS.values(), ids=list(GRIDS))
def test_a_plain_solver_finds_the_same_sets_and_counts(grid, monkeypatch):
    monkeypatch.setattr(set_list, "SMALL_OUTLINE", 0)  # so the list takes its other method
    rng, found_any = stream("sets", grid.name), False
    for _ in range(tries(75)):
        puzzle = random_puzzle(grid, rng)
        expected = plainly_counted(puzzle)
        found = filling_sets(grid, puzzle.outline, puzzle.tiles, poses=puzzle.poses)
        assert {shapes_in(tiles, puzzle.twist): found[tiles] for tiles in found} == expected
        assert len(found) == len(expected)
        listed = every_set(puzzle, Budget(PLENTY))
        assert set(listed) == set(found)
        assert len(listed) == len(found)
        found_any |= bool(found)
    assert found_any


def test_twins_may_both_be_used_and_swapping_them_counts_once():
    found = filling_sets(SQUARES, from_picture("##/##"), named_tiles(SQUARES, ["I2", "O4"] * 2))
    assert {" ".join(tile.name for tile in tiles): found[tiles] for tiles in found} == {
        "O4": 1,
        "I2 I2": 2,
    }


def test_no_outline_or_no_tiles_make_no_set():
    assert filling_sets(SQUARES, frozenset(), named_tiles(SQUARES, ["I2"])) == {}
    assert filling_sets(SQUARES, from_picture("##"), ()) == {}


def test_the_search_keeps_to_its_budget():
    with pytest.raises(SearchLimit):
        filling_sets(SQUARES, from_picture("####/" * 4), (*tiles_of(SQUARES).values(),), Budget(9))


@pytest.mark.parametrize("grid", GRIDS.values(), ids=list(GRIDS))
def test_a_named_tile_has_its_own_colour_wherever_it_is_read(grid):
    tiles = named_tiles(grid, [*grid.tiles, *grid.aliases])
    assert len({tile.colour for tile in tiles}) == len(tiles)
    assert all(tiles_from([tile.name], grid) == (tile,) for tile in tiles)


@pytest.mark.parametrize(("name", "fault"), [("BX9", "unknown-tile"), ("I2", "other-grid")])
def test_an_unknown_name_is_refused(name, fault):
    with pytest.raises(PuzzleError, match=f"{name}.* BI2 BF5") as error:
        named_tiles(BLOCKS, ["BV3", name])
    assert error.value.fault == fault
