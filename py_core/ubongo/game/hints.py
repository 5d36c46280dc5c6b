"""Hints come in three steps: why, which tile, and where.

On an empty board there is nothing to explain, so the first hint names a tile. A child's first hint
shows where a tile goes.

Hints lead to the solution that is nearest to how the tiles lie, so they never undo work that can
still be completed. A tile on the board is placed if it fits, and loose if it does not.
"""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from ..tiling.budget import Budget
from ..tiling.checker import Position, covered
from ..tiling.dead_ends import Prospect
from ..tiling.laying import can_land
from ..tiling.puzzle import Puzzle
from ..tiling.reasons import Question, Way, best_question
from ..tiling.searches import Search, nearest_search
from ..tiling.shapes import Shape
from ..tiling.stack import lifted
from .attempt import Attempt, FollowedHint, move_tiles
from .commands import SeatCommand, TileCommand
from .events import Events
from .settings import Player
from .tuning import Tuning

Advice = Literal["why", "lift", "move", "take", "place", "searching", "unknown", "impossible"]
ReasonKind = Literal[
    # In these four, the placed tiles cannot be completed to a solution.
    "bare",  # No remaining tile can cover some cell.
    "misfit",  # Some remaining tile fits nowhere.
    "pocket",  # The remaining tiles cannot fill some enclosed area.
    "deep",  # Only a longer search shows that there is no solution.
    # In the rest, the placed tiles are right.
    "loose",  # A loose tile lies in the way.
    "cell",  # Every wrong way to cover this cell leads to an obvious dead end.
    "tile",  # Every wrong place for this tile leads to an obvious dead end.
    "try",  # There is no short reason, but this cell or tile leaves the fewest ways to try.
]

WHY, WHICH, WHERE = 1, 2, 3
# These search steps are taken at once, and are enough for a dealt puzzle. A longer search is run in
# slices.
QUICK_STEPS = 3_000
# These search steps may be spent on finding a reason. If they run out, the hint says to try.
REASON_STEPS = 2_000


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
    needs_flip: bool = False  # Whether the tile must lie on another side to reach its place.


def hint(attempt: Attempt) -> Hint | None:
    """Return the hint to show now, if any. An impossible puzzle says so without being asked."""
    if attempt.finding == "impossible":
        return Hint("impossible")
    if place := place_still_shown(attempt):
        return place
    return _asked_hint(attempt) if attempt.hints_here else None


def place_still_shown(attempt: Attempt) -> Hint | None:
    """Return a place that an earlier hint showed, while the player is still moving its tile there.

    The place is no longer shown once the tile has been placed on it, or another tile is moved.
    """
    for followed in attempt.followed_hints:
        shown = _asked_hint(_as_it_was(attempt, followed))
        tile, goal = followed.tile, shown.cells
        if shown.tile != tile or not goal or goal in followed.tried:
            continue
        if can_land(attempt.puzzle, attempt.stack, tile, goal):  # a loose block may have fallen in
            return Hint("place", tile, goal, needs_flip=must_be_flipped(attempt, tile, goal))
    return None


def must_be_flipped(attempt: Attempt, tile: int, goal: Shape) -> bool:
    """Return whether no turn of the tile, with its present side up, gives the shape of `goal`."""
    puzzle = attempt.puzzle
    return puzzle.grid.needs_flip(puzzle.tiles[tile].shape, attempt.poses[tile], goal)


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
    searches = [search_near(_as_it_was(attempt, each)) for each in attempt.followed_hints]
    if attempt.hints_here and not place_still_shown(attempt):
        searches.append(search_near(attempt))
    return searches


def _asked_hint(attempt: Attempt) -> Hint:
    """Return the why, which or where hint, by how often the player has asked in this position."""
    search = search_near(attempt)
    solution = search.solution
    if solution is None:
        return Hint("unknown" if search.is_over else "searching")
    reason, tile = _reason_and_tile(attempt, solution)
    if attempt.hints_here == WHY:
        return Hint("why", reason=reason)
    return _advice(attempt, solution, tile, attempt.hints_here)._replace(reason=reason)


def _as_it_was(attempt: Attempt, followed: FollowedHint) -> Attempt:
    """Return the attempt as it was while the hint was on show, before its tile was moved."""
    return replace(attempt, stack=followed.stack, hints_here=WHERE)


def with_hint(attempt: Attempt, player: Player, tuning: Tuning) -> Attempt:
    """Return the attempt after its player has been given one more step of a hint."""
    if player.is_child:
        first_step = tuning.kids_hint_step
    else:
        first_step = WHY if attempt.stack else tuning.empty_board_hint_step
    step = max(attempt.hints_here + 1, first_step)
    return replace(
        attempt,
        hinted=True,
        was_shown=attempt.was_shown or step >= WHERE,
        hints_here=step,
        is_guided=first_step >= WHERE,
    )


