import pytest

from playing import advance, host_for, solve
from ubongo.game.commands import GiveUp, Tick
from ubongo.game.refusal import Refusal


@pytest.mark.parametrize("count", [5, 10, 20])
def test_a_run_of_puzzles_takes_the_time(count):
    host = host_for(mode="solo", puzzles=count, level="kids")
    while advance(host).phase == "solving":
        solve(host, at=host.state.clock + 70_000)
    assert (host.state.solved, host.state.clock) == (count, count * 70_000)


@pytest.mark.parametrize("minutes", [5, 10, 20])
def test_a_run_of_minutes_counts_the_puzzles(minutes):
    host = host_for(mode="solo", minutes=minutes, level="kids")
    limit = minutes * 60_000
    for at in (1000, limit - 1):
        advance(host)
        solve(host, at=at)
    advance(host)
    with pytest.raises(Refusal, match="time-up"):
        solve(host, at=limit + 1)
    host.submit(Tick(limit + 1))
    state = advance(host)
    assert (state.phase, state.solved, state.clock) == ("over", 2, limit)
    assert state.outcomes[-1].result == "unfinished"


def test_a_skipped_puzzle_does_not_count_and_the_clock_runs_on():
    host = host_for(mode="solo", puzzles=5)
    first = advance(host).attempt.puzzle
    host.submit(GiveUp(4000))
    state = host.state
    assert (state.phase, state.solved, state.clock) == ("solving", 0, 4000)
    assert state.attempt.puzzle.outline != first.outline
    assert solve(host, at=6500)[-1].milliseconds == 2500
