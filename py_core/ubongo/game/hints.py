"""Help in three steps: why, which tile, and where. It never undoes what can still be completed."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from ..tiling.budget import Budget
from ..tiling.checker import Position, covered
from ..tiling.dead_ends import Prospect
from ..tiling.puzzle import Puzzle
from ..tiling.reasons import Question, Way, best_question
from ..tiling.searches import Search, nearest_search
from ..tiling.shapes import Shape
from ..tiling.stack import lifted
from .attempt import Attempt, Promise, move_tiles
from .commands import SeatCommand, TileCommand
from .events import Events

Advice = Literal["why", "lift", "move", "take", "place", "searching", "unknown", "impossible"]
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
QUICK_STEPS = 3_000  # taken at once, and enough for a dealt puzzle; a longer search goes in slices
REASON_STEPS = 2_000  # for checking a reason; without enough, the hint says to try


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
    """Return the hint on show. An impossible puzzle says so without being asked."""
    if attempt.finding == "impossible":
        return Hint("impossible")
    if promised := place_still_shown(attempt):
        return promised
    return _asked_hint(attempt) if attempt.hints_here else None


def place_still_shown(attempt: Attempt) -> Hint | None:
    """Return a place that a hint has shown, for as long as its tile is on the way there."""
    for promise in attempt.promises:
        shown = _asked_hint(_when_promised(attempt, promise))
        if shown.cells and shown.tile == promise.tile and shown.cells not in promise.tried:
            return Hint("place", shown.tile, shown.cells)
    return None


def search_near(attempt: Attempt) -> Search:
    """Return the search for the solution nearest to how the tiles lie, after its first steps."""
    if attempt.finding == "impossible":
        search = nearest_search(attempt.puzzle, (), is_hopeless=True)
    else:
        is_hopeless = attempt.finding == "unknown"
        search = nearest_search(
            attempt.puzzle, attempt.stack, attempt.solution, is_hopeless=is_hopeless
        )
    search.run_until(QUICK_STEPS)
    return search


def searches_for_hint(attempt: Attempt) -> list[Search]:
    """Return the searches on which the hint on show depends."""
    searches = [search_near(_when_promised(attempt, promise)) for promise in attempt.promises]
    if attempt.hints_here and not place_still_shown(attempt):
        searches.append(search_near(attempt))
    return searches


def _asked_hint(attempt: Attempt) -> Hint:
    """Return the step that the player has got to by asking in this position."""
    search = search_near(attempt)
    solution = search.solution
    if solution is None:
        return Hint("unknown" if search.is_over else "searching")
    reason, tile = _reason_and_tile(attempt, solution)
    if attempt.hints_here == WHY:
        return Hint("why", reason=reason)
    return _advice(attempt, solution, tile, attempt.hints_here)._replace(reason=reason)


def _when_promised(attempt: Attempt, promise: Promise) -> Attempt:
    return replace(attempt, stack=promise.stack, hints_here=WHERE)


def with_hint(attempt: Attempt) -> Attempt:
    step = attempt.hints_here + 1
    was_shown = attempt.was_shown or step >= WHERE
    return replace(attempt, hinted=True, was_shown=was_shown, hints_here=step)


def move_under_hints(before: Attempt, command: SeatCommand) -> tuple[Attempt, Events]:
    after, events = move_tiles(before, command)
    if after.solved or not isinstance(command, TileCommand):
        return replace(after, promises=()), events
    return replace(after, promises=_promises_after(before, after, command.tile)), events


def _promises_after(before: Attempt, after: Attempt, moved: int) -> tuple[Promise, ...]:
    promises = [promise for promise in before.promises if promise.tile == moved]
    if before.hints_here >= WHERE and not after.hints_here:
        promises.append(Promise(before.stack, moved))
    if cells := after.position[moved]:
        promises = [replace(promise, tried=promise.tried | {cells}) for promise in promises]
    return tuple(promises)


def coached_hint(attempt: Attempt) -> Hint:
    """Return the next place at once and with no reason, big tiles first, for a hand to act out."""
    solution = search_near(attempt).solution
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


@lru_cache(maxsize=64)
def _question(puzzle: Puzzle, position: Position) -> Question:
    return best_question(puzzle, position, Budget(REASON_STEPS))


def _advice(attempt: Attempt, solution: Position, tile: int, step: int) -> Hint:
    """Say what to do with the tile. A tile with nowhere to go yet has to come off."""
    goal, lying = solution[tile], attempt.cells_under(tile)
    is_clear = goal and not any(goal & cells for _, cells in lifted(attempt.stack, tile))
    if step >= WHERE and is_clear:
        return Hint("place", tile, goal)
    if lying is None:
        return Hint("take", tile)
    return Hint("move" if is_clear and not attempt.position[tile] else "lift", tile)
