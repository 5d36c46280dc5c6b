"""Model players alone: the three bots' paces, each on a level that fits it. They are not people."""

from collections.abc import Iterator
from datetime import date, timedelta
from statistics import median, quantiles

from playing import advance, host_for, solve
from ubongo.dealing.boards import Level
from ubongo.dealing.journey import FIRST_STOPS, par, stop
from ubongo.game.commands import Tick
from ubongo.game.host import alarm
from ubongo.game.match.bots import plan
from ubongo.game.players.merit import merit
from ubongo.game.players.travels import reach
from ubongo.game.settings import Skill
from ubongo.game.solo.run import Run
from ubongo.tiling.puzzle import Puzzle

MODELS: list[tuple[Skill, Level]] = [
    ("easy", "kids"),
    ("medium", "easy"),
    ("hard", "hard"),
    ("hard", "expert"),
]
RUNS = 40
SEED = "report"


def run() -> None:
    for skill, level in MODELS:
        stops = [_stops_until_a_test(skill, level, f"{SEED} {each}") for each in range(RUNS)]
        rushes = [_played(skill, f"{SEED} {each}", rush=level) for each in range(RUNS)]
        short, *_, long = quantiles([each.clock / 60_000 for each in rushes], n=10)
        print(
            f"bot:{skill} on {level}: stop {median(stops):.0f} takes half its par (at most "
            f"{max(stops)}); a Rush lasts {short:.1f} to {long:.1f} minutes, "
            f"with {median(each.solved for each in rushes):.0f} solved"
        )
    minutes = [_played("easy", SEED, daily=day, tier="small").clock / 60_000 for day in _days()]
    print(
        f"bot:easy, the small daily: median {median(minutes):.1f}, most {max(minutes):.1f} minutes"
    )


def _days() -> Iterator[date]:
    return (date(2032, 1, 1) + timedelta(days) for days in range(RUNS))


def _time_for(puzzle: Puzzle, skill: Skill, seed: str, number: int) -> int:
    return plan(puzzle, skill, seed, number, 0)[-1].at


def _stops_until_a_test(skill: Skill, level: Level, seed: str) -> int:
    number, count = FIRST_STOPS[level], 1
    while True:
        puzzle, _, effort = stop(number)
        time = _time_for(puzzle, skill, seed, number)
        if 2 * time >= par(effort):
            return count
        number, count = reach(number, merit(time, par(effort))), count + 1


def _played(skill: Skill, seed: str, **form: object) -> Run:
    host = host_for(mode="solo", seed=seed, **form)
    while isinstance(state := advance(host), Run) and state.attempt and state.running:
        at = state.clock + _time_for(state.attempt.puzzle, skill, seed, len(state.seen))
        if (due := alarm(state)) and due <= at:
            host.submit(Tick(due))
        else:
            solve(host, at=at)
    assert isinstance(state, Run)
    return state
