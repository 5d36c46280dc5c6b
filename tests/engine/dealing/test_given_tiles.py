"""What is dealt from some of the tiles, and in three layers, as the plain solvers see it."""

from itertools import product

import pytest

import plain_blocks
import plain_solver
from breadth import tries
from ubongo.dealing.boards import LEVELS, SYMBOLS
from ubongo.dealing.given_tiles import CannotDeal
from ubongo.dealing.rng import stream
from ubongo.dealing.rounds import deal_rounds
from ubongo.dealing.twisted import choices_on
from ubongo.tiling.grids import BLOCKS, FLAT_GRIDS, GRIDS, SQUARES
from ubongo.tiling.lowering import best_building
from ubongo.tiling.reasons import needs_no_guess
from ubongo.tiling.tiles import known_tiles, named_tiles, tiles_of

FAMILY = "BI2 BV3 BL4 BA4 BB4 BT5 BL5 BS5"


def tiles_named(names, grid=SQUARES):
    return named_tiles(grid, names.split())


def checked_boards(tiles, level, count, twist="none", **options):
    """Deal boards for one player, check that every set is sound, and return the boards."""
    grid = tiles[0].grid
    is_solvable = plain_blocks.is_solvable if grid is BLOCKS else plain_solver.is_solvable
    rounds = list(deal_rounds("given", (level,), count, twist, grid=grid, tiles=tiles, **options))
    assert len(rounds) == count
    for dealt in rounds:
        (board,) = dealt.boards
        assert twist in (board.twist, "mixed")
        assert len(grid.parts(board.outline)) == (2 if board.twist == "islands" else 1)
        if grid is BLOCKS:
            plan = grid.floor_plan(board.outline)
            assert board.outline == grid.outline_on(plan, options.get("layers", 2))
        if options.get("no_guess"):
            assert needs_no_guess(board.puzzle(dealt.symbol))
        for puzzle in set(map(board.puzzle, SYMBOLS)):
            assert set(puzzle.tiles) <= set(tiles)
            assert len(set(puzzle.tiles)) == len(puzzle.tiles) == len(board.poses)
            assert board.twist != "none" or len(puzzle.tiles) == grid.recipes[level].tiles
            assert is_solvable(puzzle)
    return [dealt.boards[0] for dealt in rounds]


def count_outlines(boards):
    """Return how many outlines differ, other than by turning or by flipping flat tiles over."""
    grid = boards[0].sets[0][0].grid
    poses = grid.outline_poses()
    return len({frozenset(grid.orientations(board.outline, poses)) for board in boards})


@pytest.mark.parametrize("grid", GRIDS.values(), ids=list(GRIDS))
def test_naming_all_the_tiles_in_any_order_changes_nothing(grid):
    usual = list(tiles_of(grid).values())
    tiles = tuple(stream("order").shuffled([*usual, usual[0]]))
    given = deal_rounds("all", ("kids",), 2, grid=grid, tiles=tiles, layers=grid.layers or None)
    assert list(given) == list(deal_rounds("all", ("kids",), 2, grid=grid))


def test_the_order_of_the_tiles_and_their_twins_change_nothing():
    first, second = (
        list(deal_rounds("order", ("kids",), 2, tiles=tiles_named(names)))
        for names in ("I2 L3 L4 O4 P5 T4", "J4 T4 P5 O4 L4 L3 I2 I2")
    )
    assert first == second


@pytest.mark.parametrize("grid", GRIDS.values(), ids=list(GRIDS))
def test_two_lost_tiles_leave_six_sets_and_new_outlines_of_the_usual_sizes(grid):
    tiles = tuple(stream("lost").shuffled(tiles_of(grid).values())[2:])
    boards = checked_boards(tiles, "hard", 3)
    usual_sizes = {size for _, _, size in grid.recipes["hard"].frames}
    assert {len(grid.floor_plan(board.outline)) for board in boards} <= usual_sizes
    assert {len(set(board.sets)) for board in boards} == {6}
    assert count_outlines(boards) == 3


