"""Finds the solutions and the level of a puzzle that a teacher is making, by bounded searches."""

from contextlib import suppress
from itertools import islice, pairwise
from math import sqrt
from typing import NamedTuple

from ..dealing.boards import LEVELS, Level
from ..dealing.effort import effort, tries
from ..dealing.rng import stream
from ..tiling.budget import Budget, SearchLimit
from ..tiling.limits import puzzle_error
from ..tiling.obstacles import obstacle
from ..tiling.playable import check_size
from ..tiling.puzzle import Puzzle
from ..tiling.solver import Placement, count_solutions, solutions

STEPS = 25_000  # for each search; about 0.1 s in CPython
MOST_LISTED = 100  # solutions to page through
EXACT_TILES, EXACT_CELLS = 5, 25  # past these, the effort is sampled
SAMPLES, SAMPLE_STEPS = 3, 60  # how many plays are simulated, and the most moves in each

Solution = tuple[Placement, ...]


class Findings(NamedTuple):
    """What the puzzle maker shows about a puzzle."""

    solutions: int
    is_whole: bool  # False if the count ran out of steps, so that there may be more solutions
    examples: list[Solution]
    level: Level | None


def examine(puzzle: Puzzle) -> Findings:
    """Count and list a puzzle's solutions, and rate its level.

    Raises PuzzleError, with the reason, if the puzzle is too large or is found to have no solution.
    """
    check_size(puzzle)
    if reason := obstacle(puzzle):
        raise reason
    listed = some_solutions(puzzle, MOST_LISTED)
    count, is_whole = len(listed), False
    with suppress(SearchLimit):
        count, is_whole = count_solutions(puzzle, Budget(STEPS)), True
    if is_whole and not count:
        raise puzzle_error("no-solution", "every way to lay the tiles was tried")
    return Findings(count, is_whole, listed, level_of(puzzle) if count else None)


def some_solutions(puzzle: Puzzle, most: int) -> list[Solution]:
    """Return up to `most` solutions: as many as a short search finds."""
    found: list[Solution] = []
    with suppress(SearchLimit):
        found.extend(islice(solutions(puzzle, Budget(STEPS)), most))
    return found


def level_of(puzzle: Puzzle) -> Level:
    """Return the level whose median effort is nearest to the puzzle's effort, by ratio.

    The effort of a large puzzle is sampled.
    """
    is_small = len(puzzle.tiles) <= EXACT_TILES and len(puzzle.outline) <= EXACT_CELLS
    work = effort(puzzle) if is_small else _sampled_effort(puzzle)
    medians = [puzzle.grid.recipes[level].efforts[3] for level in LEVELS]
    boundaries = [sqrt(lower * upper) for lower, upper in pairwise(medians)]
    return LEVELS[sum(work > boundary for boundary in boundaries)]


def _sampled_effort(puzzle: Puzzle) -> float:
    """Estimate how many placements a model player tries, from a few short simulated plays."""
    runs = (
        islice(tries(puzzle, stream("", "effort", run)), SAMPLE_STEPS) for run in range(SAMPLES)
    )
    steps = sum(len(list(run)) for run in runs) / SAMPLES
    return (steps + len(puzzle.tiles)) / 2  # every other placement is also taken back
