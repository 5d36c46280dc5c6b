"""The geometry of blocks and the counting of their solutions, against known numbers."""

import pickle
from itertools import product
from random import Random

import pytest

import plain_blocks
from breadth import tries
from ubongo import Puzzle, count_solutions, solutions
from ubongo.tiling import solver
from ubongo.tiling.checker import empty_position, is_filled
from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import BLOCKS, SQUARES
from ubongo.tiling.grids.blocks import layers_in
from ubongo.tiling.searches import Completion
from ubongo.tiling.tightest_first import complete_tightest_first
from ubongo.tiling.tiles import tiles_of
from ubongo.tiling.validation import tiles_from

NAMED = {tile.name: tile for tile in tiles_from([*BLOCKS.tiles, *BLOCKS.aliases], BLOCKS)}
MIRROR_PAIRS = [("BA4", "BB4"), ("BA5", "BB5"), ("BL5", "BJ5"), ("BS5", "BZ5"), ("BT5", "BF5")]
SOMA = "BV3 BL4 BT4 BS4 BA4 BB4 ##/#.|#./.."


def box(rows, columns, layers):
    return frozenset(product(range(rows), range(columns), range(layers)))


def puzzle_of(outline, names, twist="none"):
    return Puzzle(outline, tiles_from(names.split(), BLOCKS), twist)


def test_the_polycubes_of_up_to_six_cubes_have_their_known_numbers():
    shapes, counts = {box(1, 1, 1)}, [1]
    for _ in range(5):
        grown = {
            BLOCKS.normalised({*shape, near})
            for shape in shapes
            for cube in shape
            for near in BLOCKS.neighbours(cube)
            if near not in shape
        }
        shapes = set()
        while grown:
            shape = grown.pop()
            shapes.add(shape)
            grown.difference_update(BLOCKS.orientations(shape))
        counts.append(len(shapes))
    assert counts == [1, 1, 2, 8, 29, 166]


def test_the_named_blocks_all_differ_and_only_the_pairs_are_mirror_images():
    ways = {name: plain_blocks.ways(tile.shape) for name, tile in NAMED.items()}
    assert len(set(ways.values())) == len(NAMED) == 18
    partners = dict(MIRROR_PAIRS) | {right: left for left, right in MIRROR_PAIRS}
    for name, tile in NAMED.items():
        mirror_image = plain_blocks.ways(plain_blocks.mirrored(tile.shape))
        assert mirror_image == ways[partners.get(name, name)]
        assert len(tile.shape) == int(name[-1])


def test_the_sixteen_blocks_have_colours_of_their_own_and_a_pair_differs_in_lightness():
    def lightness(name):
        red, green, blue = bytes.fromhex(NAMED[name].colour[1:])
        return 0.3 * red + 0.59 * green + 0.11 * blue

    assert len({tile.colour for tile in tiles_of(BLOCKS).values()}) == 16
    for left, right in MIRROR_PAIRS[:4]:
        assert abs(lightness(left) - lightness(right)) > 50


@pytest.mark.parametrize("tile", NAMED.values(), ids=NAMED)
def test_the_poses_are_every_rotation_and_keep_the_order_of_the_cubes(tile):
    posed = {plain_blocks.from_first_cube(tile.posed(pose)) for pose in range(24)}
    assert posed == plain_blocks.ways(tile.shape)
    for pose in BLOCKS.poses():
        assert from_picture(BLOCKS.picture(tile.posed(pose)), BLOCKS) == tile.posed(pose)
        cubes = BLOCKS.in_order(tile.shape, pose)
        last_row = max(row for row, _, _ in cubes)
        clockwise = tuple((column, last_row - row, layer) for row, column, layer in cubes)
        assert BLOCKS.in_order(tile.shape, BLOCKS.turned(pose)) == clockwise


