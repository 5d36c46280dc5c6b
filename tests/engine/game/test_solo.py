import pytest

from playing import advance, host_for, solve
from ubongo.game.commands import AskHint, GiveUp, Stop, Tick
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
    state = advance(host)
    assert (state.phase, state.solved, state.clock) == ("solving", 0, 4000)
    assert state.attempt.puzzle.outline != first.outline
    assert solve(host, at=6500)[-1].milliseconds == 2500


def test_the_daily_five_rise_and_depend_on_the_date_alone():
    def puzzles(**parameters):
        host = host_for(mode="solo", **parameters)
        advance(host)
        host.submit(GiveUp(0))
        solve(host)
        while advance(host).phase == "solving":
            solve(host)
        return [outcome.puzzle for outcome in host.state.outcomes]

    today = puzzles(daily="2031-04-05")
    assert [len(puzzle.tiles) for puzzle in today] == [2, 3, 4, 4, 5]
    assert today == puzzles(daily="2031-04-05", seed="other", level="expert")
    assert today != puzzles(daily="2031-04-06")


def rung(run):
    return run.form.rung_after(run, run.outcomes)


def test_practice_rises_with_success_and_falls_with_a_skip():
    host = host_for(mode="solo", practice=4)
    assert len(advance(host).attempt.puzzle.tiles) == 2
    solve(host)
    assert len(advance(host).attempt.puzzle.tiles) == 3
    host.submit(AskHint(0))
    solve(host)
    assert rung(advance(host)) == 5
    host.submit(GiveUp(0))
    advance(host)
    assert len(host.state.attempt.puzzle.tiles) == 2
    host.submit(Stop(0))
    assert (host.state.phase, rung(host.state)) == ("over", 4)


@pytest.mark.parametrize(("time", "verdict"), [(999, "won"), (1000, "tied"), (1001, "lost")])
def test_a_single_puzzle_and_its_time_to_beat(time, verdict):
    host = host_for(mode="solo", puzzle="L3-L3-oxo.xxx.oxo_xxxoxo.xxxxxx.ooooxo", beat=1000)
    advance(host)
    solve(host, at=time)
    state = advance(host)
    assert (state.phase, state.result, state.verdict) == ("over", time, verdict)
