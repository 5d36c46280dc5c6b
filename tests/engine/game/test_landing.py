"""How blocks land and fall, and that the view says so before the drop."""

from functools import cache
from itertools import islice
from random import Random

import pytest

import plain_blocks
from breadth import tries
from ubongo.bridge.board_view import seat_view
from ubongo.dealing.boards import LEVELS, round_of
from ubongo.dealing.rounds import deal_rounds
from ubongo.game.attempt import begin, move_tiles
from ubongo.game.commands import Clear, Lay, Stow, Undo
from ubongo.game.hints import hint, move_under_hints, with_hint
from ubongo.game.refusal import Refusal
from ubongo.game.settings import Player
from ubongo.game.tuning import TUNING
from ubongo.tiling.checker import Laid
from ubongo.tiling.drawing import from_picture
from ubongo.tiling.gravity import settled
from ubongo.tiling.grids import BLOCKS
from ubongo.tiling.puzzle import Puzzle
from ubongo.tiling.validation import tiles_from


def attempt_at(plan, names, pose=0):
    puzzle = Puzzle(BLOCKS.outline_on(from_picture(plan)), tiles_from(names.split(), BLOCKS))
    dealt = round_of(puzzle, (pose,) * len(puzzle.tiles))
    return begin(dealt.boards[0], dealt.symbol)


@cache
def dealt_attempts():
    rounds = (each for level in LEVELS for each in deal_rounds("land", (level,), 2, grid=BLOCKS))
    return [begin(dealt.boards[0], dealt.symbol) for dealt in rounds]


def after(attempt, *commands):
    for command in commands:
        attempt, _ = move_tiles(attempt, command)
    return attempt


def lay(tile, row=0, column=0, pose=0):
    return Lay(0, 0, tile, pose, row, column)


def view_of(attempt):
    return seat_view(0, attempt, None, "solving")


def layers_of(attempt):
    """Return the layer on which each block lies, or None for a block in the tray."""
    return [tile["lie"] and tile["lie"]["spot"][2] for tile in view_of(attempt)["tiles"]]


FOUR_FLAT = ("###/###", "BV3 BV3 BV3 BV3")


def test_a_block_lands_on_the_one_below_and_sticks_out_on_top_of_two():
    heap = after(attempt_at(*FOUR_FLAT), lay(0), lay(1), lay(2))
    assert layers_of(heap) == [0, 1, 2, None]
    lies = [tile["lie"] for tile in view_of(heap)["tiles"][:3]]
    assert [(lie["sticks_out"], len(lie["clashes"])) for lie in lies[1:]] == [(False, 0), (True, 3)]


def test_a_block_inside_stays_when_the_one_below_goes_and_another_slides_in_under_it():
    floating = after(attempt_at(*FOUR_FLAT), lay(0), lay(1), lay(2), Stow(0, 0, 0, 0))
    assert layers_of(floating) == [None, 1, 2, None]
    assert layers_of(after(floating, lay(3))) == [None, 1, 2, 0]


def test_a_loose_block_falls_until_it_rests_and_undo_lifts_it_again():
    heap = after(attempt_at(*FOUR_FLAT), lay(0), lay(1), lay(2))
    fallen, events = move_tiles(heap, Stow(0, 0, 1, 0))
    assert layers_of(fallen) == [0, None, 1, None]
    assert [(event.kind, event.tile) for event in events] == [("stowed", 1), ("placed", 2)]
    assert after(fallen, Undo(0, 0)).stack == heap.stack
    assert after(fallen, Clear(0, 0), Undo(0, 0)).stack == fallen.stack


def test_two_loose_blocks_that_are_hooked_over_each_other_fall_together():
    left = frozenset({(0, 0, 3), (1, 0, 3), (2, 0, 3), (2, 0, 4), (2, 1, 4)})
    right = frozenset({(2, 1, 3), (1, 1, 3), (0, 1, 3), (0, 1, 4), (0, 0, 4)})
    fallen = settled(frozenset(), (Laid(0, left), Laid(1, right)))
    assert [BLOCKS.spot(cubes)[2] for _, cubes in fallen] == [0, 0]


@pytest.mark.parametrize("command", [lay(0, pose=16), Stow(0, 0, 0, 16), lay(0, pose=24)])
def test_a_block_cannot_be_stood_on_end(command):
    with pytest.raises(Refusal, match="bad-command"):
        after(attempt_at("####", "BL4 BL4"), command)


