"""Counts the tiles that a solution leaves over: one in a dealt puzzle, any number in a made one."""

from functools import lru_cache

from .budget import Budget, SearchLimit
from .puzzle import Puzzle
from .solver import solutions

SEARCH_STEPS = 25_000  # about 0.1 s in CPython


@lru_cache(maxsize=32)
def left_over(puzzle: Puzzle) -> int | None:
    """Return how many tiles every solution leaves, or None if that varies or takes long to tell."""
    counts = left_over_by_area(puzzle)
    if len(counts) > 1:
        counts = set()
        try:
            for solution in solutions(puzzle, Budget(SEARCH_STEPS)):
                counts.add(len(puzzle.tiles) - len(solution))
                if len(counts) > 1:
                    break
        except SearchLimit:
            return None
    return counts.pop() if len(counts) == 1 else None


def left_over_by_area(puzzle: Puzzle) -> set[int]:
    """Return each number of tiles that can be left out so that the rest have the outline's area."""
    choices = {(0, 0)}  # the area and the number of the tiles that are left out
    for tile in puzzle.tiles:
        choices |= {(area + len(tile.shape), count + 1) for area, count in choices}
    surplus = sum(len(tile.shape) for tile in puzzle.tiles) - len(puzzle.outline)
    return {count for area, count in choices if area == surplus}


def twist_words(puzzle: Puzzle) -> tuple[str, int]:
    """Return the key of the words that are true of this puzzle's twist, and their `{count}`."""
    key = f"twist.{puzzle.twist}"
    if not puzzle.rules.leaves_tiles:
        return key, 0
    count = left_over(puzzle)
    if count is None:
        return f"{key}.some", 0
    endings = {0: ".none", 1: ""}
    return key + endings.get(count, ".many"), count
