from dataclasses import replace
from random import Random

import pytest

from playing import advance, host_for, scattered, solving_moves
from ubongo import solutions
from ubongo.game.commands import AskHint, Lay, Stow
from ubongo.game.hints import WHICH, hint
from ubongo.game.refusal import Refusal
from ubongo.tiling.grids import SQUARES


def ask(host, steps=1):
    for _ in range(steps):
        host.submit(AskHint(0))
    return hint(host.state.attempt)


def ask_which(host):
    """Ask until the hint names a tile, which on an empty board it does at once."""
    while host.state.attempt.hints_here < WHICH:
        host.submit(AskHint(0))
    return hint(host.state.attempt)


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
@pytest.mark.parametrize("seed", range(8))
def test_hints_lead_from_any_position_to_a_solution_and_lift_no_more_than_need_be(level, seed):
    host = host_for(mode="solo", level=level, seed=seed)
    for move in scattered(advance(host), Random(seed)):
        host.submit(move)
    start = host.state.attempt
    fewest = min(
        sum(
            lying not in (None, placement.cells)
            for lying, placement in zip(start.position, solution, strict=True)
        )
        for solution in solutions(start.puzzle)
    )
    for _ in range(fewest):
        advice, tile, *_ = ask_which(host)
        assert advice == "lift"
        host.submit(Stow(0, 0, tile, 0))
    while not host.state.attempt.solved:
        take, place = ask_which(host), ask(host)
        assert (take.advice, take.cells, place.advice, place.tile) == (
            "take",
            None,
            "place",
            take.tile,
        )
        pose = SQUARES.pose_of(start.puzzle.tiles[place.tile].shape, place.cells)
        host.submit(Lay(0, 0, place.tile, pose, *SQUARES.spot(place.cells)))
    assert host.state.hinted


@pytest.mark.parametrize("seed", range(20))
def test_hints_lead_out_of_any_heap_and_keep_what_is_right(seed):
    host, random = host_for(mode="solo", level="hard", seed=seed), Random(seed)
    right = solving_moves(advance(host))[0]
    host.submit(right)
    for tile in (1, 2, 3):
        host.submit(Lay(0, 0, tile, random.randrange(8), -1, random.randrange(4)))
    while not host.state.attempt.solved:
        first, (advice, tile, cells, *_) = ask_which(host), ask(host)
        assert (first.advice == "take") == (host.state.attempt.cells_under(tile) is None)
        assert first.tile == tile != right.tile
        if advice == "lift":
            host.submit(Stow(0, 0, tile, 0))
        else:
            pose = SQUARES.pose_of(host.state.attempt.puzzle.tiles[tile].shape, cells)
            host.submit(Lay(0, 0, tile, pose, *SQUARES.spot(cells)))
        host.state = replace(host.state, attempt=replace(host.state.attempt, hints_here=0))


def test_a_loose_tile_in_its_right_place_stays_and_the_one_under_it_is_lifted():
    host = host_for(mode="solo", puzzle="L5-I3-P5_xxoo.xxxx.xxxo.xxxx")
    right = solving_moves(advance(host))[0]
    host.submit(Lay(0, 0, 1, 0, 2, 0))
    host.submit(right)
    assert ask(host, 2)[:2] == ("lift", 1)
    host.submit(Stow(0, 0, 1, 0))
    assert ask(host, 2).advice == "take"
    assert host.state.attempt.position[right.tile]


def test_a_hint_outlasts_a_turn_in_the_tray():
    host = host_for(mode="solo")
    advance(host)
    given = ask_which(host)
    host.submit(Stow(0, 0, given.tile, 3))
    assert hint(host.state.attempt)._replace(needs_flip=given.needs_flip) == given


def test_a_search_that_is_too_long_says_so(monkeypatch):
    monkeypatch.setattr("ubongo.tiling.searches.NEAREST_STEPS", 0)
    host = host_for(mode="solo", level="expert", seed="no steps")
    host.submit(solving_moves(advance(host))[0])
    assert ask(host).advice == "unknown"


@pytest.mark.parametrize("mode", ["hotseat", "table"])
def test_a_match_has_no_hints(mode):
    host = host_for(mode=mode)
    advance(host)
    with pytest.raises(Refusal, match="not-now"):
        host.submit(AskHint(0))


def test_a_place_that_was_shown_stays_until_its_tile_is_there_or_another_moves():
    for last in (Lay(0, 0, 1, 0, 0, 2), Lay(0, 0, 0, 0, 0, 0)):
        host = host_for(mode="solo", puzzle="O4-I2_xxxx.xxoo")
        advance(host)
        host.submit(Lay(0, 0, 1, 0, 0, 1))
        shown = ask(host, 3)[:3]
        assert shown == ("place", 1, {(0, 2), (0, 3)})
        for move in (Stow(0, 0, 1, 0), Stow(0, 0, 1, 1), Lay(0, 0, 1, 1, 0, 0)):
            host.submit(move)
            assert ask(host, 0)[:3] == ask(host)[:3] == shown
        host.submit(Stow(0, 0, 1, 0))
        host.submit(last)
        assert ask(host, 0) is None
