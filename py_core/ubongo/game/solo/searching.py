"""Searches a large puzzle from a link while it is played, in slices that hold up no move.

What the search finds goes into the log as a `Searched` command, so a restored game knows it.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from ...tiling.checker import Laid, Position, Stack, is_filled, placed
from ...tiling.puzzle import Puzzle
from ...tiling.searches import Search, whole_search
from ...tiling.shapes import shifted
from ..commands import Finding, Searched
from ..hints import search_near, searches_for_hint
from ..refusal import Refusal
from .run import Run

SLICE_STEPS = 1_000  # The search steps in one slice, which take about 15 ms in a browser.

Solvability = Finding | Literal["searching"]


def solvability(run: Run) -> Solvability | None:
    """Return what is known about whether the linked puzzle in play can be solved.

    Return None if there is nothing to tell the player: no puzzle from a link is in play, or the
    first slice of the search has already solved it.
    """
    attempt = run.attempt
    if not (run.running and attempt and run.form.linked_puzzles):
        return None
    if attempt.finding:
        return attempt.finding
    search = whole_search(attempt.puzzle)
    search.run_until(SLICE_STEPS)
    is_quickly_solved = search.solution and search.steps <= SLICE_STEPS
    return None if is_quickly_solved else "searching"


def is_searching(run: Run) -> bool:
    """Return whether a search is unfinished, so that the page should ask for another slice."""
    return solvability(run) == "searching" or _awaited_search(run) is not None


def search_a_slice(run: Run) -> tuple[bool, Searched | None]:
    """Run one slice of the unfinished search.

    Return whether the search has ended, and the command that logs its finding. Only the search of
    a whole linked puzzle is logged, and not a search for a hint.
    """
    if run.attempt and solvability(run) == "searching":
        search = whole_search(run.attempt.puzzle)
        search.run_until(search.steps + SLICE_STEPS)
        if not search.is_over:
            return False, None
        return True, _searched_command(run.attempt.puzzle, search)
    if awaited := _awaited_search(run):
        awaited.run_until(awaited.steps + SLICE_STEPS)
        return awaited.is_over, None
    return False, None


def with_finding(run: Run, command: Searched) -> Run:
    """Return the run with a search's finding, and any solution, noted on the puzzle in play."""
    attempt = run.attempt
    if not (run.running and attempt):
        raise Refusal("not-now")
    solution = None
    if command.finding == "solvable":
        solution = _read_solution(attempt.puzzle, command.solution)
    return replace(run, attempt=replace(attempt, finding=command.finding, solution=solution))


def _awaited_search(run: Run) -> Search | None:
    """Return an unfinished search for a hint or a solution that is on the screen."""
    searches: list[Search] = []
    if run.running and run.attempt:
        searches = searches_for_hint(run.attempt)
    elif run.shows_solution and run.attempt:
        searches = [search_near(run.attempt)]
    elif run.phase == "over":
        searches = [search_near(outcome.attempt) for outcome in run.outcomes]
    return next((search for search in searches if not search.is_over), None)


def _searched_command(puzzle: Puzzle, search: Search) -> Searched:
    """Return the command that logs what a finished search has found."""
    if search.solution:
        return Searched("solvable", _write_solution(puzzle, search.solution))
    return Searched("unknown" if search.gave_up else "impossible", "")


def _write_solution(puzzle: Puzzle, solution: Position) -> str:
    """Return "tile pose row column" for each tile that is used, with commas between them.

    A block's layer follows its column.
    """
    places = []
    for tile, cells in enumerate(solution):
        if cells:
            pose = puzzle.grid.pose_of(puzzle.tiles[tile].shape, cells)
            places.append(" ".join(map(str, (tile, pose, *puzzle.grid.spot(cells)))))
    return ",".join(places)


def _read_solution(puzzle: Puzzle, text: str) -> Position:
    """Read the text that `_write_solution` wrote. Raise Refusal unless it solves the puzzle."""
    stack: Stack = ()
    with suppress(ValueError):
        for place in text.split(","):
            tile, pose, row, column, *layer = map(int, place.split())
            if tile in range(len(puzzle.tiles)) and pose in puzzle.poses:
                cells = shifted(puzzle.tiles[tile].posed(pose), (row, column, *layer))
                stack += (Laid(tile, cells),)
    solution = placed(puzzle, stack)
    if not is_filled(puzzle, solution):
        raise Refusal("bad-command", "solution", text)
    return solution