def test_a_block_starts_on_one_of_its_sides_whatever_pose_was_dealt():
    for pose in BLOCKS.poses():
        for tile in view_of(attempt_at("###/###", "BU5 BT4 BV3", pose))["tiles"]:
            assert tile["pose"] - tile["pose"] % 4 in tile["sides"]


def test_a_hint_stops_showing_a_place_into_which_a_loose_block_has_fallen():
    heap = after(attempt_at(*FOUR_FLAT), lay(0), lay(1, 1, -1), lay(2, 1, -1))
    for _ in range(3):
        heap = with_hint(heap, Player("Mia"), TUNING)
    shown = hint(heap)
    assert (shown.advice, shown.tile) == ("place", 1)
    fallen, _ = move_under_hints(heap, Stow(0, 0, 1, 0))
    assert fallen.cells_under(2) & shown.cells
    assert hint(fallen) is None


def random_gesture(random, view):
    """Return a tap, a flip, a pick of a side, a drag or a stow, as the page would send it."""
    index = random.randrange(len(view["tiles"]))
    tile = view["tiles"][index]
    now = tile["poses"][tile["pose"]]
    pose = random.choice(
        [tile["pose"], now["turned"], now["flipped"], random.choice(tile["sides"])]
    )
    if random.random() < 0.15:
        return Stow(0, 0, index, pose)
    anywhere = [(random.randint(-1, 2), random.randint(-1, 2))]
    in_place = [tile["lie"]["spot"]] if tile["lie"] else []
    spots = random.choice([tile["poses"][pose]["spots"], anywhere, in_place]) or anywhere
    return lay(index, *random.choice(spots)[:2], pose)


def check_drop(attempt, pose_view, drop, dropped):
    """Check that a block lies where the view of its pose had promised."""
    layer = {spot[:2]: spot[2] for spot in pose_view["raised"]}.get((drop.row, drop.column), 0)
    spot, cubes = (drop.row, drop.column, layer), dropped.cells_under(drop.tile)
    assert cubes == plain_blocks.moved(pose_view["squares"], spot)
    assert (spot in pose_view["spots"]) == (cubes <= attempt.puzzle.outline)
    others = {laid for laid in attempt.stack if laid.tile != drop.tile}
    if others <= set(dropped.stack):
        taken = frozenset().union(*(laid.cells for laid in others))
        assert cubes == plain_blocks.landed(cubes, taken)


def check_board(attempt):
    """Check that no block is mirrored or inside another, and that no loose block hangs in air."""
    every_cube = [cube for _, cubes in attempt.stack for cube in cubes]
    assert len(every_cube) == len(set(every_cube))
    for tile, cubes in attempt.stack:
        assert plain_blocks.is_rotation_of(attempt.puzzle.tiles[tile].shape, cubes)
        lowest = min(layer for _, _, layer in cubes)
        below = plain_blocks.moved(cubes, (0, 0, -1)) - cubes
        assert lowest >= 0
        assert attempt.position[tile] or lowest == 0 or below.intersection(every_cube)


@pytest.mark.parametrize("seed", range(tries(24)))
def test_random_gestures_land_where_the_view_said_and_never_mirror_or_overlap(seed):
    random, attempt = Random(seed), dealt_attempts()[seed % len(dealt_attempts())]
    for _ in range(40):
        view = view_of(attempt)
        gesture = random_gesture(random, view)
        moved = after(attempt, gesture)
        check_board(moved)
        if isinstance(gesture, Lay):
            check_drop(attempt, view["tiles"][gesture.tile]["poses"][gesture.pose], gesture, moved)
        for tile, cubes in enumerate(attempt.position):
            assert tile == gesture.tile or not cubes or moved.position[tile] == cubes
        attempt = attempt if moved.solved else moved


def poses_within_reach(tile):
    """Return the poses that taps and flips lead to."""
    poses = [tile["pose"]]
    for pose in poses:
        poses += {tile["poses"][pose][move] for move in ("turned", "flipped")}.difference(poses)
    return poses


def test_every_solution_can_be_built_with_taps_flips_and_drags():
    for start in dealt_attempts():
        for solution in islice(plain_blocks.solve(start.puzzle), tries(24)):
            attempt = start
            for index in sorted(solution, key=lambda each: min(cube[2] for cube in solution[each])):
                tile = view_of(attempt)["tiles"][index]
                drop = next(
                    lay(index, *spot[:2], pose)
                    for pose in poses_within_reach(tile)
                    for spot in tile["poses"][pose]["spots"]
                    if plain_blocks.moved(tile["poses"][pose]["squares"], spot) == solution[index]
                )
                attempt = after(attempt, drop)
            assert attempt.solved
