"""Finds the hints for a card, and the one solution to which they lead.

The hints are the game's own: where to look, which tile goes there, and then that tile in place. A
hinted block is always the first to be built, so that it need not be taken out again.
"""

from typing import NamedTuple

from ..game.hints import REASON_STEPS, Hint, answering_tile, reason_for
from ..teaching.examining import MOST_LISTED, STEPS, Solution, some_solutions
from ..tiling.budget import Budget
from ..tiling.checker import empty_position
from ..tiling.lowering import Building, best_building, building_of
from ..tiling.puzzle import Puzzle
from ..tiling.reasons import Question, best_question
from ..tiling.solver import Placement


class Answer(NamedTuple):
    hints: list[Hint]  # each gives away more than the one before
    building: Building


def answer_for(puzzle: Puzzle) -> Answer:
    """Return the hints and the building of a puzzle whose verdict is that it is solvable."""
    best = best_building(puzzle, Budget(STEPS))
    assert best
    question = best_question(puzzle, empty_position(puzzle), Budget(REASON_STEPS))
    for solution in some_solutions(puzzle, MOST_LISTED):
        tile = answering_tile(question, tuple(cells for _, cells in solution))
        building = _building_from(solution[tile], solution)
        if building.steps[0] == solution[tile] and building.can_be_lowered == best.can_be_lowered:
            return Answer(_reasoned_hints(question, tile, solution[tile]), building)
    # The block that is easiest to work out lies on another. So the hints name a block that can go
    # first, as the game's first hint does on an empty board.
    first = best.steps[0]
    tile = puzzle.tiles.index(first.tile)
    return Answer([Hint("take", tile), Hint("place", tile, first.cells)], best)


def _building_from(first: Placement, solution: Solution) -> Building:
    """Return an order that begins with `first` if it can, and then goes from the top left."""
    return building_of(sorted(solution, key=lambda each: (each != first, min(each.cells))))


def _reasoned_hints(question: Question, tile: int, first: Placement) -> list[Hint]:
    """Return the hints that lead from a question to a tile's place."""
    reason = reason_for(question)
    why = Hint("why", reason=reason)
    which = Hint("take", tile, reason=reason)
    where = Hint("place", tile, first.cells, reason)
    # A question about a tile has already said which tile to take.
    return [why, which, where] if question.tile is None else [why, where]
