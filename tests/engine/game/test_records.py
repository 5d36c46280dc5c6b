from dataclasses import replace
from datetime import date, timedelta

import pytest

from playing import advance, host_for, play_round, solve
from ubongo.bridge.solo_view import solo_view
from ubongo.dealing.journey import par, stop
from ubongo.game.commands import AskHint, GiveUp, Tick
from ubongo.game.host import alarm
from ubongo.game.match.recording import with_match
from ubongo.game.players.days import Day, day_to_make_up, streak
from ubongo.game.players.records import KEPT, Entry, Kind, Records, merged, with_entry
from ubongo.game.players.travels import SolvedStop, is_open, next_stop
from ubongo.game.refusal import Refusal
from ubongo.game.solo.recording import recorded

TODAY = date(2031, 3, 1)
SPRINT = Kind("puzzles", 5, "kids")
NONE = Records()


def finished(hints=False, skips=0, pace=1000, **parameters):
    # A day or a stop deals the same at any level, and a child would be told other words.
    level = "easy" if {"daily", "journey"} & parameters.keys() else "kids"
    host = host_for(**{"mode": "solo", "level": level, "game": "one", **parameters})
    advance(host)
    for _ in range(skips):
        host.submit(GiveUp(0))
        if host.state.phase == "showing":
            advance(host)
    while host.state.phase == "solving":
        if hints:
            host.submit(AskHint(0))
        solve(host, at=host.state.clock + pace)
        advance(host)
    return host.state


def after(run, records=NONE, today=TODAY):
    records, badges = recorded(run, records, today)
    return records, [badge.words for badge in badges]


def test_a_first_run_is_recorded_once_without_fanfare_and_not_with_hints():
    records, told = after(finished(puzzles=5))
    assert (records.runs, told) == ((Entry(SPRINT, TODAY, 5, 5000, "one"),), [])
    assert after(finished(puzzles=5), records)[0] == records
    records, told = after(finished(puzzles=5, hints=True, level="easy"))
    assert (records.runs, told) == ((), ["no-record.hints"])


def rush(pace, solves, game):
    host = host_for(mode="solo", rush="kids", seed=game, game=game)
    for _ in range(solves):
        solve(host, at=advance(host).clock + pace)
    host.submit(Tick(alarm(advance(host))))
    return advance(host)


def test_a_rush_that_ties_the_record_is_no_new_record_however_short_it_was():
    slow, quick = rush(30_000, 1, "slow"), rush(1000, 1, "quick")
    assert slow.clock != quick.clock
    for first, second in [(slow, quick), (quick, slow)]:
        records, told = after(second, after(first)[0])
        assert (len(records.runs), told) == (2, [])
    assert after(rush(1000, 2, "better"), records)[1] == ["records.new"]


@pytest.mark.parametrize(
    "parameters",
    [
        {"puzzles": 5},
        {"puzzles": 5, "beat": 9000},
        {"grow": "expert"},
        {"daily": TODAY, "begun": TODAY, "beat": 9000},
        {"puzzle": "I2-L3_xxx.xxo", "beat": 9000},
    ],
)
def test_recording_again_on_the_next_day_changes_nothing_and_says_the_same(parameters):
    run = finished(**parameters)
    records, told = after(run)
    assert after(run, records, TODAY + timedelta(1)) == (records, told)


def test_a_run_is_not_added_again_once_its_deal_is_forgotten():
    records, _ = after(finished(puzzles=5))
    assert after(finished(puzzles=5), replace(records, deals={}))[0].runs == records.runs


def test_a_copy_of_a_game_in_another_window_sets_no_second_record():
    records, told = after(finished(puzzles=5, pace=500), after(finished(puzzles=5))[0])
    assert (len(records.runs), told) == (1, ["no-record.seen"])


@pytest.mark.parametrize(("pace", "verdict"), [(999, "won"), (1000, "tied"), (1001, "lost")])
def test_a_friend_may_skip_the_puzzle_that_the_sender_skipped(pace, verdict):
    sender = finished(puzzles=5, skips=1)
    friend = finished(**solo_view(sender)["challenge"]["parameters"], skips=1, pace=pace)
    assert [each.puzzle for each in friend.outcomes] == [each.puzzle for each in sender.outcomes]
    assert friend.verdict == verdict


def test_a_friend_may_skip_against_the_clock_too():
    host = host_for(mode="solo", level="kids", minutes=5, beat=0)
    advance(host)
    host.submit(GiveUp(0))
    solve(host)
    host.submit(Tick(alarm(advance(host))))
    assert advance(host).verdict == "won"


