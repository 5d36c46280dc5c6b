from itertools import product

import pytest

from playing import advance, host_for, parameters_of, play_round, solve
from ubongo.bridge.match_view import match_view
from ubongo.game.commands import Clear, Deal, Next, Stow, Tick
from ubongo.game.hints import must_be_flipped
from ubongo.game.host import alarm, next_deal
from ubongo.game.match.ranking import winners
from ubongo.game.refusal import Refusal
from ubongo.storage.codec import loads, read_logged_command, write_command
from ubongo.storage.parameters import read_settings
from ubongo.tiling.grids import FLAT_GRIDS
from ubongo.tiling.solver import complete
from ubongo.tiling.twists import TWISTS


def duel(**parameters):
    return host_for(**{"contest": "duel", "mode": "table", **parameters})


def test_the_first_to_finish_ends_a_round_and_five_end_the_match():
    host = duel(seconds=30, rounds=3)
    for winner in (0, 1, 1, 0, 1, 0, 1, 0, 1):
        assert advance(host).hourglass(0) is None
        solve(host, winner, 99_000)
        host.submit(Tick(alarm(host.state)))
        assert advance(host).phase == "results"
    assert advance(host).phase == "over"
    assert (host.state.scores, winners(host.state)) == ((4, 5), (1,))


def test_in_turns_the_faster_time_takes_the_round():
    host = duel(mode="hotseat")
    assert play_round(host, {0: 9000, 1: 8000}).scores == (0, 1)
    assert play_round(host, {1: 8000}).scores == (0, 2)


def test_rounds_that_both_give_up_go_to_nobody_and_it_goes_on():
    host = duel(level="kids")
    for _ in range(11):
        match = play_round(host, {})
    view = match_view(match)
    assert (view["round"], view["rounds"], view["tie_break"]) == (11, None, False)
    assert [(side["taken"], side["has_won"]) for side in view["sides"]] == [(0, False)] * 2


@pytest.mark.parametrize(("grid", "twist"), list(product(FLAT_GRIDS, TWISTS)))
def test_both_get_one_puzzle_that_looks_like_two(grid, twist):
    first, second = (each.puzzle for each in advance(duel(grid=grid, twist=twist)).attempts)
    cells = first.grid
    assert first.tiles == second.tiles
    assert second.outline in cells.orientations(first.outline, first.poses)
    assert second.outline not in (first.outline, cells.posed(first.outline, cells.turns // 2))
    assert complete(second, (None,) * len(second.tiles))


@pytest.mark.parametrize(("grid", "twist"), list(product(FLAT_GRIDS, TWISTS)))
def test_the_easier_level_starts_with_tiles_that_are_right_and_are_saved(grid, twist):
    host = duel(grid=grid, twist=twist, level="hard,kids")
    dealt = Deal(next_deal(host.state))
    assert read_logged_command(loads(write_command(dealt))) == dealt
    strong, weak = advance(host).attempts
    assert (len(strong.stack), len(weak.stack)) == (0, 2)
    assert complete(weak.puzzle, weak.position)
    host.submit(Stow(1, 1, weak.stack[0].tile, 0))
    host.submit(Clear(2, 1))
    assert host.state.attempts[1].stack == weak.stack


def test_a_save_whose_given_tile_lies_off_the_board_is_refused():
    line = loads(write_command(Deal(next_deal(duel(level="hard,easy").state))))
    line["boards"][1]["given"][0]["row"] = 50
    with pytest.raises(Refusal, match="given"):
        read_logged_command(line)


@pytest.mark.parametrize("twist", TWISTS)
def test_a_bot_keeps_its_head_start(twist):
    host = duel(players="Ann,bot:hard", level="expert,easy", twist=twist)
    given = set(advance(host).attempts[1].stack)
    while host.state.running:
        host.submit(Tick(alarm(host.state)))
        assert given <= set(host.state.attempts[1].stack)
    host.submit(Next())
    assert host.state.scores == (0, 1)


@pytest.mark.parametrize(
    ("contest", "others", "count"),
    [
        ("duel", {"players": "A,B,C"}, "3"),
        ("duel", {"players": "A"}, "1"),
        ("team", {"players": "A"}, "1"),
        ("team", {"mode": "solo"}, "1"),
    ],
)
def test_a_contest_for_another_number_of_players_is_refused(contest, others, count):
    with pytest.raises(Refusal) as caught:
        read_settings(parameters_of(contest=contest, **others))
    assert vars(caught.value) == {"code": "wrong-size", "name": contest, "value": count}


@pytest.mark.parametrize(("seed", "twist"), [(5, "spare"), (12, "none")])
def test_a_childs_head_start_leaves_tiles_that_need_no_flip(seed, twist):
    host = host_for(mode="table", contest="duel", level="kids,hard", seed=seed, twist=twist)
    child = advance(host).attempts[0]
    solution = enumerate(complete(child.puzzle, child.position))
    assert not any(must_be_flipped(child, tile, cells) for tile, cells in solution if cells)
