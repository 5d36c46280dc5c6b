from functools import cache
from hashlib import sha256
from itertools import pairwise, product
from statistics import mean
from subprocess import check_output
from sys import executable

import pytest

from journey_maker.plot import effort_plot
from journey_maker.search import make_land
from make_journey import PLOT
from tooling import PY_CORE
from ubongo.dealing.effort import effort
from ubongo.dealing.journey import LAND_STOPS, LANDS, STOPS, par, stop
from ubongo.dealing.journey_stops import TABLE
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.grids.squares import RECIPES
from ubongo.tiling.notation import to_code
from ubongo.tiling.tiles import tiles_of

JOURNEY = [stop(number) for number in range(1, STOPS + 1)]
BY_LAND = [JOURNEY[first : first + LAND_STOPS] for first in range(0, STOPS, LAND_STOPS)]
SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))


# A solver on plain sets of cells, which shares no code with the engine's.


def pushed(cells):
    top, left = (min(axis) for axis in zip(*cells, strict=True))
    return frozenset((r - top, c - left) for r, c in cells)


def turn(cells):
    return pushed({(c, -r) for r, c in cells})


def mirror(cells):
    return pushed({(r, -c) for r, c in cells})


def turns(cells):
    return {cells, turn(cells), turn(turn(cells)), turn(turn(turn(cells)))}


def ways(cells):
    return turns(cells) | turns(mirror(cells))


def laid(way, at):
    first = min(way)
    return frozenset((r - first[0] + at[0], c - first[1] + at[1]) for r, c in way)


def fillings(free, tiles):
    """Each tile is the set of ways that it may lie."""
    if not free or not tiles:
        return [] if free or tiles else [[]]
    first = min(free)
    return [
        [cells, *rest]
        for index, tile in enumerate(tiles)
        for way in tile
        if (cells := laid(way, first)) <= free
        for rest in fillings(free - cells, tiles[:index] + tiles[index + 1 :])
    ]


@cache
def solved(puzzle):
    return fillings(puzzle.outline, [ways(tile.shape) for tile in puzzle.tiles])


def in_tray(each):
    return [
        SQUARES.posed(t.shape, pose) for t, pose in zip(each.puzzle.tiles, each.poses, strict=True)
    ]


def fits_as_it_starts(each):
    return bool(fillings(each.puzzle.outline, [{way} for way in in_tray(each)]))


def fits_by_turning(each):
    return bool(fillings(each.puzzle.outline, [turns(way) for way in in_tray(each)]))


def fits_after_one(move, each):
    tray = in_tray(each)
    return any(
        fillings(each.puzzle.outline, [{move(way) if way == moved else way} for way in tray])
        for moved in tray
    )


def box(cells):
    return tuple(max(axis) + 1 for axis in zip(*cells, strict=True))


def is_one_piece(cells):
    reached = [min(cells)]
    for r, c in reached:
        reached += {(r + dr, c + dc) for dr, dc in SIDES}.intersection(cells).difference(reached)
    return len(reached) == len(cells)


def holes(outline):
    return [
        (r, c)
        for r, c in product(*map(range, box(outline)))
        if set(product((r - 1, r, r + 1), (c - 1, c, c + 1))) - outline == {(r, c)}
    ]


def is_nearly_symmetric(each):
    outline = each.puzzle.outline
    return any(
        len(outline - image) <= 1 for image in (mirror(outline), turn(turn(mirror(outline))))
    )


def is_tempting(each):
    outline, tiles = each.puzzle.outline, each.puzzle.tiles

    def on_edge(r, c):
        return [(r + dr, c + dc) not in outline for dr, dc in SIDES]

    def snugness(cells):
        return sum(sum(on_edge(*cell)) for cell in cells)

    corners = {cell for cell in outline if any(on_edge(*cell)[::2]) and any(on_edge(*cell)[1::2])}
    right = max(snugness(cells) for filling in solved(each.puzzle) for cells in filling)
    biggest = max(len(tile.shape) for tile in tiles)
    places = [laid(way, at) for tile in tiles for way in ways(tile.shape) for at in outline]
    return any(
        cells & corners and snugness(cells) > right and is_one_piece(outline - cells)
        for cells in places
        if len(cells) == biggest and cells <= outline
    )


CHARACTERS = {
    "no-flip": fits_by_turning,
    "plain": lambda each: not holes(each.puzzle.outline),
    "one-solution": lambda each: len(solved(each.puzzle)) == 1,
    "symmetric": is_nearly_symmetric,
    "hole": lambda each: len(holes(each.puzzle.outline)) == 1,
    "tempting": is_tempting,
    "hardest": lambda each: each.effort >= 30,
}


