from hashlib import sha256
from itertools import pairwise
from subprocess import check_output
from sys import executable

import pytest

from journey_maker.animals import animal
from journey_maker.detour_search import make_detours
from plain_solver import fillings, is_solvable, places, pockets, rules_of, shapes_of
from tooling import PY_CORE
from ubongo import Puzzle
from ubongo.dealing.detours import DETOURS, LAND_DETOURS, PICTURES, detour
from ubongo.dealing.effort import effort
from ubongo.dealing.journey import LAND_STOPS, LANDS, STOPS, stop
from ubongo.tiling.notation import to_code
from ubongo.tiling.reasons import needs_no_guess
from ubongo.tiling.tiles import tiles_of

ALL = [detour(number) for number in range(1, DETOURS + 1)]
BY_LAND = [ALL[first : first + LAND_DETOURS] for first in range(0, DETOURS, LAND_DETOURS)]
STAGES = [stage for each in ALL for stage in each.stages]
KINDS = {"spare", "islands", "one-side", "hexagons", "triangles", "grow"}
STARTS = [0, 2, 5, 9]
each_land = pytest.mark.parametrize("land", range(len(LANDS)))


def left_to_do(each):
    """The free cells, and the shapes of the tiles that are not given."""
    given, first = dict(each.given), each.stages[0]
    shapes = {tile: shape for tile, shape in shapes_of(first).items() if tile not in given}
    return first.outline.difference(*given.values()), shapes


def efforts_of(land):
    return stop(land * LAND_STOPS + 1).effort, stop((land + 1) * LAND_STOPS).effort


def test_the_detours_never_change():
    rows = [
        (kind, [*map(to_code, stages)], poses, [(t, sorted(cells)) for t, cells in given], work)
        for kind, stages, poses, given, work in ALL
    ]
    assert sha256(repr(rows).encode()).hexdigest()[:16] == "ee86960314c080af"


@pytest.mark.parametrize("number", [-1, 0, 61])
def test_there_are_no_other_detours(number):
    with pytest.raises(ValueError, match="detours 1 to 60"):
        detour(number)


def test_an_independent_solver_solves_every_detour_and_stage():
    for each in ALL:
        assert fillings(*left_to_do(each), **rules_of(each.stages[0])), to_code(each.stages[0])
        assert all(map(is_solvable, each.stages[1:]))


def test_tiles_are_the_games_own_and_start_in_allowed_poses():
    for stage in STAGES:
        assert len(set(stage.tiles) & set(tiles_of(stage.grid).values())) == len(stage.tiles)
    for each in ALL:
        assert len(each.poses) == len(each.stages[0].tiles)
        assert set(each.poses) <= set(each.stages[0].poses)


def test_the_kind_says_what_a_detour_is():
    for each in ALL:
        first = each.stages[0]
        assert each.kind in ("grow", "picture", first.twist, first.grid.name)
        assert len(each.stages) == (3 if each.kind == "grow" else 1)
        assert each.kind == "picture" or not each.given


def test_any_two_lands_in_a_row_hold_all_six_kinds():
    kinds = [{each.kind for each in land[:4]} for land in BY_LAND]
    assert all(len(each) == 4 for each in kinds)
    assert all(one | other == KINDS for one, other in pairwise(kinds))


@pytest.mark.parametrize("start", STARTS)
def test_a_first_meeting_needs_no_guess_and_brings_one_new_thing(start):
    met = {"picture", "squares", "none"}
    for each in ALL[start * LAND_DETOURS :]:
        first = each.stages[0]
        if each.kind not in met:
            assert needs_no_guess(first), to_code(first)
            assert first.twist == "none" or first.grid.name == "squares"
        met.add(each.kind)
        assert each.kind == "picture" or {first.twist, first.grid.name} <= met


@each_land
def test_four_detours_rise_at_the_lands_tiles_and_effort(land):
    (low, top), tiles, four = efforts_of(land), LANDS[land].tiles, BY_LAND[land][:4]
    assert all(a.effort <= b.effort for a, b in pairwise(four))
    for each in four:
        first = each.stages[0]
        assert each.effort == pytest.approx(sum(map(effort, each.stages)), abs=0.01)
        if each.kind == "grow":
            assert len(first.tiles) == max(tiles - 1, 2)
            assert low <= max(map(effort, each.stages)) <= 1.7 * top
        else:
            assert len(first.tiles) == tiles + (first.twist == "spare")
            assert 0.8 * low <= each.effort <= 1.1 * top


def test_each_stage_of_grow_has_the_last_ones_cells_and_tiles():
    for each in ALL:
        for before, after in pairwise(each.stages):
            assert after.tiles[:-1] == before.tiles
            assert any(True for _ in after.grid.shifts(before.outline, after.outline))


def test_no_tile_needs_flipping_in_the_first_land():
    for each in BY_LAND[0]:
        (puzzle,), (free, shapes) = each.stages, left_to_do(each)
        tray = {tile: puzzle.tiles[tile].posed(each.poses[tile]) for tile in shapes}
        assert fillings(free, tray, **rules_of(puzzle) | {"flip": False})


def test_no_outline_comes_twice_in_the_journey_even_turned_or_mirrored():
    puzzles = STAGES + [stop(number).puzzle for number in range(1, STOPS + 1)]
    outlines = {(each.grid, frozenset(each.grid.orientations(each.outline))) for each in puzzles}
    assert len(outlines) == len(puzzles)


@each_land
def test_the_fifth_is_the_lands_animal_and_fits_a_phone(land):
    picture = BY_LAND[land][4]
    (puzzle,) = picture.stages
    height, width = puzzle.grid.size(puzzle.outline)
    assert (picture.kind, puzzle.grid, puzzle.outline) == ("picture", *animal(PICTURES[land]))
    assert len(pockets(puzzle.outline, puzzle.grid.name)) == 1
    assert len(puzzle.tiles) <= 9
    assert height <= 8
    assert width <= 9
    assert land >= 4 or len(puzzle.outline) <= 25
    assert land < 5 or len(puzzle.outline) >= 28


@each_land
def test_given_tiles_leave_one_part_at_about_the_lands_effort(land):
    picture, (low, top) = BY_LAND[land][4], efforts_of(land)
    (puzzle,), (free, shapes) = picture.stages, left_to_do(picture)
    grid = puzzle.grid
    for tile, cells in picture.given:
        assert cells in places(puzzle.tiles[tile].shape, puzzle.outline, grid=grid.name)
        assert grid.normalised(cells) == puzzle.tiles[tile].posed(picture.poses[tile])
    assert len(free) + sum(len(cells) for _, cells in picture.given) == len(puzzle.outline)
    assert len(shapes) <= LANDS[land].tiles + 1
    assert len(pockets(free, grid.name)) == 1
    rest = Puzzle(grid.normalised(free), tuple(puzzle.tiles[tile] for tile in shapes))
    assert low <= picture.effort == round(effort(rest), 2) <= 1.5 * top


@pytest.mark.checkout
def test_the_table_is_loaded_only_when_a_detour_is_asked_for():
    program = "import sys, ubongo.dealing.detours; print(*sys.modules)"
    modules = check_output([executable, "-c", program], cwd=PY_CORE, text=True)
    assert "journey_detours" not in modules


@pytest.mark.parametrize("land", [0, 4])  # the quick ones; `--check` makes them all
def test_the_maker_makes_a_lands_detours_again(land):
    assert make_detours(land, ALL[: land * LAND_DETOURS]) == BY_LAND[land]