def move_under_hints(before: Attempt, command: SeatCommand) -> tuple[Attempt, Events]:
    """Apply a move, and keep track of any hint whose place should stay on show after the move."""
    after, events = move_tiles(before, command)
    if after.solved or not isinstance(command, TileCommand):
        return replace(after, followed_hints=()), events
    if before.is_guided and len(after.stack) < len(before.stack):
        # A child who takes a tile off, as the hint may have asked, need not ask again for a place.
        after = replace(after, hints_here=before.hints_here)
    return replace(after, followed_hints=_followed_hints(before, after, command.tile)), events


def _followed_hints(before: Attempt, after: Attempt, moved: int) -> tuple[FollowedHint, ...]:
    """Return the hints that the player may still be following after moving the tile `moved`.

    Hints that were followed with another tile are dropped. A "where" hint that this move has ended
    is added. If the tile is now placed, each hint notes that place as tried.
    """
    followed = [each for each in before.followed_hints if each.tile == moved]
    if before.hints_here >= WHERE and not after.hints_here:
        followed.append(FollowedHint(before.stack, moved))
    if cells := after.position[moved]:
        followed = [replace(each, tried=each.tried | {cells}) for each in followed]
    return tuple(followed)


def _astray(attempt: Attempt, solution: Position) -> list[int]:
    """Return the tiles on the board that do not lie as in the solution, the latest last."""
    return [tile for tile, cells in attempt.stack if cells != solution[tile]]


def _reason_and_tile(attempt: Attempt, solution: Position) -> tuple[Reason, int]:
    """Return the reason that a hint gives, and the tile that the player should move next.

    A wrongly placed tile comes first, preferably one beside the dead end that it causes. Next comes
    a loose tile that covers free cells. Otherwise the reason points to the cell or tile that is
    easiest to work out.
    """
    puzzle, position = attempt.puzzle, attempt.position
    astray = _astray(attempt, solution)
    if blocking := [tile for tile in astray if position[tile]]:
        flaw = Prospect.of(puzzle, position).flaw()
        reason = Reason(*flaw) if flaw else Reason("deep")
        rim = {near for cell in reason.cells for near in puzzle.grid.neighbours(cell)}
        beside = [tile for tile in blocking if rim.intersection(position[tile] or ())]
        return reason, (beside or blocking)[-1]

    question = _question(puzzle, position)
    tile = answering_tile(question, solution)
    free = puzzle.outline - covered(position)
    # The tile to place is not in its own way, unless it overlaps another tile.
    others = [each for each in astray if each != tile or _overlaps_another(attempt, tile)]
    if in_the_way := [each for each in others if free & (attempt.cells_under(each) or set())]:
        return Reason("loose", tile=in_the_way[-1]), in_the_way[-1]
    return reason_for(question), tile


def answering_tile(question: Question, solution: Position) -> int:
    """Return the tile that a question is about, or else the tile on its cell in this solution."""
    if question.tile is not None:
        return question.tile
    return next(index for index, cells in enumerate(solution) if question.cell in (cells or ()))


def reason_for(question: Question) -> Reason:
    """Return the reason that points a player to a question's cell or tile."""
    kind: ReasonKind = "try"
    if question.is_settled:
        kind = "cell" if question.cell else "tile"
    cells = frozenset([question.cell] if question.cell else [])
    return Reason(kind, cells, question.tile, question.ways)


def _overlaps_another(attempt: Attempt, tile: int) -> bool:
    cells = attempt.cells_under(tile) or frozenset()
    return any(cells & other for _, other in lifted(attempt.stack, tile))


@lru_cache(maxsize=64)
def _question(puzzle: Puzzle, position: Position) -> Question:
    """Return the cell or tile that is easiest to work out next."""
    return best_question(puzzle, position, Budget(REASON_STEPS))


def _advice(attempt: Attempt, solution: Position, tile: int, step: int) -> Hint:
    """Return what to do with the tile, at the hint's "which" or "where" step.

    The "where" step shows the tile's place, if the tile can land there now. Otherwise a tile in
    the tray is to be taken, a loose tile whose place is clear is to be moved, and any other lifted.
    """
    goal, lying = solution[tile], attempt.cells_under(tile)
    is_clear = goal and can_land(attempt.puzzle, attempt.stack, tile, goal)
    needs_flip = goal is not None and must_be_flipped(attempt, tile, goal)
    if step >= WHERE and is_clear:
        return Hint("place", tile, goal, needs_flip=needs_flip)
    if lying is None:
        return Hint("take", tile, needs_flip=needs_flip)
    if is_clear and not attempt.position[tile]:
        return Hint("move", tile, needs_flip=needs_flip)
    return Hint("lift", tile)
