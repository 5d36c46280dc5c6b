"""Results that no game ends with. A file is held to this; what is already stored is not."""

from collections.abc import Iterable
from functools import lru_cache

from ..dealing.detours import detour
from ..dealing.journey import STOPS, par, stop
from ..game.players.days import Day
from ..game.players.merit import merit
from ..game.players.records import LONGEST, Entry, Records
from ..game.players.travels import SolvedStop, fork_of
from ..game.refusal import Refusal
from ..game.solo.forms.daily import TIERS, USUAL_PAR
from ..tiling.checker import is_filled, placed
from ..tiling.puzzle import Puzzle
from .records import fits_its_form

QUICKEST = 100  # milliseconds for a puzzle: less than it takes to notice one
# A day's own par would take dealing its puzzles again, but it is less than this.
LONGEST_PAR = 10 * USUAL_PAR

_stop = lru_cache(maxsize=STOPS)(stop)


def check_results(records: Records, runs: Iterable[Entry]) -> None:
    """`runs` are all that were listed, of which the records have only those that fit."""
    for entry in runs:
        if not (fits_its_form(entry) and _is_time_for(entry.solved, entry.milliseconds)):
            raise Refusal("impossible-run", "day", entry.day)
    for when, day in records.daily.items():
        if not _is_possible_day(day):
            raise Refusal("impossible-day", "day", when)
    for number, best in records.journey.items():
        if not _is_possible_solve(best, _stop(number).puzzle, _stop(number).effort):
            raise Refusal("impossible-stop", "stop", number)
    for number, best in records.detours.items():
        if not _is_possible_solve(best, detour(number).stages[-1], detour(number).effort):
            raise Refusal("impossible-stop", "stop", fork_of(number))
    if records.last_stop and records.last_stop not in records.journey:
        raise Refusal("impossible-stop", "stop", records.last_stop)


def _is_time_for(puzzles: int, milliseconds: int) -> bool:
    return puzzles * QUICKEST <= milliseconds <= LONGEST


def _is_possible_day(day: Day) -> bool:
    time, count = day.milliseconds, len(TIERS[day.tier])
    has_its_gem = any(day.merit == merit(time, each) for each in (count * par(0), LONGEST_PAR))
    return has_its_gem and (time is None or _is_time_for(count, time))


def _is_possible_solve(best: SolvedStop, puzzle: Puzzle, effort: float) -> bool:
    """A quick solve lacks its ruby where hints had shown the way that day."""
    if best.merit > merit(best.milliseconds, par(effort)):
        return False
    if len(best.solution) != 3 * len(puzzle.tiles):
        return False
    return _is_time_for(1, best.milliseconds) and is_filled(
        puzzle, placed(puzzle, best.laid(puzzle))
    )
