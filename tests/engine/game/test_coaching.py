import pytest

from playing import advance, host_for
from ubongo.game.coaching import next_gesture
from ubongo.game.commands import Lay, Stow
from ubongo.game.hints import coached_hint
from ubongo.tiling.grids import SQUARES


def copied(attempt, tile, gesture):
    """The command that the page makes of a gesture."""
    pose, cells = attempt.poses[tile], attempt.cells_under(tile)
    if gesture.spot:
        return Lay(0, 0, tile, pose, *gesture.spot)
    new = {"flip": SQUARES.flipped(pose), "turn": SQUARES.turned(pose), "lift": pose}[
        gesture.motion
    ]
    if not cells or gesture.motion == "lift":
        return Stow(0, 0, tile, new)
    (row, column), shape = SQUARES.spot(cells), attempt.puzzle.tiles[tile].shape
    if gesture.motion == "turn":
        was, now = (SQUARES.in_order(shape, each)[gesture.square] for each in (pose, new))
        row, column = row + was[0] - now[0], column + was[1] - now[1]
    return Lay(0, 0, tile, new, row, column)


def motions_to_the_end(host):
    if not host.state.running:
        advance(host)
    motions = []
    while not host.state.attempt.solved:
        assert len(motions) < 30, motions
        attempt = host.state.attempt
        given = coached_hint(attempt)
        gesture = next_gesture(attempt, given)
        motions.append(gesture.motion)
        host.submit(copied(attempt, given.tile, gesture))
    return motions


def test_the_lessons_puzzle_is_laid_wrongly_and_put_right_where_it_lies():
    host = host_for(mode="solo", puzzle="I2-O4-L4_xxxx.xxxo.xxxo")
    assert motions_to_the_end(host) == ["drag", "try", "flip", "try", "turn"]


def test_a_tile_that_lies_elsewhere_is_put_right_there_and_not_laid_wrongly_again():
    host = host_for(mode="solo", puzzle="I2-O4-L4_xxxx.xxxo.xxxo")
    advance(host)
    host.submit(Lay(0, 0, 2, host.state.attempt.poses[2], 4, 4))
    assert motions_to_the_end(host)[:2] == ["flip", "drag"]


@pytest.mark.parametrize("seed", range(12))
def test_copying_the_gestures_solves_any_puzzle(seed):
    assert motions_to_the_end(host_for(mode="solo", level="hard", seed=seed))
