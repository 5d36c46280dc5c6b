"""Finds the hints for a card, and the one solution to which they lead.

If a short reason gives the first move, the hints are the game's own: where to look, which tile goes
there, and then that tile in place. Most cards have no such reason. Their first hint names a tile
and one cell that it covers, which leaves only a few ways to try with the real tile. Further
hints each lay one more tile, until only two are left.

A hinted block is always the first to be built, so that it need not be taken out again.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..game.hints import REASON_STEPS, Hint, Reason, reason_for
from ..teaching.examining import MOST_LISTED, STEPS, some_solutions
from ..tiling.budget import Budget
from ..tiling.checker import empty_position
from ..tiling.dead_ends import Prospect
from ..tiling.laying import footholds
from ..tiling.lowering import Building, best_building, building_of
from ..tiling.puzzle import Puzzle
from ..tiling.reasons import Question, best_question
from ..tiling.shapes import Cell

LEFT_TO_THE_OWNER = 2  # after the first tile, hints stop when this many tiles are left


class Answer(NamedTuple):
    hints: list[Hint]  # each gives away more than the one before
    building: Building


class _Start(NamedTuple):
    """A building, and which of the puzzle's tiles is its first step."""

    tile: int
    building: Building


def answer_for(puzzle: Puzzle) -> Answer:
    """Return the hints and the building of a puzzle whose verdict is that it is solvable."""
    hints, building = _first_move(puzzle)
    further = [
        Hint("place", puzzle.tiles.index(tile), cells)
        for tile, cells in building.steps[1:-LEFT_TO_THE_OWNER]
    ]
    return Answer([*hints, *further], building)


def _first_move(puzzle: Puzzle) -> Answer:
    """Return a building, and the hints that lead to its first step."""
    starts = list(_starts(puzzle))
    question = best_question(puzzle, empty_position(puzzle), Budget(REASON_STEPS))
    if question.is_settled:
        for start in starts:
            if _answers(start, question):
                return Answer(_reasoned_hints(question, start), start.building)
    start, cell = _narrowest_clue(puzzle, starts)
    clue = Reason("try", frozenset([cell]), start.tile)
    hints = [
        Hint("take", start.tile, reason=clue),
        Hint("place", start.tile, start.building.steps[0].cells, clue),
    ]
    return Answer(hints, start.building)


def _starts(puzzle: Puzzle) -> Iterator[_Start]:
    """Yield each solution once for each tile that can go first.

    Solutions whose blocks hook together are left out, unless there is no other.
    """
    best = best_building(puzzle, Budget(STEPS))
    assert best
    for solution in [*some_solutions(puzzle, MOST_LISTED), best.steps]:
        from_top_left = sorted(solution, key=lambda each: min(each.cells))
        for first in from_top_left:
            building = building_of([first, *(each for each in from_top_left if each != first)])
            if building.steps[0] == first and building.can_be_lowered == best.can_be_lowered:
                yield _Start(puzzle.tiles.index(first.tile), building)


def _answers(start: _Start, question: Question) -> bool:
    """Return whether the first tile is the one that a question asks about, or covers its cell."""
    return start.tile == question.tile or question.cell in start.building.steps[0].cells


def _reasoned_hints(question: Question, start: _Start) -> list[Hint]:
    """Return the hints that lead from a question to the first tile's place."""
    reason = reason_for(question)
    why = Hint("why", reason=reason)
    which = Hint("take", start.tile, reason=reason)
    where = Hint("place", start.tile, start.building.steps[0].cells, reason)
    # A question about a tile has already said which tile to take.
    return [why, which, where] if question.tile is None else [why, where]


def _narrowest_clue(puzzle: Puzzle, starts: list[_Start]) -> tuple[_Start, Cell]:
    """Return the first tile and the cell it covers that leave the fewest ways to lay the tile.

    Of equally good cells, one on the floor is taken, because the real card shows it.
    """
    prospect = Prospect.of(puzzle, empty_position(puzzle))
    floor = footholds(puzzle, frozenset())

    def ways(clue: tuple[_Start, Cell]) -> tuple[int, bool]:
        start, cell = clue
        bit = prospect.raster.mask(frozenset([cell]))
        return sum(1 for place in prospect.places[start.tile] if place & bit), cell not in floor

    clues = [(start, cell) for start in starts for cell in sorted(start.building.steps[0].cells)]
    return min(clues, key=ways)
