"""Finds an order in which real blocks can be lowered straight down into a solution.

A block must wait for every block that has a cube below one of its own. A solution has no gaps, so
a block that has waited rests on the floor or on other blocks everywhere. There is no such order if
blocks hook over one another. Flat tiles can be laid in any order.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from .budget import Budget, SearchLimit
from .gravity import DOWN
from .puzzle import Puzzle
from .shapes import LAYER, Shape, shifted
from .solver import Placement, solutions


class Building(NamedTuple):
    """A solution, with its tiles in the order in which to lay them."""

    steps: tuple[Placement, ...]
    can_be_lowered: bool  # if not, some of the blocks must be hooked together outside the outline


def best_building(puzzle: Puzzle, budget: Budget | None = None) -> Building | None:
    """Return a solution that can be lowered, or else any solution, or None if there is none.

    If the budget runs out, this returns the best so far, or raises SearchLimit if there is none.
    """
    buildings = map(building_of, solutions(puzzle, budget))
    first = next(buildings, None)
    if first and not first.can_be_lowered:
        with suppress(SearchLimit):
            return next((each for each in buildings if each.can_be_lowered), first)
    return first


def building_of(solution: Iterable[Placement]) -> Building:
    """Put a solution's tiles into an order of building. The given order decides where it can.

    Where blocks hook over one another, the block that lies on the fewest missing cubes goes next.
    """
    waiting = {each: _cubes_under(each) for each in solution}
    steps: list[Placement] = []
    can_be_lowered = True
    while waiting:
        step = min(waiting, key=lambda each: len(waiting[each]))
        if waiting.pop(step):
            can_be_lowered = False
        waiting = {each: missing - step.cells for each, missing in waiting.items()}
        steps.append(step)
    return Building(tuple(steps), can_be_lowered)


def _cubes_under(block: Placement) -> Shape:
    """Return the cubes on which a block rests, which other blocks must fill first."""
    if block.tile.grid.is_flat:
        return frozenset()
    return frozenset(cube for cube in shifted(block.cells, DOWN) if cube[LAYER] >= 0) - block.cells
