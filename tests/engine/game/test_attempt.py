import pytest

from ubongo import Puzzle, solutions
from ubongo.dealing.boards import Board
from ubongo.game.attempt import begin, handle_tile
from ubongo.game.commands import Move, Place, Stow
from ubongo.game.refusal import Refusal
from ubongo.tiling.shapes import corner, pose_of

PUZZLE = Puzzle.parse("tiles: L5 I3 P5\n##..\n####\n###.\n####\n")
FRESH = begin(Board(PUZZLE.outline, (PUZZLE.tiles,) * 6, (0, 0, 0)), "sun")
WITH_I3, _ = handle_tile(FRESH, Place(0, 0, 1, 0, 2, 0))


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Place(0, 0, 0, 0, 0, 0), "outside"),
        (Place(0, 0, 0, 0, -1, 0), "outside"),
        (Place(0, 0, 0, 0, 1, 0), "overlap"),
        (Place(0, 0, 3, 0, 1, 0), "not-this-rounds-tile"),
        (Place(0, 0, 1, 0, 3, 0), "already-placed"),
        (Move(0, 0, 0, 0, 1, 0), "not-placed"),
        (Stow(0, 0, 0, 8), "bad-command"),
    ],
)
def test_a_refusal_names_its_cause(command, code):
    with pytest.raises(Refusal) as refusal:
        handle_tile(WITH_I3, command)
    assert refusal.value.code == code


def test_a_tile_can_move_onto_cells_that_it_covers():
    attempt, _ = handle_tile(WITH_I3, Move(0, 0, 1, 1, 1, 0))
    assert attempt.position[1] == {(1, 0), (2, 0), (3, 0)}


def test_a_tile_can_be_taken_back_turned():
    attempt, _ = handle_tile(WITH_I3, Stow(0, 0, 1, 3))
    assert (attempt.position, attempt.poses) == (FRESH.position, (0, 3, 0))


@pytest.mark.parametrize("solution", list(solutions(PUZZLE)))
def test_every_exact_filling_counts(solution):
    attempt = FRESH
    for tile, cells in solution:
        assert not attempt.solved
        command = Place(
            700, 0, PUZZLE.tiles.index(tile), pose_of(tile.shape, cells), *corner(cells)
        )
        attempt, events = handle_tile(attempt, command)
    assert (events[-1].kind, events[-1].milliseconds) == ("solved", 700)
