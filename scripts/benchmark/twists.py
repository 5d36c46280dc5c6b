"""With each twist: how long four expert boards take to deal in Pyodide, and how even seats are."""

from statistics import median, quantiles

from playing import parameters_of, start_request
from ubongo.dealing.boards import LEVELS
from ubongo.dealing.effort import effort
from ubongo.dealing.generators import deal_rounds
from ubongo.tiling.twists import TWISTS

from .support import pyodide

ROLL_MS = 1800
DEALS = 12
ROUNDS = 9


def run() -> None:
    with pyodide() as engine:
        for twist in TWISTS:
            for first in ({}, {"gentle": twist}) if twist != "none" else ({},):
                times = []
                for seed in range(DEALS // (3 if first else 1)):
                    match = {"mode": "table", "players": "A,B,C,D", "level": "expert", **first}
                    engine.ask(start_request(parameters_of(**match, twist=twist, seed=f"b{seed}")))
                    ((_, milliseconds),) = engine.timed([{"op": "prepare"}])
                    times.append(milliseconds)
                shares = f"median {median(times) / ROLL_MS:.2f}, most {max(times) / ROLL_MS:.2f}"
                print(f"{twist}{' with no guess' if first else ''}: of the roll, {shares}")
    for twist in list(TWISTS)[1:]:
        for level in LEVELS:
            tables = [
                [effort(board.puzzle(dealt.symbol)) for board in dealt.boards]
                for dealt in deal_rounds("benchmark", (level,) * 4, ROUNDS, twist)
            ]
            ratios = quantiles([max(table) / min(table) for table in tables], n=4)
            usual = median(each for table in tables for each in table)
            print(f"{twist}, {level}: effort {usual:.1f}, hardest/easiest seat {ratios[1]:.2f}")