@pytest.mark.parametrize("form", [{"daily": TODAY}, {"set": "I2-L3_xxx.xxo,I2-I2_xx.xx"}])
def test_a_skip_spoils_a_challenge_whose_puzzles_are_not_replaced(form):
    assert finished(**form, beat=60_000, skips=1).verdict == "skipped"
    assert "beat" not in solo_view(finished(**form, skips=1))["challenge"]["parameters"]


@pytest.mark.parametrize(("before", "is_best"), [(4999, False), (5000, False), (5001, True)])
def test_a_record_must_be_beaten_in_its_own_kind(before, is_best):
    others = Entry(SPRINT._replace(level="easy"), TODAY, 5, 1), Entry(SPRINT, TODAY, 5, before)
    assert after(finished(puzzles=5), Records(others))[1] == ["records.new"] * is_best


def test_a_challenge_sets_no_record():
    records, told = after(finished(puzzles=5, beat=9000))
    assert (records.runs, told) == ((), ["no-record.challenge"])


def test_puzzles_that_were_seen_set_no_record_however_that_run_went():
    begun = advance(host_for(mode="solo", level="kids", minutes=5, game="one"))
    for earlier in (begun, finished(puzzles=5, hints=True), finished(puzzles=10, beat=1)):
        seen, _ = after(earlier)
        records, told = after(finished(puzzles=5, game="two"), seen)
        assert (records.runs, told) == ((), ["no-record.seen"])
    assert after(finished(puzzles=5), after(begun)[0])[0].runs
    assert after(finished(puzzles=5, game="two", seed="other"), seen)[0].runs


def test_the_best_outlives_the_limit_and_merging_twice_adds_nothing():
    runs = tuple(Entry(SPRINT, TODAY + timedelta(n), 5, 100 + n) for n in range(KEPT + 30))
    kept = merged(Records(), Records(runs))
    assert kept.runs == (runs[0], *runs[-KEPT:])
    assert merged(kept, kept) == kept
    from_a_clock_set_back = Entry(SPRINT, date(1969, 1, 1), 5, 999)
    assert with_entry(kept, from_a_clock_set_back).runs[-1] == from_a_clock_set_back


def test_merging_keeps_different_runs_with_equal_results_and_prefers_a_timed_day():
    run = Entry(Kind("minutes", 5, "kids"), TODAY, 4, 300_000)
    assert len(merged(Records((run,)), Records((run, run))).runs) == 2
    assert len(merged(Records((run._replace(game="a"),)), Records((run,))).runs) == 2
    hinted, timed, slower = (Records(daily={TODAY: Day(1, time)}) for time in (None, 7, 9))
    assert merged(hinted, timed) == merged(timed, hinted) == merged(timed, slower) == timed


