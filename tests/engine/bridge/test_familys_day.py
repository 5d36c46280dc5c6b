"""Today's outlines on home, the end of a day, and whether a player's times are improving."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from families import stored_family
from playing import advance, host_for, solve
from ubongo.game.commands import GiveUp
from ubongo.game.players.days import Day
from ubongo.game.players.person import Person
from ubongo.game.players.records import Records
from ubongo.game.players.shared_matches import SharedMatch
from ubongo.game.players.trend import trend_of
from ubongo.game.solo.forms.daily import TIERS
from ubongo.game.solo.recording import recorded
from ubongo.storage.keys import records_key
from ubongo.storage.people import write_person
from ubongo.storage.records import write_records

TODAY = date(2031, 4, 7)
CAT, BEAR, RABBIT = "first", "p1", "p2"


def solved(*days_ago):
    return Records(daily={TODAY - timedelta(ago): Day(2, 90_000) for ago in days_ago})


def skipped_today():
    host = host_for(mode="solo", daily=TODAY, tier="small")
    advance(host)
    while host.state.phase != "over":
        host.submit(GiveUp(0))
    return recorded(host.state, Records(), TODAY)[0]


def days_end(ask, *family, person=CAT, day=TODAY, others=None):
    stored = stored_family(len(family), 0, 0, TODAY) | (others or {})
    for key, records in zip((CAT, BEAR, RABBIT), family, strict=False):
        stored[records_key(key)] = write_records(records)
    request = {"stored": stored, "person": person, "day": str(day), "today": str(TODAY)}
    return ask({"op": "days_end", **request})["days_end"]


def step(end):
    return end["next"]["kind"], end["next"]["day"] or end["next"]["person"]


@pytest.mark.parametrize("tier", TIERS)
def test_the_outlines_are_those_that_the_day_deals_and_show_no_tiles(ask, tier):
    host = host_for(mode="solo", daily=TODAY, tier=tier, level="kids", unmet="spare,islands")
    request = {"op": "day_outline", "day": str(TODAY), "tier": tier}
    for index in range(len(TIERS[tier])):
        puzzle = advance(host).attempt.puzzle
        outline = {"grid": puzzle.grid.name, "cells": sorted(map(list, puzzle.outline))}
        assert ask({**request, "index": index}) == {"outline": outline}
        solve(host, at=1000 * (index + 1))
    assert ask({**request, "index": len(TIERS[tier])})["problem"]["name"] == "index"


def test_the_day_shows_how_everybody_has_done_and_the_streak_with_its_best(ask):
    end = days_end(ask, solved(0, 1, 3, 4, 5), skipped_today(), solved(1))
    assert [(each["has_played"], each["gem"], each["milliseconds"]) for each in end["family"]] == [
        (True, "sapphire", 90_000),
        (True, None, None),
        (False, None, None),
    ]
    assert (end["streak"], end["best_streak"], step(end)) == (2, 3, ("turn", RABBIT))


def test_turns_go_round_and_come_last_to_whoever_has_been_away(ask):
    assert step(days_end(ask, solved(), solved(0), solved(), person=BEAR)) == ("turn", RABBIT)
    assert step(days_end(ask, solved(), solved(0), solved(0), person=BEAR)) == ("turn", CAT)
    assert step(days_end(ask, solved(0), solved(30), solved(1))) == ("turn", RABBIT)


def test_with_no_turn_left_the_big_button_leads_on(ask):
    yesterday = TODAY - timedelta(1)
    assert step(days_end(ask, skipped_today())) == ("again", CAT)
    assert step(days_end(ask, solved(0, 2))) == ("make-up", str(yesterday))
    assert step(days_end(ask, solved(1), solved(), day=yesterday)) == ("today", CAT)
    assert step(days_end(ask, solved(0), solved(0))) == ("journey", CAT)
    sociable = replace(solved(0), shared={"a": SharedMatch(TODAY, 0, 2)})
    assert step(days_end(ask, sociable, solved(0))) == ("together", CAT)
    assert step(days_end(ask, sociable)) == ("journey", CAT)


@pytest.mark.parametrize(("name", "people"), [("", 1), ("Ben", 2)])
def test_a_default_player_whom_nobody_uses_gets_no_turn(ask, name, people):
    others = {"person:starter1": write_person(Person("bear", name, order=1))}
    assert len(days_end(ask, solved(0), others=others)["family"]) == people


@pytest.mark.parametrize(
    ("times", "direction"),
    [
        ([90, 80, 70, 60, 50], None),
        ([90, 80, 85, 60, 50, 55], "better"),
        ([60, 50, 55, 90, 80, 85], "worse"),
        ([100, 101, 102, 97, 96, 95], "steady"),  # too small a change
        ([50, 90, 95, 100, 70, 60], "steady"),  # a large change, but no more than luck
        ([900] * 9 + [50] * 10, "steady"),  # progress that lies long ago
    ],
)
def test_a_trend_needs_a_clear_change(times, direction):
    trend = trend_of(times)
    assert (trend and trend.direction) == direction


def test_where_puzzles_are_counted_more_is_better():
    assert trend_of([3, 4, 3, 6, 5, 6], is_more_better=True) == ("better", 3, 6)


def test_daily_times_are_compared_only_within_one_size_and_without_hints(ask):
    days = [Day(2, 200_000)] * 6 + [Day(1, None)] + [Day(3, 30_000, tier="small")] * 3
    daily = {TODAY - timedelta(10 - number): day for number, day in enumerate(days)}
    request = {"records": write_records(Records(daily=daily)), "today": str(TODAY), "level": "easy"}
    small, usual = ask({"op": "records", **request})["records"]["daily_times"]
    assert (small["tier"], small["history"], small["trend"]) == ("small", [30_000] * 3, None)
    assert usual["trend"] == {"direction": "steady", "before": 200_000, "lately": 200_000}