def test_the_stops_never_change():
    text = "\n".join(f"{to_code(each.puzzle)} {each.poses} {each.effort}" for each in JOURNEY)
    assert sha256(text.encode()).hexdigest()[:16] == "20c163dcfb928b4f"


def test_there_are_twelve_lands_of_thirty_stops():
    assert (len(LANDS), LAND_STOPS, STOPS, len(TABLE.splitlines())) == (12, 30, 360, 360)


@pytest.mark.parametrize("number", [-1, 0, 361])
def test_there_are_no_other_stops(number):
    with pytest.raises(ValueError, match="stops 1 to 360"):
        stop(number)


def test_an_independent_solver_solves_every_stop():
    assert [to_code(each.puzzle) for each in JOURNEY if not solved(each.puzzle)] == []


@pytest.mark.parametrize(("land", "stops"), list(zip(LANDS, BY_LAND, strict=True)))
def test_a_land_has_its_character_and_different_standard_tiles(land, stops):
    for each in stops:
        assert CHARACTERS[land.character](each), to_code(each.puzzle)
        assert len(set(each.puzzle.tiles)) == len(each.puzzle.tiles) == land.tiles
        assert set(each.puzzle.tiles) <= set(tiles_of(SQUARES).values())
        assert len(each.poses) == land.tiles
        assert set(each.poses) <= set(SQUARES.poses())
    assert len({frozenset(each.puzzle.tiles) for each in stops}) == LAND_STOPS


def test_outlines_are_compact():
    for each in JOURNEY:
        outline = each.puzzle.outline
        height, width = box(outline)
        assert height <= width <= 6
        assert len(outline) >= 0.55 * height * width
        assert is_one_piece(outline)


def test_no_outline_comes_twice_even_turned_or_mirrored():
    assert len({frozenset(ways(each.puzzle.outline)) for each in JOURNEY}) == STOPS


def test_only_the_first_four_stops_need_no_turning():
    assert [n for n, each in enumerate(JOURNEY, 1) if fits_as_it_starts(each)] == [1, 2, 3, 4]


def test_turning_begins_with_a_single_turn():
    assert all(fits_after_one(turn, each) for each in JOURNEY[4:12])


def test_the_second_land_teaches_flipping():
    assert not any(map(fits_by_turning, BY_LAND[1]))
    assert all(fits_after_one(mirror, each) for each in BY_LAND[1][:6])


def test_the_stored_efforts_are_the_models():
    assert [each.effort for each in JOURNEY] == [round(effort(e.puzzle), 2) for e in JOURNEY]


def test_effort_climbs_in_small_steps_within_a_land():
    for stops in BY_LAND:
        assert all(a.effort <= b.effort <= 1.2 * a.effort for a, b in pairwise(stops))


def test_a_land_starts_with_a_breather_and_is_harder_than_the_last():
    for before, after in pairwise([each.effort for each in stops] for stops in BY_LAND):
        assert 0.75 * before[-1] <= after[0] <= before[-1]
        # No puzzle takes fewer placements than it has tiles.
        assert after[0] < before[-1] or after[0] == 3
        assert mean(after) > mean(before)
        assert after[-1] > before[-1]


def test_the_journey_ends_beyond_expert():
    assert all(each.effort > RECIPES["expert"].efforts[-1] for each in JOURNEY[-15:])


def test_par_grows_with_effort_in_steps_of_five_seconds():
    pars = [par(each) for each in sorted(each.effort for each in JOURNEY)]
    assert pars == sorted(pars)
    assert all(isinstance(each, int) and each % 5000 == 0 for each in pars)
    assert [par(each) // 1000 for each in (2, 3, 5, 10, 30, 60)] == [30, 40, 50, 70, 130, 220]


@pytest.mark.checkout
def test_the_table_is_loaded_only_when_a_stop_is_asked_for():
    program = "import sys, ubongo.dealing.journey; print(*sys.modules)"
    assert "journey_stops" not in check_output([executable, "-c", program], cwd=PY_CORE, text=True)


@pytest.mark.parametrize("land", [2, 3, 5])  # the quick ones; `--check` makes them all
def test_the_maker_makes_a_land_again(land):
    assert make_land(land, JOURNEY[: land * LAND_STOPS]) == BY_LAND[land]


@pytest.mark.checkout
def test_the_plot_shows_these_stops():
    assert PLOT.read_text(encoding="utf-8") == effort_plot(JOURNEY)
