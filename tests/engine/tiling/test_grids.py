"""Each grid's geometry, against published figures and a plain solver with geometry of its own."""

import pickle
from functools import cache
from itertools import combinations
from random import Random

import pytest

import plain_solver
from ubongo import Puzzle, PuzzleError, count_solutions, solutions
from ubongo.tiling.grids import FLAT_GRIDS
from ubongo.tiling.notation import from_code, to_code
from ubongo.tiling.playable import check_playable
from ubongo.tiling.tiles import tiles_of
from ubongo.tiling.validation import shape_from, tiles_from

HEXAGONS, TRIANGLES = FLAT_GRIDS["hexagons"], FLAT_GRIDS["triangles"]
every_grid = pytest.mark.parametrize("grid", FLAT_GRIDS.values(), ids=FLAT_GRIDS)


def free_form(grid, shape):
    return min(grid.orientations(shape), key=sorted)


@cache
def free_shapes(grid, size):
    if size == 1:
        return [frozenset({(0, 0)})]
    larger = {
        free_form(grid, shape | {near})
        for shape in free_shapes(grid, size - 1)
        for cell in shape
        for near in set(grid.neighbours(cell)) - shape
    }
    return sorted(larger, key=sorted)


def blob(grid, size, random):
    cells = {(0, 0)}
    while len(cells) < size:
        cells.add(random.choice(grid.neighbours(random.choice(sorted(cells)))))
    return grid.normalised(cells)


@pytest.mark.parametrize(
    ("grid", "known"),
    [  # OEIS A000105, A000228 and A000577
        ("squares", [1, 1, 2, 5, 12, 35]),
        ("hexagons", [1, 1, 3, 7, 22, 82]),
        ("triangles", [1, 1, 1, 3, 4, 12]),
    ],
)
def test_the_numbers_of_free_shapes(grid, known):
    assert [len(free_shapes(FLAT_GRIDS[grid], size)) for size in range(1, 7)] == known


def slanted(line, rows):
    return "/".join("." * (rows - 1 - row) + line for row in range(rows))


# From David Goodger's Polyform Puzzler, which counts turned and mirrored solutions as one.
@pytest.mark.parametrize(
    ("grid", "size", "outline", "published", "symmetries"),
    [
        (HEXAGONS, 4, slanted("#." * 7, 4), 9, 2),
        (HEXAGONS, 4, "/".join("." * (6 - row) + "#." * (row + 1) for row in range(7)), 0, 6),
        (TRIANGLES, 6, slanted("AV" * 12, 3), 0, 2),
        (TRIANGLES, 6, slanted("AV" * 9, 4), 74, 2),
        (TRIANGLES, 6, slanted("AV" * 6, 6), 156, 4),
    ],
    ids=["tetrahexes 4x7", "their triangle", "hexiamonds 3x12", "4x9", "6x6"],
)
def test_published_counts(grid, size, outline, published, symmetries):
    tiles = tiles_from([grid.picture(shape) for shape in free_shapes(grid, size)], grid)
    puzzle = Puzzle(shape_from(outline, "it", grid), tiles)
    assert sum(len(tile.shape) for tile in tiles) == len(puzzle.outline)
    assert count_solutions(puzzle) == published * symmetries


@every_grid
def test_an_edition_has_twelve_tiles_that_differ_in_shape_and_colour(grid):
    tiles = tiles_of(grid).values()
    assert len({plain_solver.ways(tile.shape, grid=grid.name) for tile in tiles}) == 12
    assert len({tile.colour for tile in tiles}) == 12
    for tile in tiles:
        assert len(plain_solver.pockets(tile.shape, grid.name)) == 1
        assert int(tile.name[-1]) == len(tile.shape)


@every_grid
def test_a_circle_of_turns_or_two_flips_bring_a_tile_back(grid):
    for pose in grid.poses():
        passed = [pose]
        for _ in range(grid.turns):
            passed.append(grid.turned(passed[-1]))
        assert (passed[-1], sorted(passed[1:])) == (pose, list(grid.same_side(pose)))
        assert grid.flipped(grid.flipped(pose)) == pose != grid.flipped(pose)


@every_grid
def test_a_turn_is_clockwise_and_a_flip_is_left_to_right_for_every_cell(grid):
    def arms(shape, pose):
        first, *rest = (plain_solver.centre(each, grid.name) for each in grid.in_order(shape, pose))
        return [each - first for each in rest]

    turn = 1j ** (4 / grid.turns)
    for seed in range(20):
        shape = blob(grid, 2 + seed % 7, Random(seed))
        for pose in grid.poses():
            now = arms(shape, pose)
            assert arms(shape, grid.turned(pose)) == pytest.approx([arm * turn for arm in now])
            assert arms(shape, grid.flipped(pose)) == pytest.approx([-a.conjugate() for a in now])


@every_grid
def test_neighbours_share_a_side_of_their_polygons(grid):
    for one, other in combinations(grid.cells_in(range(-1, 2), range(-3, 4)), 2):
        shares_a_side = len(set(grid.corners(one)) & set(grid.corners(other))) == 2
        assert shares_a_side == (other in grid.neighbours(one))
        assert shares_a_side == (other in plain_solver.neighbours(one, grid.name))


@every_grid
@pytest.mark.parametrize("twist", ["none", "spare", "one-side"])
def test_a_plain_solver_agrees_on_ragged_outlines_with_small_and_equal_tiles(grid, twist):
    counts = []
    for seed in range(60):
        random = Random(seed)
        shapes = [blob(grid, random.randint(1, 4), random) for _ in range(random.randint(2, 4))]
        area = sum(map(len, shapes[twist == "spare" :]))
        tiles = tiles_from(list(map(grid.picture, shapes)), grid)
        puzzle = Puzzle(blob(grid, area, random), tiles, twist)
        expected = {frozenset(each.values()) for each in plain_solver.solve(puzzle)}
        listed = [frozenset(cells for _, cells in each) for each in solutions(puzzle)]
        assert set(listed) == expected
        assert len(listed) == len(expected) == count_solutions(puzzle)
        assert from_code(to_code(puzzle)) == puzzle == pickle.loads(pickle.dumps(puzzle))
        counts.append(len(expected))
    assert min(counts) == 0 < 4 < max(counts)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("HI3_xxx_hexagons", "off-grid"),
        ("TI3_aav_triangles", "off-grid"),
        ("TI3_xxx_triangles", "stray-mark"),
        ("I3_ava_triangles", "other-grid"),
        ("HI3_xxx", "other-grid"),
        ("I3_xxx_circles_spare", "unknown-grid"),
        ("aoa_ava_triangles", "broken-tile"),
        (f"HI3_{'xo' * 101}_hexagons", "too-large"),
        (f"{'xo' * 7}_{'xo' * 7}_hexagons", "too-large"),
        (f"{'-'.join(['HI3'] * 7)}_{'xo' * 21}_hexagons", "too-large"),
    ],
)
def test_a_code_that_cannot_be_on_its_grid_is_refused(code, fault):
    with pytest.raises(PuzzleError) as refused:
        check_playable(from_code(code))
    assert refused.value.fault == fault


def test_tiles_of_two_grids_make_no_puzzle():
    with pytest.raises(PuzzleError, match="TI3 is not made of hexagons"):
        Puzzle(frozenset({(0, 0)}), (tiles_of(HEXAGONS)["HI3"], tiles_of(TRIANGLES)["TI3"]))
