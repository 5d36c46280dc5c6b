"""Views and replies carry the decisions that the page only shows."""

import pytest

from playing import advance, host_for, play_round, solve
from ubongo.bridge.match_view import match_view
from ubongo.storage.owners import owners_of

FIRST, SECOND, BOTH = {0: 1000}, {1: 1000}, {0: 1000, 1: 2000}


@pytest.mark.parametrize(
    ("contest", "rounds", "places"),
    [
        ("team", [BOTH] * 3, [1, 1]),
        ("team", [FIRST] * 3, [2, 2]),
        ("duel", [SECOND] * 5, [2, 1]),
        ("gems", [BOTH] * 3, [1, 2]),
    ],
)
def test_every_seat_has_a_final_place_once_the_match_is_over(contest, rounds, places):
    host = host_for(contest=contest, mode="table", rounds=3, scoring="no-luck")
    for times in rounds:
        assert match_view(host.state)["final_places"] == []
        play_round(host, times)
    assert match_view(advance(host))["final_places"] == places


@pytest.mark.parametrize(("contest", "ruby_until"), [("duel", 4000), ("gems", None)])
def test_a_ruby_fades_until_the_first_turns_time_only_in_a_duel(contest, ruby_until):
    host = host_for(contest=contest, mode="hotseat")
    (first,) = advance(host).solving
    assert match_view(host.state)["ruby_until"] is None
    solve(host, first, 4000)
    assert match_view(host.state)["ruby_until"] is None
    assert match_view(advance(host))["ruby_until"] == ruby_until


@pytest.mark.parametrize(
    ("parameters", "owners"),
    [
        ({}, ["first"]),
        ({"people": "mia,,ben"}, ["mia", "ben"]),
        ({"people": ",", "owner": "mia"}, ["mia"]),
    ],
)
def test_a_game_belongs_to_those_seated_or_else_to_whoever_started_it(parameters, owners):
    assert owners_of(parameters) == owners
