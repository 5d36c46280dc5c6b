"""Measures, for each grid and twist, the time to deal in Pyodide and the fairness of the seats."""

from itertools import product
from statistics import median

from harness.runtime import Runtime
from playing import parameters_of, start_request
from ubongo.dealing.boards import LEVELS, Level
from ubongo.dealing.effort import effort
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.grids import FLAT_GRIDS, Grid
from ubongo.tiling.twists import PLAIN, TWISTS

from .support import ROLL_MS, pyodide

DEALS = 12
ROUNDS = 9


def run() -> None:
    with pyodide() as engine:
        for grid, twist in product(FLAT_GRIDS, TWISTS):
            report_dealing(engine, grid, twist, is_gentle=False)
            if twist != PLAIN:
                report_dealing(engine, grid, twist, is_gentle=True)
    print(f"Median effort (hardest/easiest seat) on {', '.join(LEVELS)}")
    for each, twist in product(FLAT_GRIDS.values(), TWISTS):
        print(f"{each.name}, {twist}:", ", ".join(evenness(each, twist, level) for level in LEVELS))


def report_dealing(
    engine: Runtime, grid: str, twist: str, *, is_gentle: bool, level: Level = "expert"
) -> None:
    """Print the time to deal four boards, as a share of the die's roll.

    Gentle boards need no guess. Players get them when they first meet a twist.
    """
    match = {"mode": "table", "players": "A,B,C,D", "level": level, "grid": grid, "twist": twist}
    if is_gentle:
        match["gentle"] = twist
    times = []
    for seed in range(DEALS // 3 if is_gentle else DEALS):
        engine.ask(start_request(parameters_of(**match, seed=f"b{seed}")))
        ((_, milliseconds),) = engine.timed([{"op": "prepare"}])
        times.append(milliseconds)
    shares = f"median {median(times) / ROLL_MS:.2f}, most {max(times) / ROLL_MS:.2f}"
    kind = f"{twist} with no guess" if is_gentle else twist
    print(f"{grid}, {level}, {kind}: of the roll, {shares}")


def evenness(grid: Grid, twist: str, level: Level) -> str:
    """Describe the median effort, and in brackets the hardest seat's over the easiest seat's."""
    tables = [
        [effort(board.puzzle(dealt.symbol)) for board in dealt.boards]
        for game in range(3)
        for dealt in deal_rounds(f"benchmark {game}", (level,) * 4, ROUNDS, twist, grid=grid)
    ]
    usual = median(each for table in tables for each in table)
    return f"{usual:.1f} ({median(max(table) / min(table) for table in tables):.2f})"
