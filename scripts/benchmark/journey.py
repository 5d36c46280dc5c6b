"""Times the loading of a journey's puzzle (a stop), beside dealing one with as many tiles."""

import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter

from ubongo.dealing.deal import deal_round
from ubongo.dealing.journey import LAND_STOPS, LANDS, STOPS, stop
from ubongo.tiling.grids.squares import RECIPES

ROUNDS = 30
TABLE = "ubongo.dealing.journey_stops"
read_stop = stop.__wrapped__  # without the cache, which would hide the work


def run() -> None:
    first = _milliseconds(partial(read_stop, 1))
    print(f"The very first stop, with the table's import: {first:.2f} ms")
    for level, recipe in RECIPES.items():
        numbers = [n + 1 for n in range(STOPS) if LANDS[n // LAND_STOPS].tiles == recipe.tiles]
        later = median(_milliseconds(partial(read_stop, number)) for number in numbers)
        importing = median(_with_import(number) for number in numbers)
        dealing = median(
            _milliseconds(partial(deal_round, "benchmark", number, (level,), ()))
            for number in range(1, ROUNDS + 1)
        )
        print(
            f"{recipe.tiles} tiles: a stop {later:.2f} ms, with the import {importing:.2f} ms,"
            f" a round on {level} {dealing:.1f} ms;"
            f" ratios {later / dealing:.3f} and {importing / dealing:.3f}"
        )


def _with_import(number: int) -> float:
    """Return the milliseconds for loading a stop when the table of stops has to be imported."""
    del sys.modules[TABLE]
    return _milliseconds(partial(read_stop, number))


def _milliseconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000
