"""With each grid and twist: how long four expert boards take in Pyodide, and how even seats are."""

from itertools import product
from statistics import median

from playing import parameters_of, start_request
from ubongo.dealing.boards import LEVELS, Level
from ubongo.dealing.effort import effort
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.grids import GRIDS, Grid
from ubongo.tiling.twists import PLAIN, TWISTS

from .support import pyodide

ROLL_MS = 1800
DEALS = 12
ROUNDS = 9


def run() -> None:
    with pyodide() as engine:
        for grid, twist in product(GRIDS, TWISTS):
            for first in ({}, {"gentle": twist}) if twist != PLAIN else ({},):
                times = []
                for seed in range(DEALS // (3 if first else 1)):
                    match = {"mode": "table", "players": "A,B,C,D", "level": "expert", **first}
                    asked = parameters_of(**match, grid=grid, twist=twist, seed=f"b{seed}")
                    engine.ask(start_request(asked))
                    ((_, milliseconds),) = engine.timed([{"op": "prepare"}])
                    times.append(milliseconds)
                shares = f"median {median(times) / ROLL_MS:.2f}, most {max(times) / ROLL_MS:.2f}"
                print(f"{grid}, {twist}{' with no guess' if first else ''}: of the roll, {shares}")
    print(f"Median effort (hardest/easiest seat) on {', '.join(LEVELS)}")
    for each, twist in product(GRIDS.values(), TWISTS):
        print(
            f"{each.name}, {twist}:", ", ".join(_evenness(each, twist, level) for level in LEVELS)
        )


def _evenness(grid: Grid, twist: str, level: Level) -> str:
    tables = [
        [effort(board.puzzle(dealt.symbol)) for board in dealt.boards]
        for game in range(3)
        for dealt in deal_rounds(f"benchmark {game}", (level,) * 4, ROUNDS, twist, grid=grid)
    ]
    usual = median(each for table in tables for each in table)
    return f"{usual:.1f} ({median(max(table) / min(table) for table in tables):.2f})"
