"""Help in three steps: why, which tile, and where. It never undoes what can still be completed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from ..tiling.budget import Budget, SearchLimit
from ..tiling.checker import Laid, Position, Stack, covered, placed
from ..tiling.dead_ends import Prospect
from ..tiling.puzzle import Puzzle
from ..tiling.reasons import Question, Way, best_question
from ..tiling.shapes import Shape
from ..tiling.solver import complete
from ..tiling.stack import lifted
from .attempt import Attempt, move_tiles
from .commands import SeatCommand, TileCommand
from .events import Events

Advice = Literal["why", "lift", "move", "take", "place", "unknown"]
ReasonKind = Literal[
    "bare",  # these three are flaws: the position is plainly dead
    "misfit",
    "pocket",
    "deep",  # it is dead, but not plainly
    "loose",  # a tile that does not fit lies in the way
    "cell",  # every wrong way to cover this cell is plainly dead
    "tile",  # and every wrong place for this tile
    "try",  # there is no short reason; this cell or tile leaves the fewest ways to try
]

WHY, WHICH, WHERE = 1, 2, 3
STEPS = 200_000  # far more than a dealt puzzle needs; a puzzle from a link may run out


class Reason(NamedTuple):
    kind: ReasonKind
    cells: Shape = frozenset()
    tile: int | None = None
    ways: tuple[Way, ...] = ()


class Hint(NamedTuple):
    advice: Advice
    tile: int | None = None
    cells: Shape | None = None
    reason: Reason | None = None


def hint(attempt: Attempt) -> Hint | None:
    """Each asking in the same position is a step further."""
    if attempt.promised:
        return Hint("place", *attempt.promised)
    if not attempt.hints_here:
        return None
    solution = nearest_solution(attempt.puzzle, attempt.stack)
    if solution is None:
        return Hint("unknown")
    reason, tile = _reason_and_tile(attempt, solution)
    if attempt.hints_here == WHY:
        return Hint("why", reason=reason)
    return _advice(attempt, solution, tile, attempt.hints_here)._replace(reason=reason)


def with_hint(attempt: Attempt) -> Attempt:
    step = attempt.hints_here + 1
    was_shown = attempt.was_shown or step >= WHERE
    return replace(attempt, hinted=True, was_shown=was_shown, hints_here=step)


def move_under_hints(before: Attempt, command: SeatCommand) -> tuple[Attempt, Events]:
    after, events = move_tiles(before, command)
    tile = command.tile if isinstance(command, TileCommand) else None
    promised = None if tile is None else _still_promised(before, after, tile)
    return replace(after, promised=promised), events


def _still_promised(before: Attempt, after: Attempt, moved: int) -> Laid | None:
    """A place that has been shown stays on show while its tile is on the way there."""
    shown = hint(before) if before.promised or before.hints_here >= WHERE else None
    if shown and shown.cells and shown.tile == moved and after.position[moved] != shown.cells:
        is_shown_anyway = after.hints_here and not before.promised
        return None if is_shown_anyway or after.solved else Laid(moved, shown.cells)
    return None


def coached_hint(attempt: Attempt) -> Hint:
    """The whole way at once and with no reason, big tiles first, for a hand to act out."""
    solution = nearest_solution(attempt.puzzle, attempt.stack)
    if solution is None:
        return Hint("unknown")
    astray = _astray(attempt, solution)
    if blocking := [tile for tile in astray if attempt.position[tile]]:
        return Hint("lift", blocking[-1])
    waiting = (tile for tile in range(len(solution)) if not attempt.cells_under(tile))
    tile = astray[-1] if astray else max(waiting, key=lambda each: len(solution[each] or ()))
    return Hint("place", tile, solution[tile])


def _astray(attempt: Attempt, solution: Position) -> list[int]:
    return [tile for tile, cells in attempt.stack if cells != solution[tile]]


def _reason_and_tile(attempt: Attempt, solution: Position) -> tuple[Reason, int]:
    puzzle, position = attempt.puzzle, attempt.position
    astray = _astray(attempt, solution)
    if blocking := [tile for tile in astray if position[tile]]:
        flaw = Prospect.of(puzzle, position).flaw()
        reason = Reason(*flaw) if flaw else Reason("deep")
        rim = {near for cell in reason.cells for near in puzzle.grid.neighbours(cell)}
        beside = [tile for tile in blocking if rim.intersection(position[tile] or ())]
        return reason, (beside or blocking)[-1]

    question = _question(puzzle, position)
    tile = question.tile
    if tile is None:
        tile = next(index for index, cells in enumerate(solution) if question.cell in (cells or ()))
    free = puzzle.outline - covered(position)
    # One that is where it belongs, but on top of another, only needs that other one moved.
    others = [each for each in astray if each != tile or _lies_under_another(attempt, tile)]
    if in_the_way := [each for each in others if free & (attempt.cells_under(each) or set())]:
        return Reason("loose", tile=in_the_way[-1]), in_the_way[-1]
    kind: ReasonKind = "try" if not question.is_settled else "cell" if question.cell else "tile"
    cells = frozenset([question.cell] if question.cell else [])
    return Reason(kind, cells, question.tile, question.ways), tile


def _lies_under_another(attempt: Attempt, tile: int) -> bool:
    cells = attempt.cells_under(tile) or frozenset()
    return any(cells & other for _, other in lifted(attempt.stack, tile))


@lru_cache(maxsize=4)
def _question(puzzle: Puzzle, position: Position) -> Question:
    return best_question(puzzle, position, Budget(STEPS // 10))


def _advice(attempt: Attempt, solution: Position, tile: int, step: int) -> Hint:
    """A tile with nowhere to go yet has to come off."""
    goal, lying = solution[tile], attempt.cells_under(tile)
    is_clear = goal and not any(goal & cells for _, cells in lifted(attempt.stack, tile))
    if step >= WHERE and is_clear:
        return Hint("place", tile, goal)
    if lying is None:
        return Hint("take", tile)
    return Hint("move" if is_clear and not attempt.position[tile] else "lift", tile)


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
