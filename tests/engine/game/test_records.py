from datetime import date, timedelta

import pytest

from playing import advance, host_for, solve
from ubongo.game.commands import AskHint, GiveUp
from ubongo.game.records import (
    KEPT,
    Entry,
    Kind,
    Records,
    entry_for,
    is_new_best,
    merged,
    streak,
    with_run,
)

TODAY = date(2031, 3, 1)
SPRINT = Kind("puzzles", 5, "kids")


def finished(hints=False, **address):
    host = host_for(mode="solo", level="kids", **address)
    while advance(host).phase == "solving":
        if hints:
            host.submit(AskHint(0))
        solve(host, at=host.state.clock + 1000)
    return host.state


def test_a_run_is_recorded_unless_it_had_hints():
    assert with_run(Records(), finished(puzzles=5), TODAY).runs == (Entry(SPRINT, TODAY, 5, 5000),)
    assert with_run(Records(), finished(puzzles=5, hints=True), TODAY) == Records()


@pytest.mark.parametrize(("before", "is_best"), [(4999, False), (5000, False), (5001, True)])
def test_a_record_must_be_beaten_in_its_own_kind(before, is_best):
    others = Entry(SPRINT._replace(level="easy"), TODAY, 5, 1), Entry(SPRINT, TODAY, 5, before)
    assert is_new_best(Records(others), entry_for(finished(puzzles=5), TODAY)) == is_best


def test_the_best_outlives_the_limit_and_merging_twice_adds_nothing():
    runs = tuple(Entry(SPRINT, TODAY + timedelta(n), 5, 100 + n) for n in range(KEPT + 30))
    kept = merged(Records(), Records(runs))
    assert kept.runs == (runs[0], *runs[-KEPT:])
    assert merged(kept, kept) == kept


@pytest.mark.parametrize(
    ("days_ago", "length"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    assert streak(Records(daily={TODAY - timedelta(n): 1 for n in days_ago}), TODAY) == length


def test_a_daily_result_counts_once_and_only_in_its_time():
    run = finished(daily=TODAY)
    assert with_run(Records(), run, TODAY + timedelta(1)).daily == {TODAY: 5000}
    assert with_run(Records(daily={TODAY: 9000}), run, TODAY).daily == {TODAY: 9000}
    assert with_run(Records(), finished(daily=TODAY, hints=True), TODAY).daily == {TODAY: None}
    for other in (TODAY + timedelta(2), TODAY - timedelta(1)):
        assert with_run(Records(), run, other) == Records()


@pytest.mark.parametrize(("stored", "begun", "kept"), [(19, 0, 19), (7, 7, 6), (2, 12, 11)])
def test_a_skip_lowers_only_the_rung_that_it_was_made_on(stored, begun, kept):
    host = host_for(mode="solo", practice=begun)
    advance(host)
    host.submit(GiveUp(0))
    assert with_run(Records(practice=stored), host.state, TODAY).practice == kept


def test_a_challenge_sets_no_record():
    assert with_run(Records(), finished(puzzles=5, beat=9000), TODAY) == Records()
