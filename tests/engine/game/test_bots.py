from dataclasses import replace
from statistics import median

import pytest

from playing import advance, host_for, solve
from ubongo.dealing.effort import effort
from ubongo.game.commands import Lay, Next, Pause, Stow, Tick, TileCommand
from ubongo.game.host import Host, alarm


def watch(host, until):
    """Tick as the page does, and give back what was logged."""
    log = []
    while (due := alarm(host.state)) is not None and due <= until:
        log += host.submit(Tick(due))[0]
    return log


def race(**parameters):
    host = host_for(**{"mode": "table", "players": "A,bot:medium", "level": "hard", **parameters})
    return host, [command for _ in range(2) for command in host.submit(Next())[0]]


def test_a_bot_tries_takes_back_and_solves_with_a_persons_commands():
    host, _ = race(seconds=0, level="expert")
    log = watch(host, 10**9)
    assert {type(command) for command in log} == {Lay, Stow}
    assert {command.seat for command in log} == {1}
    assert host.state.finishers == (1,)


def test_how_often_the_page_ticks_makes_no_difference():
    (often, _), (once, _) = race(), race()
    assert watch(often, 40_000) == once.submit(Tick(40_000))[0] != []


def test_a_bot_stands_still_in_a_pause_and_goes_on_after_a_reload():
    (steady, _), (broken, log) = race(), race()
    watch(steady, 60_001)
    log += broken.submit(Pause(15_000))[0]
    assert alarm(broken.state) is None
    reloaded = Host(broken.state.settings, log)
    reloaded.submit(Next())
    watch(reloaded, 60_001)
    assert reloaded.state == steady.state


def test_a_bot_goes_on_from_a_position_that_is_not_of_its_own_making():
    host, log = race(seconds=0)
    other, _ = race(seconds=0, players="A,bot:hard")
    reloaded = Host(host.state.settings, log + watch(other, 9000))
    watch(reloaded, 10**9)
    assert reloaded.state.finishers == (1,)


def test_a_second_chance_continues_the_bots_search():
    (timed, _), (untimed, _) = race(seconds=10, level="expert"), race(seconds=0, level="expert")
    watch(timed, 10_001)
    advance(timed)
    watch(timed, 10_001)
    watch(untimed, 20_000)
    assert timed.state.second_chance
    assert timed.state.attempts[1].position == untimed.state.attempts[1].position


@pytest.mark.parametrize("mode", ["hotseat", "table"])
def test_nobody_waits_for_a_bot(mode):
    host = host_for(mode=mode, players="bot:easy,A,bot:hard", seconds=0)
    advance(host)
    solve(host, 1, 500)
    assert host.state.phase == "showing"
    state = advance(host)
    assert (state.phase, len(state.finishers), state.finishers[0]) == ("results", 3, 1)


def test_a_bot_makes_no_move_after_its_time():
    host, _ = race(seconds="60,5", level="expert")
    moves = [each for each in host.submit(Tick(59_000))[0] if isinstance(each, TileCommand)]
    assert all(move.at <= 5000 for move in moves)
    assert host.state.solving == (0,)


def test_time_follows_the_skill_and_the_effort():
    solves = {seat: [] for seat in range(3)}
    for seed in range(8):
        host = host_for(players="bot:easy,bot:medium,bot:hard", seconds=0, seed=seed)
        while (state := advance(host)).phase != "over":
            for seat, attempt in enumerate(state.attempts):
                solves[seat].append((effort(attempt.puzzle), attempt.time))
    easy, medium, hard = (median(time for _, time in each) for each in solves.values())
    assert easy > 1.3 * medium > 1.3**2 * hard
    by_effort = [time for _, time in sorted(solves[1])]
    assert median(by_effort[-20:]) > 1.3 * median(by_effort[:20])


def test_nobody_waits_for_a_tie_break_between_bots():
    host = host_for(mode="table", players="A,bot:easy,bot:hard")
    gems = replace(host.state.gems, hands=((), ("ruby",), ("ruby",)))
    host.state = replace(host.state, round=10, gems=gems)
    state = advance(host, ["solving", "showing"])
    assert (state.phase, len(state.finishers)) == ("showing", 1)
