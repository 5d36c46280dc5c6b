from collections import Counter
from dataclasses import replace

import pytest

from playing import advance, host_for, play_round, solve, solving_moves
from ubongo.bridge.match_view import match_view
from ubongo.game.commands import GiveUp, Next, Pause, Tick
from ubongo.game.match.ranking import place, winners
from ubongo.game.refusal import Refusal

FOUR = {"players": "A,B,C,D", "level": "kids"}
BOTH_MODES = pytest.mark.parametrize("mode", ["hotseat", "table"])


def prizes(state):
    return [(prize.seat, prize.gem if prize.source == "track" else "bag") for prize in state.prizes]


def tied_game(mode):
    """A and B have 28 points each after nine rounds, and C has none."""
    host = host_for(mode=mode, players="A,B,C", level="kids", scoring="no-luck")
    for times in [{0: 1, 1: 2}, {0: 2, 1: 1}] * 4 + [{}]:
        play_round(host, times)
    return host


@BOTH_MODES
def test_classic_prizes_follow_the_times(mode):
    state = play_round(host_for(mode=mode, **FOUR), {0: 400, 1: 100, 2: 300, 3: 200})
    assert prizes(state) == [
        *[(1, "sapphire"), (1, "bag"), (3, "amber"), (3, "bag"), (2, "bag"), (0, "bag")]
    ]
    assert (len(state.gems.track), len(state.gems.bag)) == (16, 36)


def test_no_luck_prizes_are_fixed_and_last_all_game():
    host = host_for(scoring="no-luck", **FOUR)
    for _ in range(9):
        state = play_round(host, {0: 1, 1: 2, 2: 3, 3: 4})
    assert state.gems.hands == tuple((gem,) * 9 for gem in ("ruby", "sapphire", "emerald", "amber"))
    assert (state.scores, state.gems.track) == ((36, 27, 18, 9), ())


def test_the_amber_goes_into_the_bag_when_nobody_is_second():
    state = play_round(host_for(), {1: 5})
    assert prizes(state) == [(1, "sapphire"), (1, "bag")]
    assert Counter(state.gems.bag + state.gems.hands[1][1:])["amber"] == 11


@BOTH_MODES
def test_equal_times_rank_from_the_start_player_who_moves_on(mode):
    host = host_for(mode=mode, **FOUR)
    same = dict.fromkeys(range(4), 500)
    orders = [play_round(host, same).finishers for _ in range(3)]
    assert orders == [(0, 1, 2, 3), (1, 2, 3, 0), (2, 3, 0, 1)]


def test_a_solve_counts_at_the_limit_and_not_after():
    host = host_for(seconds=5)
    advance(host)
    host.submit(Tick(5000))
    with pytest.raises(Refusal, match="time-up"):
        solve(host, 0, 5001)
    assert solve(host, 0, 5000)[-1].kind == "solved"


def test_a_second_chance_comes_once_with_the_tiles_as_they_lay():
    host = host_for(mode="table")
    host.submit(solving_moves(advance(host))[0])
    lying = [attempt.position for attempt in host.state.attempts]
    host.submit(Tick(60_001))
    state = advance(host)
    assert (state.phase, state.second_chance, state.clock) == ("solving", True, 0)
    assert [attempt.position for attempt in state.attempts] == lying
    host.submit(Tick(60_001))
    state = advance(host)
    assert (state.phase, state.prizes) == ("results", ())
    assert Counter(state.gems.bag) == {"ruby": 10, "emerald": 10, "sapphire": 11, "amber": 11}


def test_hot_seat_gives_each_player_a_full_hourglass_in_turn():
    host = host_for()
    advance(host)
    with pytest.raises(Refusal, match="not-your-turn"):
        solve(host, 1)
    solve(host, 0, 59_000)
    assert advance(host, ["handover"]).clock == 0
    advance(host)
    assert solve(host, 1, 58_000)[-1].kind == "solved"
    assert advance(host).finishers == (1, 0)


def test_each_seat_has_its_own_time_at_the_table():
    host = host_for(mode="table", seconds="10,0")
    advance(host)
    host.submit(Tick(10_001))
    assert host.state.solving == (1,)
    solve(host, 1, 900_000)
    assert advance(host).finishers == (1,)


def test_nothing_moves_during_a_pause():
    host = host_for()
    advance(host)
    host.submit(Pause(1234))
    with pytest.raises(Refusal, match="not-now"):
        solve(host)
    host.submit(Next())
    assert (host.state.phase, host.state.paused, host.state.clock) == ("solving", False, 1234)


def test_points_win_and_not_the_number_of_gems():
    host = host_for(level="kids")
    for _ in range(9):
        state = play_round(host, {0: 1})
    host.state = replace(state, gems=replace(state.gems, hands=(("amber",) * 3, ("ruby",))))
    state = advance(host)
    assert (state.phase, winners(state)) == ("over", (1,))


@BOTH_MODES
def test_a_tie_is_settled_by_an_untimed_puzzle_that_gives_no_gems(mode):
    host = tied_game(mode)
    gems = host.state.gems
    state = play_round(host, {1: 700_000})
    assert (state.phase, state.gems) == ("over", gems)
    assert [place(state, seat) for seat in range(3)] == [2, 1, 3]


def statuses(host):
    return [seat["status"] for seat in match_view(host.state)["seats"]]


def test_the_second_to_try_a_tie_break_sees_the_time_to_beat_and_stops_there():
    host = tied_game("hotseat")
    solve(host, advance(host).turns[0][0], 9000)
    assert match_view(advance(host, ["handover"]))["beat"] == 9000
    assert match_view(advance(host))["alarm"] == 9001
    host.submit(Tick(9001))
    assert (host.state.phase, statuses(host)) == ("showing", ["beaten"])


@BOTH_MODES
def test_nobody_solves_on_once_a_bot_has_won_the_tie_break(mode):
    host = host_for(mode=mode, players="A,bot:hard", level="kids")
    gems = replace(host.state.gems, hands=(("ruby",), ("ruby",)))
    host.state = replace(host.state, round=10, gems=gems)
    advance(host)
    host.submit(Tick(600_000))
    assert (host.state.phase, statuses(host)) == ("showing", ["beaten", "solved"])


def test_a_view_says_what_can_be_done_and_why_a_seat_is_out():
    host = host_for(mode="table", seconds="5,0")
    assert (host.state.actions, advance(host).actions) == (("next",), ("pause",))
    host.submit(Pause(6000))
    assert host.state.actions == ("next", "give-up")
    host.submit(Next())
    host.submit(GiveUp(6000))
    assert statuses(host) == ["time-up", "gave-up"]


def test_the_win_is_shared_if_all_give_up_the_tie_break():
    host = tied_game("table")
    assert advance(host).turns == ((0, 1),)
    host.submit(GiveUp(5))
    assert winners(advance(host)) == (0, 1)


def test_one_player_can_play_nine_rounds_alone():
    host = host_for(players="A", level="kids")
    rounds = [play_round(host, {0: 1}).round for _ in range(9)]
    state = advance(host)
    assert rounds == list(range(1, 10))
    assert (state.phase, len(state.gems.hands[0]), state.gems.track) == ("over", 18, ())