@pytest.mark.parametrize(
    ("days_ago", "length"),
    [
        ((), 0),
        ((0,), 1),
        ((1, 2), 2),
        ((0, 1, 2, 4), 3),
        ((2, 3), 0),
        ((-1, 0), 2),
        ((-1, 1, 2), 2),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    assert streak({TODAY - timedelta(n): Day(1, 1) for n in days_ago}, TODAY) == length


def test_a_daily_result_counts_once_and_only_in_its_time():
    run = finished(daily=TODAY, begun=TODAY)
    for offset in (-1, 0, 1):
        records, told = after(run, today=TODAY + timedelta(offset))
        assert (records.daily, told) == ({TODAY: Day(3, 5000)}, ["merit.ruby", "daily.streak"])
    records, told = after(
        finished(daily=TODAY, begun=TODAY - timedelta(2)), today=TODAY - timedelta(2)
    )
    assert (records.daily, told) == ({}, ["daily.future"])
    records, told = after(run, Records(daily={TODAY: Day(2, 9000)}))
    assert (records.daily, told) == ({TODAY: Day(2, 9000)}, ["daily.counted"])


@pytest.mark.parametrize(("begun", "ended"), [(2, 2), (30, 30), (-2, 2)])
def test_an_older_day_gives_its_gem_but_mends_no_streak(begun, ended):
    run, today = finished(daily=TODAY, begun=TODAY + timedelta(begun)), TODAY + timedelta(ended)
    records, told = after(run, today=today)
    assert (records.daily, told) == ({TODAY: Day(3, 5000, True)}, ["merit.ruby", "daily.late"])
    assert streak(records.daily, today) == 0


@pytest.mark.parametrize(("begun", "ended"), [(0, 400), (0, -400), (400, 0), (-400, 0), (1, 2)])
def test_a_day_counts_if_it_was_either_begun_or_finished_in_time(begun, ended):
    run = finished(daily=TODAY, begun=TODAY + timedelta(begun))
    before = Records(daily={TODAY - timedelta(1): Day(1, None)})
    records, (_, flame) = recorded(run, before, TODAY + timedelta(ended))
    assert (streak(records.daily, TODAY), flame.number) == (2, 2)


@pytest.mark.parametrize(
    ("kept", "late", "days_ago"),
    [
        ((), (), None),
        ((0,), (), None),
        ((1, 2), (), None),
        ((3,), (), None),
        ((2,), (), 1),
        ((0, 2), (), 1),
        ((2,), (1,), 1),
        ((), (2,), None),
        ((1,), (0,), 0),
    ],
)
def test_a_day_is_offered_to_be_made_up_only_if_that_saves_a_streak(kept, late, days_ago):
    days = {TODAY - timedelta(n): Day(1, 1, n in late) for n in (*kept, *late)}
    expected = None if days_ago is None else TODAY - timedelta(days_ago)
    assert day_to_make_up(days, TODAY) == expected


def test_a_daily_over_par_gets_a_sapphire_and_is_told_the_par():
    records, told = after(finished(daily=TODAY, pace=200_000))
    assert records.daily == {TODAY: Day(2, 1_000_000)}
    assert told == ["merit.sapphire", "daily.streak", "daily.par"]


def test_a_daily_with_help_keeps_the_streak_but_gets_no_time():
    assert after(finished(daily=TODAY, hints=True))[0].daily == {TODAY: Day(1, None)}
    skipped, told = after(finished(daily=TODAY, skips=1))
    assert (skipped.daily, told) == ({}, ["daily.skipped"])
    records, told = after(finished(daily=TODAY, game="two"), skipped)
    assert records.daily == {TODAY: Day(1, None)}
    assert told == ["merit.emerald", "daily.streak", "no-record.seen"]


def test_a_stop_gives_gems_for_solving_without_hints_and_under_par():
    to_beat = par(stop(40).effort)
    for how, won in [({"hints": True}, 1), ({"pace": to_beat}, 2), ({"pace": to_beat - 1}, 3)]:
        run = finished(journey=40, **how)
        assert after(run)[0].journey[40].merit == won
        assert [badge.bright for badge in run.form.merits(run)] == [won > n for n in range(3)]


def test_a_stops_best_stands_and_a_replay_does_not_move_the_player_back():
    records, _ = after(finished(journey=1, pace=5000))
    records, _ = after(finished(journey=2), records)
    again, told = after(finished(journey=1, hints=True), records)
    assert (again, told) == (records, ["journey.best-stands"])
    faster, _ = after(finished(journey=1, pace=4000), records)
    assert (faster.journey[1].milliseconds, faster.next_stop("kids")) == (4000, 5)
    assert merged(records, faster).journey == merged(faster, records).journey == faster.journey


def test_which_stops_are_open_and_which_is_next():
    visits = dict.fromkeys([1, 2, 45], SolvedStop(1, 1, "000"))
    firsts = range(1, 361, 30)
    assert {each for each in range(1, 361) if is_open(visits, each)} == {*firsts, 2, 3, 45, 46}
    assert [next_stop(visits, ahead, "hard") for ahead in (1, 45, 46, 361)] == [3, 46, 46, 3]
    assert next_stop(dict.fromkeys(range(1, 361), SolvedStop(1, 1, "000")), 18, "kids") == 18


def test_a_stop_cannot_be_skipped():
    host = host_for(mode="solo", journey=1)
    assert "skip" not in advance(host).actions
    with pytest.raises(Refusal):
        host.submit(GiveUp(0))


@pytest.mark.parametrize(("players", "won"), [("A,B", [True, False]), ("A", [False])])
def test_a_match_counts_once_for_each_who_played(players, won):
    host = host_for(players=players, level="kids", scoring="no-luck")
    assert with_match(NONE, host.state, 0, TODAY) == NONE
    while play_round(host, {0: 1000, 1: 2000}).phase != "over":
        pass
    for seat, is_won in enumerate(won):
        records = with_match(NONE, host.state, seat, TODAY)
        assert list(records.matches.values()) == [is_won]
        assert with_match(records, host.state, seat, TODAY) == merged(records, records) == records


@pytest.mark.parametrize(
    ("stored", "begun", "solves", "kept"),
    [(19, 0, 0, 19), (7, 7, 0, 6), (8, 19, 0, 8), (8, 8, 1, 9), (2, 4, 1, 5), (9, 4, 1, 9)],
)
def test_a_skip_lowers_only_the_players_own_rung_and_only_once(stored, begun, solves, kept):
    host = host_for(mode="solo", practice=begun)
    advance(host)
    if solves:
        solve(host)
    else:
        host.submit(GiveUp(0))
    records, _ = after(host.state, replace(NONE, practice={"squares": stored}))
    assert records.practice == after(host.state, records)[0].practice
    assert records.practice.get("squares", 0) == kept
