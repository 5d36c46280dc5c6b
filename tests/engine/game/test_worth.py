"""What the page is told a saved game is worth, and when a player has a week's progress."""

from datetime import date, timedelta

import pytest

from playing import advance, host_for, play_round, solve
from ubongo.game.commands import AskHint, Pause, Stow, Tick
from ubongo.game.players.days import Day
from ubongo.game.players.progress import has_a_week_of_progress
from ubongo.game.players.records import Records
from ubongo.game.worth import worth_of

TODAY = date(2031, 4, 8)


@pytest.mark.parametrize("move", [Stow(5, 0, 0, 7), AskHint(5)])
def test_a_stop_is_worth_nothing_until_the_player_moves(move):
    host = host_for(mode="solo", journey=61)
    advance(host)
    assert worth_of(host.state) == "untouched"
    host.submit(move)
    assert worth_of(host.state) == "begun"
    solve(host)
    assert worth_of(host.state) == "brief"


def test_a_bots_moves_are_no_progress_and_a_played_round_is():
    host = host_for(mode="table", players="Ann,bot:hard", rounds=3)
    advance(host)
    host.submit(Tick(30_000))
    host.submit(Pause(30_000))
    assert (bool(host.state.attempts[1].stack), worth_of(host.state)) == (True, "untouched")
    play_round(host, {})
    advance(host)
    assert (host.state.round, worth_of(host.state)) == (2, "begun")


@pytest.mark.parametrize(
    ("form", "worth"), [({"puzzles": 5}, "finished"), ({"classroom": "765D8U"}, "class")]
)
def test_a_finished_class_game_is_worth_more_than_another_run(form, worth):
    host = host_for(mode="solo", level="kids", **form)
    while advance(host).phase == "solving":
        solve(host)
    assert worth_of(host.state) == worth


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        (Records(), False),
        (Records(daily={TODAY - timedelta(5): Day(1, None)}), False),
        (Records(daily={TODAY - timedelta(6): Day(1, None)}), True),
        (Records(daily={TODAY - timedelta(60): Day(1, None, late=True)}), False),
        (Records(matches=dict.fromkeys(map(str, range(20)), True)), True),
    ],
)
def test_a_weeks_progress(records, expected):
    assert has_a_week_of_progress(records, TODAY) == expected