@pytest.mark.parametrize("tile", NAMED.values(), ids=NAMED)
def test_the_sides_are_each_way_to_rest_within_two_layers_once(tile):
    sides = BLOCKS.sides_to_pick(tile.shape)
    by_side = [BLOCKS.orientations(tile.shape, BLOCKS.same_side(side)) for side in sides]
    low = [each for each in BLOCKS.orientations(tile.shape) if layers_in(each) <= 2]
    assert sorted(sorted(each) for turns in by_side for each in turns) == sorted(map(sorted, low))
    assert [BLOCKS.next_side(tile.shape, side + 3) - 3 for side in sides] == [*sides[1:], sides[0]]
    for pose in BLOCKS.poses():
        resting = BLOCKS.resting(tile.shape, pose)
        assert resting - resting % 4 in sides
        assert (tile.posed(resting) == tile.posed(pose)) == (tile.posed(pose) in low)


def test_a_dealt_block_has_two_to_six_sides():
    counts = [len(BLOCKS.sides_to_pick(tile.shape)) for tile in tiles_of(BLOCKS).values()]
    assert counts == [3, 4, 3, 3, 4, 3, 6, 4, 3, 3, 2, 2, 4, 4, 4, 4]


def test_a_block_that_is_too_high_on_every_side_can_still_rest():
    tripod = from_picture("###/#../#..|#..|#..", BLOCKS)
    assert BLOCKS.resting(tripod, 23) // 4 * 4 in BLOCKS.sides_to_pick(tripod)


def test_a_picture_lists_its_layers_from_the_bottom_and_an_outline_is_its_floor_plan():
    assert from_picture("##/#.|.#/..", BLOCKS) == {(0, 0, 0), (0, 1, 0), (1, 0, 0), (0, 1, 1)}
    plan = from_picture("##/##")
    assert BLOCKS.outline_on(plan) == box(2, 2, 2)
    assert BLOCKS.floor_plan(BLOCKS.outline_on(plan, 5)) == plan
    assert BLOCKS.rows(box(2, 3, 2)) == ["###", "###"]
    assert BLOCKS.floor is SQUARES
    assert pickle.loads(pickle.dumps(BLOCKS)) is BLOCKS


def test_the_soma_cube_has_240_solutions_in_each_of_48_positions():
    assert count_solutions(puzzle_of(box(3, 3, 3), SOMA)) == 11_520


def test_a_block_is_never_mirrored_to_make_it_fit():
    assert count_solutions(puzzle_of(box(2, 2, 2), "BA4 BA4")) == 6
    assert count_solutions(puzzle_of(box(2, 2, 2), "BA4 BB4")) == 0


def random_puzzle(random):
    """Return a puzzle of up to four blocks that were heaped into a box of up to six layers."""
    free = box(*random.sample(random.choice([(1, 3, 6), (2, 2, 6), (2, 3, 4), (3, 3, 2)]), 3))
    tiles, outline = [], frozenset()
    for tile in random.choices(list(NAMED.values()), k=12):
        places = sorted(plain_blocks.places(tile.shape, free - outline), key=sorted)
        if places and len(tiles) < 4:
            tiles.append(tile)
            outline |= random.choice(places[:4])
    if random.random() < 0.3:
        return Puzzle(BLOCKS.normalised(outline), (*tiles, NAMED["BL4"]), "spare")
    return Puzzle(BLOCKS.normalised(outline), tuple(tiles))


def test_every_search_agrees_with_a_plain_solver_in_up_to_six_layers():
    heights = set()
    for seed in range(tries(180)):
        puzzle = random_puzzle(Random(seed))
        expected = {frozenset(filling.values()) for filling in plain_blocks.solve(puzzle)}
        found = [frozenset(cells for _, cells in solution) for solution in solutions(puzzle)]
        assert (set(found), len(found)) == (expected, len(expected))
        assert count_solutions(puzzle) == len(expected)
        search = Completion(complete_tightest_first(puzzle, empty_position(puzzle)), 100_000)
        search.run_until(100_000)
        assert is_filled(puzzle, search.solution)
        heights.add(layers_in(puzzle.outline))
    assert heights >= {1, 2, 3, 6}


@pytest.mark.parametrize("lengths", [(2, 2, 3), (3, 2, 2), (2, 3, 2)])
def test_counting_by_symmetry_turns_an_outline_but_never_mirrors_it(monkeypatch, lengths):
    monkeypatch.setattr(solver, "MANY_TILES", 1)
    puzzle = puzzle_of(box(*lengths), "BL5 BA4 BV3")
    assert count_solutions(puzzle) == plain_blocks.count(puzzle) > 0
