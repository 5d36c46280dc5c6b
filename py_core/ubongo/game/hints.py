"""Help from the position as it lies. It never undoes what can still be completed."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from ..tiling.budget import Budget, SearchLimit
from ..tiling.checker import Position, Stack, placed
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.solver import complete
from .attempt import Attempt

Advice = Literal["lift", "move", "take", "place", "unknown"]

STEPS = 200_000  # far more than a dealt puzzle needs; a puzzle from a link may run out


class Hint(NamedTuple):
    advice: Advice
    tile: int | None = None
    cells: Shape | None = None


def hint(attempt: Attempt) -> Hint | None:
    """Asking again in the same position says where the tile goes."""
    if not attempt.hints_here:
        return None
    solution = nearest_solution(attempt.puzzle, attempt.stack)
    if solution is None:
        return Hint("unknown")
    position = attempt.position
    astray = [tile for tile, cells in attempt.stack if cells != solution[tile]]
    if blocking := [tile for tile in astray if position[tile]]:
        return Hint("lift", blocking[-1])
    waiting = (tile for tile in range(len(solution)) if not attempt.cells_under(tile))
    tile = astray[-1] if astray else max(waiting, key=lambda each: len(solution[each] or ()))
    if attempt.hints_here > 1:
        return Hint("place", tile, solution[tile])
    return Hint("move" if astray else "take", tile)


@lru_cache(maxsize=4)
def nearest_solution(puzzle: Puzzle, stack: Stack = ()) -> Position | None:
    """A solution that keeps as many placed tiles as any does, and then as many loose ones."""
    position, budget = placed(puzzle, stack), Budget(STEPS)
    firm = tuple(laid for laid in stack if position[laid.tile])
    loose = tuple(laid for laid in stack if laid not in firm and laid.cells <= puzzle.outline)
    try:
        for kept in _most_first(firm, loose):
            start = placed(puzzle, kept)
            if all(start[tile] for tile, _ in kept) and (found := complete(puzzle, start, budget)):
                return found
    except SearchLimit:
        pass
    return None


def _most_first(firm: Stack, loose: Stack) -> Iterator[Stack]:
    for firm_count in range(len(firm), -1, -1):
        for loose_count in range(len(loose), -1, -1):
            for some in combinations(firm, firm_count):
                yield from (some + more for more in combinations(loose, loose_count))
