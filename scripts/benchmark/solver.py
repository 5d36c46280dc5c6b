"""Times the counting of all solutions, beside exact_cover (C) and xcover (compiled by numba).

The rivals get their input ready made, and are called below their Python wrappers. Our time
includes everything from the puzzle on. Times are processor time.
"""

import multiprocessing
import platform
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from importlib.metadata import version
from math import nan
from time import process_time
from typing import Any

from ubongo import Puzzle, count_solutions
from ubongo.dealing.boards import Level
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.checker import spots
from ubongo.tiling.grids import GRIDS, Grid

Count = Callable[[], int]  # counts the solutions of one puzzle that has been set up for it

BOARDS = 100  # for each level; each has six puzzles
WARM_UP = 60  # puzzles that every solver counts untimed, and never sees again
BATCH = 20  # puzzles that a solver counts before the next solver has its turn
TIMEOUT = 120  # seconds for one solver on one pentomino puzzle

PENTOMINOES = "tiles: .##/##./.#. ##### L5 ##../.### P5 ###/.#./.#. #.#/### #../#../### "
PENTOMINOES += "#../##./.## .#./###/.#. Y5 Z5"
CLASSICS = {  # the rows, and the published number of solutions
    "3x20": (["#" * 20] * 3, 8),
    "8x8 without centre": (["#" * 8] * 3 + ["###..###"] * 2 + ["#" * 8] * 3, 520),
    "6x10": (["#" * 10] * 6, 9_356),
}


def set_up_ubongo(puzzle: Puzzle) -> Count:
    """Return a function that counts a puzzle's solutions with our solver."""
    return partial(count_solutions, puzzle)


def set_up_exact_cover(puzzle: Puzzle) -> Count:
    """Build exact_cover's input, and return a function that counts the solutions with it."""
    matrix = _matrix(puzzle).astype(import_module("exact_cover.io").DTYPE_FOR_ARRAY)
    return partial(import_module("exact_cover_impl").get_solution_count, matrix)


def set_up_xcover(puzzle: Puzzle) -> Count:
    """Build xcover's input, and return a function that counts the solutions with it."""
    options = [row.nonzero()[0].tolist() for row in _matrix(puzzle)]
    items = list(range(len(puzzle.tiles) + len(puzzle.outline)))
    arrays = import_module("xcover.solvers").input_as_arrays(options, items, [])
    search = import_module("xcover.dancing_cells").algorithm_c
    return lambda: sum(1 for _ in search(*arrays))


SOLVERS = {"ubongo": set_up_ubongo, "exact_cover": set_up_exact_cover, "xcover": set_up_xcover}


def _matrix(puzzle: Puzzle) -> Any:
    """Return the exact-cover matrix: a row for each placement, a column for each tile and cell."""
    cells = sorted(puzzle.outline)
    return import_module("numpy").array(
        [
            [other is tile for other in puzzle.tiles] + [cell in covered for cell in cells]
            for tile in puzzle.tiles
            for orientation in puzzle.grid.orientations(tile.shape)
            for _, covered in spots(puzzle.grid, puzzle.outline, orientation)
        ]
    )


def _timed(counts: list[Count]) -> tuple[list[int], float]:
    """Run the counts, and return their results and the processor's seconds for all of them."""
    start = process_time()
    found = [count() for count in counts]
    return found, process_time() - start


def _dealt_puzzles(level: Level, grid: Grid) -> Iterator[Puzzle]:
    for dealt in deal_rounds("solver benchmark", (level,), BOARDS, grid=grid):
        board = dealt.boards[0]
        yield from (Puzzle(board.outline, tiles) for tiles in board.sets)


def compare_on_level(level: Level, grid: Grid) -> None:
    """Print each solver's mean time for dealt puzzles, and exit if the solvers disagree."""
    puzzles = list(dict.fromkeys(_dealt_puzzles(level, grid)))
    seconds: dict[str, float] = dict.fromkeys(SOLVERS, 0.0)
    for turn, first in enumerate(range(0, len(puzzles), BATCH)):
        batch = puzzles[first : first + BATCH]
        answers = {}
        for name in _rotated(list(SOLVERS), turn):
            answers[name], spent = _timed([SOLVERS[name](puzzle) for puzzle in batch])
            if first >= WARM_UP:
                seconds[name] += spent
        if any(counts != answers["ubongo"] for counts in answers.values()):
            raise SystemExit(f"The counts differ on {level} puzzles: {answers}")
    timed = len(puzzles) - WARM_UP
    print(f"{grid.name}, {level}, mean of {timed} puzzles")
    for name, spent in seconds.items():
        _report(name, f"{spent / timed * 1e6:.0f} µs", seconds["ubongo"] / spent)


def _rotated(names: list[str], turn: int) -> list[str]:
    """Return the names moved on by `turn` places, so that no solver always goes first."""
    return names[turn % len(names) :] + names[: turn % len(names)]


def _count_once(name: str, puzzle: Puzzle) -> tuple[list[int], float]:
    """Count a puzzle's solutions with the named solver, and return the count and the seconds."""
    return _timed([SOLVERS[name](puzzle)])


def compare_on_classic(title: str, rows: list[str], published: int) -> None:
    """Print each solver's time for a pentomino puzzle, and exit if a count is not `published`."""
    puzzle = Puzzle.parse("\n".join([PENTOMINOES, *rows]))
    print(f"{title}, {published:,} solutions")
    seconds: dict[str, float] = {}
    for name in SOLVERS:
        with multiprocessing.Pool(1) as pool:  # only a process of its own can stop a C function
            try:
                found, seconds[name] = pool.apply_async(_count_once, (name, puzzle)).get(TIMEOUT)
            except multiprocessing.TimeoutError:
                print(f"  {name:<12} stopped after {TIMEOUT} s")
                continue
        if found != [published]:
            raise SystemExit(f"{name} counts {found[0]:,} solutions of {title}")
        _report(name, f"{seconds[name]:.2f} s", seconds.get("ubongo", nan) / seconds[name])


def _report(name: str, time: str, ratio: float) -> None:
    comparison = "" if name == "ubongo" else f"   ubongo takes {ratio:.2f} of this"
    print(f"  {name:<12} {time:>9}{comparison}", flush=True)


def run() -> None:
    rivals = ", ".join(f"{name} {version(name)}" for name in ("exact_cover", "xcover"))
    print(f"Python {platform.python_version()}, {rivals}")
    for grid in GRIDS.values():
        compare_on_level("easy", grid)
        compare_on_level("hard", grid)
    for title, (rows, published) in CLASSICS.items():
        compare_on_classic(title, rows, published)
