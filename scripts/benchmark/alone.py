"""Simulates solo play at the bots' paces: the journey, Rush and the small daily.

Each pace plays a level that fits it. The figures describe the model, not people.
"""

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
        seeds = [f"{SEED} {number}" for number in range(RUNS)]
        stops = [_stops_until_challenged(skill, level, seed) for seed in seeds]
        print(
            f"bot:{skill} on {level}: stop {median(stops):.0f} takes half its par (at most "
            f"{max(stops)}); {describe_rush(skill, level, seeds)}"
        )
    minutes = [_play_run("easy", SEED, daily=day, tier="small").clock / 60_000 for day in _days()]
    print(
        f"bot:easy, the small daily: median {median(minutes):.1f}, most {max(minutes):.1f} minutes"
    )


def describe_rush(skill: Skill, level: Level, seeds: list[str], grid: str = "squares") -> str:
    """Describe how long a bot's games of Rush last, and how many puzzles they reach."""
    rushes = [_play_run(skill, seed, rush=level, grid=grid) for seed in seeds]
    short, *_, long = quantiles([rush.clock / 60_000 for rush in rushes], n=10)
    solved = median(rush.solved for rush in rushes)
    return f"a Rush lasts {short:.1f} to {long:.1f} minutes, with {solved:.0f} solved"


def _days() -> Iterator[date]:
    return (date(2032, 1, 1) + timedelta(days) for days in range(RUNS))


def _solving_time(puzzle: Puzzle, skill: Skill, seed: str, number: int) -> int:
    """Return the milliseconds that a bot of this skill needs for puzzle `number` of a game."""
    return plan(puzzle, skill, seed, number, 0)[-1].at


def _stops_until_challenged(skill: Skill, level: Level, seed: str) -> int:
    """Return how many journey puzzles a bot plays until one takes half its par time or more."""
    number, count = FIRST_STOPS[level], 1
    while True:
        puzzle, _, effort = stop(number)
        time = _solving_time(puzzle, skill, seed, number)
        if 2 * time >= par(effort):
            return count
        number, count = reach(number, merit(time, par(effort))), count + 1


def _play_run(skill: Skill, seed: str, **form: object) -> Run:
    """Play a solo game at a bot's pace, and return its final state. `form` are its parameters."""
    host = host_for(mode="solo", seed=seed, **form)
    while isinstance(state := advance(host), Run) and state.attempt and state.running:
        puzzle, tuning = state.attempt.puzzle, state.settings.tuning
        at = state.clock + plan(puzzle, skill, seed, len(state.seen), 0, (), tuning)[-1].at
        if (due := alarm(state)) and due <= at:
            host.submit(Tick(due))
        else:
            solve(host, at=at)
    assert isinstance(state, Run)
    return state
