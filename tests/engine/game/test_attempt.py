from collections import Counter
from random import Random

import pytest

from playing import advance, host_for
from ubongo import Puzzle, solutions
from ubongo.dealing.boards import Board
from ubongo.game.attempt import begin, move_tiles
from ubongo.game.commands import Clear, Lay, Stow, Tick
from ubongo.game.refusal import Refusal
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.stack import layers


def fresh(text):
    puzzle = Puzzle.parse(text)
    return begin(Board(puzzle.outline, (puzzle.tiles,) * 6, (0,) * len(puzzle.tiles)), "sun")


def after(attempt, *commands):
    for command in commands:
        attempt, events = move_tiles(attempt, command)
    return attempt, [(event.kind, event.tile) for event in events]


def lays_of(solution):
    return [
        Lay(700, 0, index, SQUARES.pose_of(tile.shape, cells), *SQUARES.spot(cells))
        for index, (tile, cells) in enumerate(solution)
    ]


FRESH = fresh("tiles: L5 I3 P5\n##..\n####\n###.\n####\n")
SMALL = fresh("tiles: I2 I3 I4 L3\n####\n####\n####\n")
TWINS = fresh("tiles: L3 L3 I2\n####\n####\n")
WITH_I3, _ = after(FRESH, Lay(0, 0, 1, 0, 2, 0))


@pytest.mark.parametrize(
    ("command", "code"),
    [(Lay(0, 0, 3, 0, 1, 0), "not-this-rounds-tile"), (Stow(0, 0, 0, 8), "bad-command")],
)
def test_a_refusal_names_its_cause(command, code):
    with pytest.raises(Refusal, match=code):
        move_tiles(WITH_I3, command)


@pytest.mark.parametrize("spot", [(0, 0), (-1, 0), (1, 0), (9, -9)])
def test_a_tile_that_sticks_out_or_covers_another_stays_loose(spot):
    attempt, events = after(WITH_I3, Lay(0, 0, 0, 0, *spot))
    assert (attempt.position, SQUARES.spot(attempt.cells_under(0))) == (WITH_I3.position, spot)
    assert events == [("loose", 0)]


def test_a_tile_can_move_onto_cells_that_it_covers():
    attempt, _ = after(WITH_I3, Lay(0, 0, 1, 1, 1, 0))
    assert attempt.position[1] == {(1, 0), (2, 0), (3, 0)}


def test_a_tile_can_be_taken_back_turned():
    attempt, events = after(WITH_I3, Stow(0, 0, 1, 3))
    assert (attempt.stack, attempt.poses, events) == ((), (0, 3, 0), [("stowed", 1)])


def test_clearing_takes_every_tile_back_as_it_lay():
    attempt, events = after(WITH_I3, Lay(0, 0, 0, 5, -1, 0), Clear(0, 0))
    assert (attempt.stack, attempt.poses, events) == ((), (5, 0, 0), [("cleared", None)])
    assert after(attempt, Clear(0, 0)) == (attempt, [])


@pytest.mark.parametrize("solution", list(solutions(FRESH.puzzle)))
def test_every_exact_filling_counts(solution):
    attempt = FRESH
    for command in lays_of(solution):
        assert not attempt.solved
        attempt, events = move_tiles(attempt, command)
    assert (events[-1].kind, events[-1].milliseconds) == ("solved", 700)


def test_moving_the_tile_in_the_way_places_the_loose_ones_and_solves():
    l5, i3, p5 = lays_of(next(solutions(FRESH.puzzle)))
    _, events = after(WITH_I3, l5, p5, i3)
    assert events == [("placed", 0), ("placed", 2), ("placed", 1), ("solved", None)]


def test_a_heap_that_cannot_all_be_shown_gives_up_an_earlier_tile():
    attempt, events = after(SMALL, *(Lay(0, 0, tile, 0, 0, 2 * (tile == 0)) for tile in range(3)))
    assert (list(dict(attempt.stack)), events) == ([0, 2], [("stowed", 1), ("loose", 2)])


def test_a_second_chance_keeps_the_loose_tiles():
    host = host_for(players="A")
    advance(host)
    host.submit(Lay(5, 0, 0, 0, -1, -1))
    host.submit(Tick(60_001))
    state = advance(host)
    assert (state.second_chance, SQUARES.spot(state.attempts[0].cells_under(0))) == (True, (-1, -1))


def random_moves(puzzle, right_lays, random):
    """Yield wild moves, mixed with right ones so that many sequences end in a solution."""
    for _ in range(40):
        tile, pose = random.randrange(len(puzzle.tiles)), random.randrange(8)
        wild_lay = Lay(0, 0, tile, pose, random.randint(-1, 3), random.randint(-1, 3))
        yield random.choice([random.choice(right_lays), wild_lay, Stow(0, 0, tile, pose)])


def play_beside_a_plain_checker(start, commands):
    """Make the moves, compare the attempt with a plain model, and return whether it is solved."""
    attempt, table = start, {}
    for command in commands:
        attempt, events = move_tiles(attempt, command)
        table.pop(command.tile, None)
        if isinstance(command, Lay):
            shape = SQUARES.posed(start.puzzle.tiles[command.tile].shape, command.pose)
            table[command.tile] = {(r + command.row, c + command.column) for r, c in shape}
        for event in events:
            if event.kind == "stowed" and event.tile != command.tile:  # pushed off a heap
                cells = table.pop(event.tile)
                assert cells <= set().union(*table.values())
        assert dict(attempt.stack) == table

        on_top = {cell: tile for tile, cells in layers(attempt.stack) for cell in cells}
        assert set(on_top.values()) == set(table)
        squares = sorted(cell for cells in table.values() for cell in cells)
        assert attempt.solved == (squares == sorted(start.puzzle.outline))
        if attempt.solved:
            return True
    return False


@pytest.mark.parametrize("start", [FRESH, SMALL, TWINS])
def test_a_puzzle_is_solved_exactly_when_a_plain_checker_says_so(start):
    right_lays = [lay for each in solutions(start.puzzle) for lay in lays_of(each)][:8]
    verdicts = Counter(
        play_beside_a_plain_checker(start, random_moves(start.puzzle, right_lays, Random(seed)))
        for seed in range(300)
    )
    assert min(verdicts[True], verdicts[False]) > 10