@pytest.mark.parametrize(("level", "layers"), list(product(LEVELS, (2, 3))))
def test_the_family_box_has_every_level(level, layers):
    boards = checked_boards(tiles_named(FAMILY, BLOCKS), level, 2, layers=layers)
    if level != "kids":
        assert {len(set(board.sets)) for board in boards} == {6}
        assert count_outlines(boards) == 2


def test_blocks_in_three_layers_can_be_lowered_where_there_is_a_choice():
    for board in checked_boards(tuple(tiles_of(BLOCKS).values()), "hard", 2, layers=3):
        assert all(best_building(board.puzzle(symbol)).can_be_lowered for symbol in SYMBOLS)


@pytest.mark.parametrize("grid", FLAT_GRIDS.values(), ids=list(FLAT_GRIDS))
@pytest.mark.parametrize("level", LEVELS)
def test_exactly_as_many_flat_tiles_as_a_level_takes_give_new_outlines(grid, level):
    rng = stream("exact", grid.name, level)
    for _ in range(tries(5)):
        tiles = tuple(rng.shuffled(tiles_of(grid).values())[: grid.recipes[level].tiles])
        assert count_outlines(checked_boards(tiles, level, 3)) == 3


def test_an_outline_comes_again_before_a_set_does():
    boards = checked_boards(tiles_named(FAMILY, BLOCKS), "easy", 6, layers=3)
    assert count_outlines(boards) < 6
    assert {len(set(board.sets)) for board in boards} == {6}


@pytest.mark.parametrize("twist", choices_on(SQUARES))
@pytest.mark.parametrize("no_guess", [False, True])
def test_every_twist_is_dealt_without_the_lost_tiles(twist, no_guess):
    checked_boards(
        tiles_named("I2 I3 L3 O4 T4 S4 L4 L5 P5 Y5"), "easy", 2, twist, no_guess=no_guess
    )


def test_a_mixed_game_leaves_out_a_twist_that_the_tiles_cannot_make():
    boards = checked_boards(tiles_named("L4 P5"), "kids", 4, "mixed")
    assert {board.twist for board in boards} == {"none", "islands", "one-side"}


def deal_or_follow_the_advice(rng, levels):
    """Deal from random tiles with random options. If that is refused, try each level named."""
    grid, level = rng.choice(list(GRIDS.values())), rng.choice(levels)
    count = grid.recipes[level].tiles + rng.below(4)
    tiles = tuple(rng.shuffled(known_tiles(grid).values())[:count])
    twist, options = rng.choice(choices_on(grid)), {"no_guess": rng.below(4) == 0}
    if grid is BLOCKS:
        options["layers"] = rng.choice((2, 3))
    try:
        checked_boards(tiles, level, 2, twist, **options)
    except CannotDeal as refusal:
        for other in refusal.levels:
            checked_boards(tiles, other, 1, twist, **options)


def test_any_few_tiles_are_dealt_or_refused():
    deal_or_follow_the_advice(stream("few"), LEVELS[:2])


@pytest.mark.wide
@pytest.mark.parametrize("number", range(12))
def test_any_few_tiles_are_dealt_or_refused_on_any_level(number):
    deal_or_follow_the_advice(stream("few", number), LEVELS)


@pytest.mark.parametrize(
    ("names", "level", "twist", "message", "levels"),
    [
        ("I2 I3 L3", "hard", "none", "takes 4 different tiles, not 3.*kids or easy", "kids easy"),
        ("L4 J4 L4", "kids", "none", "takes 2 different tiles, not 1.*a tile such as I2", ""),
        ("", "easy", "none", "add at least 3 tiles", ""),
        ("L4 P5", "kids", "spare", "takes 3 different tiles, not 2.*leave out the twist", ""),
        ("BA5 BU5 BQ5", "easy", "none", "number of cubes for 2 layers.*or use 3 layers", "kids"),
        ("BT4 BA4", "kids", "none", "no outline was found.*add a tile such as", ""),
    ],
)
def test_a_refusal_comes_before_any_round_and_names_what_works(
    names, level, twist, message, levels
):
    grid = BLOCKS if names.startswith("B") else SQUARES
    with pytest.raises(CannotDeal, match=message) as refusal:
        next(deal_rounds("none", (level,), 1, twist, grid=grid, tiles=tiles_named(names, grid)))
    assert list(refusal.value.levels) == levels.split()
