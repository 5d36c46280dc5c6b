"""Finds results that no game can end with. Backup files are checked, and storage is not."""

from datetime import date
from functools import lru_cache

from ..dealing.detours import detour
from ..dealing.journey import STOPS, par, stop
from ..game.players.days import Day
from ..game.players.merit import merit
from ..game.players.records import LONGEST, Entry
from ..game.players.travels import SolvedStop, fork_of
from ..game.refusal import Refusal
from ..game.solo.forms.daily import TIERS, USUAL_PAR
from ..tiling.checker import is_filled, placed
from ..tiling.puzzle import Puzzle
from .records import Checks

QUICKEST = 100  # the fewest milliseconds that solving a puzzle can take
# No day's par is longer than this. Working out the real par would mean dealing the day again.
LONGEST_PAR = 10 * USUAL_PAR


class PossibleResults(Checks):
    """Raises Refusal for a result whose time, gem or solution cannot have come from play."""

    def run(self, entry: Entry) -> None:
        if not _is_possible_time(entry.solved, entry.milliseconds):
            raise Refusal("impossible-run", "day", entry.day)

    def day(self, when: date, result: Day) -> None:
        time, count = result.milliseconds, len(TIERS[result.tier])
        # The gem must be right for the shortest par that a day can have, or for the longest.
        possible_merits = (merit(time, count * par(0)), merit(time, LONGEST_PAR))
        is_time_possible = time is None or _is_possible_time(count, time)
        if result.merit not in possible_merits or not is_time_possible:
            raise Refusal("impossible-day", "day", when)

    def stop(self, number: int, best: SolvedStop) -> None:
        if not _is_possible_solve(best, stop(number).puzzle, stop(number).effort):
            raise Refusal("impossible-stop", "stop", number)

    def detour(self, number: int, best: SolvedStop) -> None:
        if not _is_possible_solve(best, detour(number).stages[-1], detour(number).effort):
            raise Refusal("impossible-stop", "stop", fork_of(number))


def _is_possible_time(puzzles: int, milliseconds: int) -> bool:
    return puzzles * QUICKEST <= milliseconds <= LONGEST


def _is_possible_solve(best: SolvedStop, puzzle: Puzzle, effort: float) -> bool:
    """Return whether a stored best result has a possible time, gem and solution for this puzzle.

    The gem may be lower than the time deserves, because hints may have shown the way that day.
    """
    deserves_its_gem = best.merit <= merit(best.milliseconds, par(effort))
    is_in_time = _is_possible_time(1, best.milliseconds)
    return deserves_its_gem and is_in_time and _is_solution(puzzle, best.solution)


@lru_cache(maxsize=4 * STOPS)  # most players find the same few solutions
def _is_solution(puzzle: Puzzle, solution: str) -> bool:
    """Return whether a solution, packed as in `SolvedStop.solution`, fills the puzzle."""
    if len(solution) != 3 * len(puzzle.tiles):  # a pose, a row and a column for each tile
        return False
    return is_filled(puzzle, placed(puzzle, SolvedStop(0, 0, solution).laid(puzzle)))
