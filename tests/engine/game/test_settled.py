"""A game goes into the records as soon as its result is certain."""

from datetime import date

import pytest

from playing import advance, host_for, play_round, solve
from ubongo.bridge.match_view import match_view
from ubongo.game.commands import GiveUp, Tick
from ubongo.game.host import alarm
from ubongo.game.match.recording import with_match
from ubongo.game.milestone import milestone_of
from ubongo.game.players.records import Records
from ubongo.game.results import with_results

FIRST, SECOND, BOTH = {0: 1000}, {1: 1000}, {0: 1000, 1: 2000}
TODAY = date(2031, 4, 5)


def recorded(match):
    return [with_match(Records(), match, seat, TODAY) for seat in (0, 1)]


@pytest.mark.parametrize(
    ("contest", "earlier", "deciding", "wins"),
    [
        ("duel", [FIRST] * 4, FIRST, [True, False]),
        ("team", [BOTH], BOTH, [True, True]),
        ("team", [FIRST], FIRST, [False, False]),
        ("team", [BOTH, FIRST], BOTH, [True, True]),
        ("gems", [BOTH] * 2, BOTH, [True, False]),
        ("gems", [FIRST, SECOND, {}], SECOND, [False, True]),  # decided by a tie-break
    ],
)
def test_a_match_counts_once_from_the_end_of_its_deciding_turn(contest, earlier, deciding, wins):
    host = host_for(contest=contest, mode="table", rounds=3, scoring="no-luck", balance="auto")
    for times in earlier:
        play_round(host, times)
        assert match_view(host.state)["milestone"] is None
    assert recorded(advance(host)) == [Records(), Records()]
    for seat, at in deciding.items():
        solve(host, seat, at)
    if host.state.running:
        host.submit(Tick(alarm(host.state)))

    milestone, at_once = match_view(host.state)["milestone"], recorded(host.state)
    assert host.state.phase == "showing"
    assert milestone is not None
    assert [list(each.matches.values()) for each in at_once] == [[is_won] for is_won in wins]

    while advance(host).phase != "over":
        if host.state.running:
            host.submit(GiveUp(0))
        assert match_view(host.state)["milestone"] == milestone
    assert recorded(host.state) == at_once
    assert with_match(at_once[0], host.state, 0, TODAY) == at_once[0]


def test_a_team_has_not_lost_while_a_second_chance_is_to_come():
    host = host_for(contest="team", mode="hotseat", rounds=3)
    play_round(host, {})
    (first,) = advance(host).solving
    host.submit(GiveUp(0))
    advance(host)
    solve(host, 1 - first)
    assert recorded(host.state) == [Records(), Records()]


@pytest.mark.parametrize("form", [{"daily": "2031-04-05"}, {"puzzles": 5, "level": "kids"}])
def test_a_run_counts_as_soon_as_its_last_puzzle_is_solved(form):
    host = host_for(mode="solo", **form)
    for _ in range(5):
        advance(host)
        assert milestone_of(host.state).reached == "begun"
        solve(host, at=host.state.clock + 9000)
    assert host.state.phase == "showing"
    milestone = milestone_of(host.state)
    at_once, _ = with_results(Records(), host.state, 0, TODAY)
    assert at_once.daily or at_once.runs

    assert advance(host).phase == "over"
    assert milestone_of(host.state) == milestone
    assert with_results(Records(), host.state, 0, TODAY)[0] == at_once
