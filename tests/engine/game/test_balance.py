"""Keep it fair: who moves on the ladder, what is dealt, and what stays as printed."""

from statistics import fmean

import pytest

from playing import advance, host_for, play_round, solve
from ubongo.dealing.aimed import Aim, deal_aimed
from ubongo.dealing.boards import LEVELS, SYMBOLS
from ubongo.dealing.effort import effort
from ubongo.dealing.head_start import right_side_up
from ubongo.game.commands import Next
from ubongo.game.host import Host, next_deal
from ubongo.game.match.balance import aims
from ubongo.game.match.state import Match
from ubongo.storage.parameters import read_settings
from ubongo.tiling.solver import solutions

FIRST_WINS = {0: 1000, 1: 2000}
SECOND_WINS = {0: 2000, 1: 1000}


def balanced(players: str = "A,B", **parameters: object) -> Host:
    return host_for(**{"mode": "table", "balance": "auto", "players": players, **parameters})


def played(host: Host, *rounds: dict[int, int]) -> Match:
    for times in rounds:
        play_round(host, times)
    assert isinstance(host.state, Match)
    return host.state


def aims_of(match: Match) -> tuple[Aim, ...]:
    return aims(match.settings, match.history)


def steps(match: Match) -> tuple[int, ...]:
    """Which way the last round has moved each seat on the ladder."""
    pairs = zip(aims(match.settings, match.history[:-1]), aims_of(match), strict=True)
    return tuple((new.effort > old.effort) - (new.effort < old.effort) for old, new in pairs)


def test_the_printed_game_is_the_default():
    assert not read_settings({"mode": "table"}).balanced


def test_a_link_of_either_generator_is_evened_out_alike():
    first, second = (played(balanced(level="kids", generator=each), FIRST_WINS) for each in (1, 2))
    assert first.attempts == second.attempts
    assert next_deal(first) == next_deal(second)


def test_the_first_round_is_the_printed_one():
    assert next_deal(balanced().state) == next_deal(balanced(balance="off").state)


@pytest.mark.parametrize("mode", ["table", "hotseat"])
@pytest.mark.parametrize(
    ("players", "times", "expected"),
    [
        ("A,B", SECOND_WINS, (-1, 1)),
        ("A,B,C", {0: 3000, 1: 1000, 2: 2000}, (-1, 1, 0)),
        ("A,B,C", {1: 1000}, (-1, 1, -1)),
        ("A,B,C,D", {0: 1000, 1: 2000, 2: 3000, 3: 4000}, (1, 0, -1, -1)),
        ("A,B", {}, (-1, -1)),
        ("A", {0: 30_000}, (1,)),
        ("A", {0: 30_001}, (0,)),
        ("A", {}, (-1,)),
    ],
)
def test_who_moves(mode, players, times, expected):
    assert steps(played(balanced(players, mode=mode), times)) == expected


@pytest.mark.parametrize(("time", "shift"), [(30_000, 1), (30_001, 0)])
def test_a_winner_goes_up_only_with_time_to_spare(time, shift):
    assert steps(played(balanced(), {0: time, 1: 59_000})) == (shift, -1)


def test_untimed_players_move_too():
    assert steps(played(balanced(seconds="0,30"), {0: 90_000})) == (1, -1)
    assert steps(played(balanced("A", seconds=0), {0: 20_000})) == (1,)
    assert steps(played(balanced("A", seconds=0), {0: 90_000})) == (-1,)


def test_dawdling_or_failing_in_a_lost_round_buys_nothing():
    losses = (FIRST_WINS, {0: 1000, 1: 60_000}, {0: 1000})
    assert len({aims_of(played(balanced(), times)) for times in losses}) == 1


def test_effort_changes_first_and_then_the_tiles():
    host = balanced()
    rounds = [played(host, FIRST_WINS).attempts for _ in range(9)]
    assert [len(winner.puzzle.tiles) for winner, _ in rounds] == [3] * 5 + [4] * 2 + [5] * 2
    assert [len(loser.puzzle.tiles) for _, loser in rounds] == [3] * 3 + [2] * 6
    assert effort(rounds[2][0].puzzle) > 1.5 * effort(rounds[2][1].puzzle)


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_and_a_loss_lead_back_to_the_own_level(level):
    match = played(balanced(level=f"{level},easy"), FIRST_WINS, SECOND_WINS)
    assert aims_of(match) == aims(match.settings, ())
    assert [aim.level for aim in aims_of(match)] == [level, "easy"]


def test_the_end_of_the_ladder_shows_no_shift():
    assert steps(played(balanced(level="kids"), FIRST_WINS)) == (1, 0)


def test_two_tiles_start_on_the_side_that_fits():
    host = balanced(level="kids")
    for _ in range(6):
        match = played(host, FIRST_WINS)
        assert match.symbol
        assert right_side_up(match.attempts[1].board, match.symbol) == match.attempts[1].board


@pytest.mark.parametrize("rounds", [3, 5])
def test_nobody_shifts_after_the_last_round(rounds):
    match = played(balanced(rounds=rounds, scoring="no-luck"), *[FIRST_WINS] * rounds)
    assert next_deal(match) is None


def test_only_those_in_a_tie_break_shift_for_it():
    host = balanced("A,B,C", rounds=3, scoring="no-luck")
    match = played(host, FIRST_WINS, {2: 1000}, SECOND_WINS)
    assert match.scores == (7, 7, 4)
    assert steps(match) == (0, 1, 0)
    assert played(host, {0: 1000}).phase == "over"


def test_a_round_is_dealt_once_and_as_soon_as_it_is_known():
    host = balanced(mode="hotseat", seed="ahead")
    deal_aimed.cache_clear()
    advance(host)
    solve(host, 0)
    assert next_deal(host.state) is None
    advance(host)
    solve(host, 1)
    assert host.state.phase == "showing"
    early = next_deal(host.state)
    match = advance(host, until=("rolling",))
    assert early
    assert isinstance(match, Match)
    assert early.boards == tuple(attempt.board for attempt in match.attempts)
    assert deal_aimed.cache_info().misses == 1


def test_the_same_play_gives_the_same_game_and_a_replay_needs_no_dealer(monkeypatch):
    settings = read_settings({"seed": "a", "players": "bot:easy,bot:hard", "balance": "auto"})
    logs = []
    for host in (Host(settings), Host(settings)):
        deal_aimed.cache_clear()
        logs.append([])
        while host.state.phase != "over":
            logs[-1] += host.submit(Next())[0]
    assert logs[0] == logs[1]
    monkeypatch.setattr("ubongo.game.host.deal_to_order", None)
    assert Host(settings, logs[0]).state == host.state


@pytest.mark.parametrize("aim", [Aim("kids", 2), Aim("easy", 3), Aim("easy", 6.2), Aim("hard", 15)])
def test_an_aimed_board_has_its_effort_and_six_solvable_sets(aim):
    dealt = deal_aimed("aimed", 2, (aim,) * 4, ())
    efforts = [effort(board.puzzle(dealt.symbol)) for board in dealt.boards]
    assert fmean(efforts) == pytest.approx(aim.effort, rel=0.15)
    assert len({board.outline for board in dealt.boards}) == 4
    for board in dealt.boards:
        assert len(set(board.sets)) == 6 or aim.level == "kids"
        assert all(any(solutions(board.puzzle(symbol))) for symbol in SYMBOLS)
