"""Draw a solution of a puzzle, or count its solutions."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress

from ..tiling.budget import Budget, SearchLimit
from ..tiling.lowering import Building, best_building, building_of
from ..tiling.obstacles import obstacle
from ..tiling.puzzle import Puzzle
from ..tiling.solver import count_solutions, solutions
from .drawing import draw
from .files import load_puzzle
from .options import add_puzzle, add_time_limit
from .stopwatch import Stopwatch

LOWERING_STEPS = 25_000


def configure(parser: ArgumentParser) -> None:
    add_puzzle(parser)
    parser.add_argument("--count", action="store_true", help="print the number of solutions")
    add_time_limit(parser)


def run(arguments: Namespace) -> int:
    """Print a solution or the count. Return 1 if there is no solution to draw, and else 0."""
    puzzle = load_puzzle(arguments.file, arguments.twist, arguments.grid)
    reason = obstacle(puzzle)
    building = None
    with closing(Stopwatch(arguments.time_limit)) as budget:
        if arguments.count:
            answer = "0" if reason else str(count_solutions(puzzle, budget))
        else:
            building = None if reason else _building(puzzle, budget)
            answer = draw(building.steps, puzzle.tiles, colour=_wants_colour()) if building else ""
    if answer:
        print(answer)
    if building and not building.can_be_lowered:
        print("note: these blocks cannot be lowered into place one by one", file=sys.stderr)
    if reason or not answer:
        print(f"no solution: {reason or 'every way to lay the tiles was tried'}", file=sys.stderr)
    return 0 if answer else 1


def _building(puzzle: Puzzle, budget: Budget) -> Building | None:
    """Return a solution in its order of building, or None if there is none.

    If the first solution cannot be lowered, a short search looks for one that can.
    """
    solution = next(solutions(puzzle, budget), None)
    if solution is None:
        return None
    first = building_of(solution)
    if not first.can_be_lowered:
        with suppress(SearchLimit):
            return best_building(puzzle, Budget(LOWERING_STEPS))
    return first


def _wants_colour() -> bool:
    """Return whether the output is a terminal, and neither NO_COLOR nor TERM rules colour out."""
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not refused
