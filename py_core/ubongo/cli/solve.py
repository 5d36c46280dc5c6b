"""Draw a solution of a puzzle, or count its solutions."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

from ..tiling.obstacles import obstacle
from ..tiling.solver import count_solutions, solutions
from .drawing import draw
from .files import load_puzzle
from .options import add_puzzle, add_time_limit
from .stopwatch import Stopwatch


def configure(parser: ArgumentParser) -> None:
    add_puzzle(parser)
    parser.add_argument("--count", action="store_true", help="print the number of solutions")
    add_time_limit(parser)


def run(arguments: Namespace) -> int:
    """Print a solution or the count. Return 1 if there is no solution to draw, and else 0."""
    puzzle = load_puzzle(arguments.file, arguments.twist, arguments.grid)
    reason = obstacle(puzzle)
    with closing(Stopwatch(arguments.time_limit)) as budget:
        if arguments.count:
            answer = "0" if reason else str(count_solutions(puzzle, budget))
        else:
            solution = None if reason else next(solutions(puzzle, budget), None)
            answer = draw(solution, puzzle.tiles, colour=_wants_colour()) if solution else ""
    if answer:
        print(answer)
    if reason or not answer:
        print(f"no solution: {reason or 'every way to lay the tiles was tried'}", file=sys.stderr)
    return 0 if answer else 1


def _wants_colour() -> bool:
    """Return whether the output is a terminal, and neither NO_COLOR nor TERM rules colour out."""
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not refused
