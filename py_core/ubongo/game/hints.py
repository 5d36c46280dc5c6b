"""Help from the position as it lies. It never undoes what can still be completed."""

from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from ..tiling.budget import Budget, SearchLimit
from ..tiling.checker import Position, empty_position
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.solver import complete
from .attempt import Attempt

Advice = Literal["lift", "take", "place", "unknown"]

STEPS = 200_000  # far more than a dealt puzzle needs; a puzzle from a link may run out


class Hint(NamedTuple):
    advice: Advice
    tile: int | None = None
    cells: Shape | None = None


def hint(attempt: Attempt) -> Hint | None:
    """Asking again in the same position says where the tile goes."""
    if not attempt.hints_here:
        return None
    solution = nearest_solution(attempt.puzzle, attempt.position)
    if solution is None:
        return Hint("unknown")
    tiles = range(len(solution))
    wrong = [tile for tile in tiles if attempt.position[tile] not in (None, solution[tile])]
    if wrong:
        return Hint("lift", wrong[-1])
    waiting = (tile for tile in tiles if attempt.position[tile] is None)
    tile = max(waiting, key=lambda tile: len(attempt.puzzle.tiles[tile].shape))
    return Hint("take", tile) if attempt.hints_here == 1 else Hint("place", tile, solution[tile])


@lru_cache(maxsize=4)
def nearest_solution(puzzle: Puzzle, position: Position | None = None) -> Position | None:
    """A solution that keeps as many of the placed tiles as any does."""
    position = position or empty_position(puzzle)
    placed = [tile for tile, cells in enumerate(position) if cells]
    budget = Budget(STEPS)
    try:
        for count in range(len(placed), -1, -1):
            for kept in combinations(placed, count):
                rest = tuple(cells if tile in kept else None for tile, cells in enumerate(position))
                if solution := complete(puzzle, rest, budget):
                    return solution
    except SearchLimit:
        pass
    return None
