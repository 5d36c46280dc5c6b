"""Searches that run a few steps at a time, and are remembered so that no step is taken twice."""

from collections.abc import Generator, Iterator
from functools import lru_cache
from itertools import combinations

from .checker import Position, Stack, empty_position, placed
from .puzzle import Puzzle
from .solver import complete_stepwise
from .tightest_first import complete_tightest_first

SOLVER_STEPS = 75_000  # after these, a search changes its method
WHOLE_PUZZLE_STEPS = 2_000_000  # the limit for finding out whether a puzzle can be solved at all
NEAREST_STEPS = 500_000  # the limit for finding a solution that keeps some tiles where they lie
SETUP_STEPS = 20  # setting a search up takes about as long as this many steps


class Search:
    """A search for one solution. It is over once it has an answer or has reached its limit."""

    def __init__(self) -> None:
        self.steps = 0
        self.is_over = False
        self.gave_up = False
        self.solution: Position | None = None

    def run_until(self, steps: int) -> None:
        """Go on until the search is over, or has taken this many steps since it began."""
        while not self.is_over and self.steps < steps:
            self._advance(steps - self.steps)

    def _advance(self, most_steps: int) -> None:
        """Do some of the search, in about `most_steps` steps at most, and add them to `steps`."""
        raise NotImplementedError

    def _end(self, solution: Position | None = None, *, gave_up: bool = False) -> None:
        self.is_over, self.solution, self.gave_up = True, solution, gave_up


class Completion(Search):
    """A search that runs a stepwise solver, and gives up after `limit` steps."""

    def __init__(self, solver: Generator[None, None, Position | None], limit: int) -> None:
        super().__init__()
        self._limit = limit
        self._solver = solver

    def _advance(self, most_steps: int) -> None:
        try:
            for _ in range(min(most_steps, self._limit - self.steps)):
                self.steps += 1
                next(self._solver)
        except StopIteration as answer:
            self._end(answer.value)
            return
        if self.steps >= self._limit:
            self._solver.close()  # frees the dead ends that the solver remembers
            self._end(gave_up=True)


class NearestSolution(Search):
    """A search for the solution that keeps the most placed tiles, and then the most loose tiles.

    `firm` are the placed tiles. `known` is a solution that was found earlier. `is_hopeless` says
    that the search of the whole puzzle has already ended without a solution.
    """

    def __init__(
        self, puzzle: Puzzle, firm: Stack, loose: Stack, known: Position | None, is_hopeless: bool
    ) -> None:
        super().__init__()
        self._puzzle, self._known, self._is_hopeless = puzzle, known, is_hopeless
        self._starts = _starts(puzzle, firm, loose)
        self._start = next(self._starts)

    def _advance(self, most_steps: int) -> None:
        """Try to complete the current choice of tiles to keep. If none can, go on to the next."""
        start = self._start
        keeps_tiles = any(start)
        if self._known and _is_part_of(start, self._known):
            self._end(self._known)
            return
        is_out_of_steps = self.steps >= NEAREST_STEPS if keeps_tiles else self._is_hopeless
        if is_out_of_steps:
            self._end(gave_up=True)
            return
        search = _completion(self._puzzle, start) if keeps_tiles else whole_search(self._puzzle)
        before = search.steps
        search.run_until(before + most_steps)
        self.steps += SETUP_STEPS + search.steps - before
        if not search.is_over:
            return
        if search.solution or search.gave_up or not keeps_tiles:
            self._end(search.solution, gave_up=search.gave_up)
        else:
            self._start = next(self._starts)


@lru_cache(maxsize=64)
def whole_search(puzzle: Puzzle) -> Search:
    """Return the one search for any solution of this puzzle, as far as it has got."""
    return Completion(_complete_both_ways(puzzle, empty_position(puzzle)), WHOLE_PUZZLE_STEPS)


def _complete_both_ways(
    puzzle: Puzzle, position: Position
) -> Generator[None, None, Position | None]:
    """Return a solution that keeps the placed tiles, or None. Yield before each step.

    The usual solver goes first. If it has no answer after SOLVER_STEPS, the tightest-first search
    takes over.
    """
    solver = complete_stepwise(puzzle, position)
    for _ in range(SOLVER_STEPS):
        try:
            next(solver)
        except StopIteration as answer:
            solution: Position | None = answer.value
            return solution
        yield
    solver.close()
    return (yield from complete_tightest_first(puzzle, position))


def nearest_search(
    puzzle: Puzzle, stack: Stack, known: Position | None = None, *, is_hopeless: bool = False
) -> Search:
    """Return the one search for the solution nearest to these tiles, as far as it has got."""
    position = placed(puzzle, stack)
    inside = [laid for laid in stack if laid.cells <= puzzle.outline]
    firm = tuple(laid for laid in inside if position[laid.tile])
    loose = tuple(laid for laid in inside if not position[laid.tile])
    return _nearest_search(puzzle, firm, loose, known, is_hopeless)


_nearest_search = lru_cache(maxsize=256)(NearestSolution)


@lru_cache(maxsize=1024)
def _completion(puzzle: Puzzle, position: Position) -> Search:
    """Return the one search for a solution that keeps this position, as far as it has got."""
    return Completion(_complete_both_ways(puzzle, position), NEAREST_STEPS)


def _starts(puzzle: Puzzle, firm: Stack, loose: Stack) -> Iterator[Position]:
    """Yield each position that keeps some of the tiles, the best first and the empty one last."""
    for firm_count in range(len(firm), -1, -1):
        for loose_count in range(len(loose), -1, -1):
            for kept_firm in combinations(firm, firm_count):
                for kept_loose in combinations(loose, loose_count):
                    start = placed(puzzle, kept_firm + kept_loose)
                    if all(start[tile] for tile, _ in kept_loose):
                        yield start


def _is_part_of(position: Position, solution: Position) -> bool:
    """Return whether every placed tile of a position lies where the solution has it."""
    return all(cells in (None, goal) for cells, goal in zip(position, solution, strict=True))
