"""Grow: the outline grows round tiles that stay where they lie."""

from datetime import date

import pytest

import plain_solver
from playing import advance, host_for, solve
from ubongo.bridge.records_view import records_view
from ubongo.bridge.solo_view import solo_view
from ubongo.dealing.boards import LEVELS
from ubongo.game.commands import AskHint, Next, Pause, Stop
from ubongo.game.players.records import Records, best
from ubongo.game.solo.recording import recorded
from ubongo.storage.records import read_records, write_records
from ubongo.tiling.grids import FLAT_GRIDS

TODAY = date(2031, 4, 5)


@pytest.mark.parametrize("grid", FLAT_GRIDS)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("level", LEVELS)
def test_the_new_tile_never_fills_the_gap_and_it_ends_with_seven(level, seed, grid):
    host, before = host_for(mode="solo", grow=level, seed=seed, grid=grid), None
    while (run := advance(host)).phase == "solving":
        attempt, puzzle = run.attempt, run.attempt.puzzle
        assert len(plain_solver.pockets(puzzle.outline, grid)) == 1
        assert len(set(puzzle.tiles)) == len(puzzle.tiles)
        if before:
            assert puzzle.tiles[:-1] == before.puzzle.tiles
            assert attempt.poses[:-1] == before.poses
            assert [cells is None for cells in attempt.position] == [False] * len(before.poses) + [
                True
            ]
            gap = puzzle.outline.difference(*attempt.position[:-1])
            assert len(gap) == len(puzzle.tiles[-1].shape)
            assert not plain_solver.places(puzzle.tiles[-1].shape, gap, grid=grid)
        solve(host, at=run.clock + 1000)
        before = host.state.attempt
        assert before.solved
    assert len(before.puzzle.tiles) == 7


def stopped_after(solves, milliseconds, hint_at=None, **parameters):
    seed = f"{solves} {milliseconds} {hint_at}"
    host = host_for(mode="solo", grow="easy", seed=seed, **parameters)
    for number in range(solves):
        clock = advance(host).clock
        if number == hint_at:
            host.submit(AskHint(clock))
        solve(host, at=clock + milliseconds)
    clock = advance(host).clock + 5000
    if hint_at == solves:
        host.submit(AskHint(clock))
    for command in (Pause(clock), Next(), Stop(clock)):
        host.submit(command)
    return host.state


def grown_to(solves, milliseconds, records, *, hint_at=None):
    return recorded(stopped_after(solves, milliseconds, hint_at), records, TODAY)


@pytest.mark.parametrize("hint_at", [None, 2])
def test_the_end_screen_shows_the_size_and_the_time_of_the_record(hint_at):
    run = stopped_after(2, 4000, hint_at)
    records, (news,) = recorded(run, grown_to(1, 500, Records())[0], TODAY)
    view, table = solo_view(run), records_view(records, TODAY, "easy")["tables"][0]
    assert (view["size"], view["time"]) == (table["size"], table["best"]) == (4, 8000)
    assert news.words == "records.new"


def test_the_end_screen_says_what_was_recorded_if_hints_led_further():
    records, _ = grown_to(2, 500, Records())
    records, (news,) = grown_to(3, 1000, records, hint_at=2)
    assert (news.words, news.number, news.milliseconds) == ("grow.unaided", 4, 2000)
    assert records.runs[-1][2:4] == (4, 2000)


def test_a_challenge_that_is_stopped_early_is_lost():
    assert stopped_after(1, 1000, beat=60_000).verdict == "lost"


def test_the_record_is_the_size_and_then_the_time():
    records, results = Records(), []
    for solves, milliseconds in ((1, 1000), (2, 9000), (1, 500), (2, 4000)):
        records, news = grown_to(solves, milliseconds, records)
        results.append((best(records.runs)[2:4], bool(news)))
    assert results == [
        ((3, 1000), False),
        ((4, 18_000), True),
        ((4, 18_000), False),
        ((4, 8000), True),
    ]
    assert read_records(write_records(records)) == records


def test_what_was_reached_before_a_hint_counts():
    records, (news,) = grown_to(3, 1000, grown_to(1, 500, Records())[0], hint_at=2)
    assert (best(records.runs).solved, news.words, news.number) == (4, "records.unaided", 4)
    records, (news,) = grown_to(2, 1000, Records(), hint_at=0)
    assert (records.runs, news.words) == ((), "no-record.hints")
