"""Grow: the outline grows round tiles that stay where they lie."""

from datetime import date

import pytest

import plain_solver
from playing import advance, host_for, solve
from ubongo.dealing.boards import LEVELS
from ubongo.game.commands import AskHint, Next, Pause, Stop
from ubongo.game.players.records import Records, best
from ubongo.game.solo.recording import recorded
from ubongo.storage.records import read_records, write_records
from ubongo.tiling.grids import GRIDS

TODAY = date(2031, 4, 5)


@pytest.mark.parametrize("grid", GRIDS)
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


def grown_to(solves, milliseconds, records, *, hint_at=None):
    host = host_for(mode="solo", grow="easy", seed=f"{solves} {milliseconds} {hint_at}")
    for number in range(solves):
        clock = advance(host).clock
        if number == hint_at:
            host.submit(AskHint(clock))
        solve(host, at=clock + milliseconds)
    clock = advance(host).clock + 5000
    for command in (Pause(clock), Next(), Stop(clock)):
        host.submit(command)
    return recorded(host.state, records, TODAY)


def test_the_record_is_the_size_and_then_the_time():
    records, results = Records(), []
    for solves, milliseconds in ((1, 1000), (2, 9000), (1, 500), (2, 4000)):
        records, news = grown_to(solves, milliseconds, records)
        results.append((best(records.runs)[2:4], bool(news)))
    assert results == [
        ((3, 1000), True),
        ((4, 18_000), True),
        ((4, 18_000), False),
        ((4, 8000), True),
    ]
    assert read_records(write_records(records)) == records


def test_what_was_reached_before_a_hint_counts():
    records, (news,) = grown_to(3, 1000, Records(), hint_at=2)
    assert (best(records.runs).solved, news.words, news.number) == (4, "records.unaided", 4)
    records, (news,) = grown_to(2, 1000, Records(), hint_at=0)
    assert (records.runs, news.words) == ((), "no-record.hints")
