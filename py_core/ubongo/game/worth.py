"""Rates how much a player would lose if a saved game were deleted.

When storage is full, the page uses this to choose which games to delete.
"""

from typing import Literal

from .attempt import Attempt
from .match.state import Match
from .solo.forms.classroom import Classroom
from .solo.run import Run
from .step import State

Worth = Literal[
    "untouched",  # Nobody has moved.
    "brief",  # It is a finished journey puzzle, whose solution is on the map anyway.
    "finished",  # Only the game's last screen would be lost.
    "class",  # It is a finished class game, and nothing else holds its result code.
    "begun",  # Somebody has played, and can go on.
]


def worth_of(state: State) -> Worth:
    return _worth_of_match(state) if isinstance(state, Match) else _worth_of_run(state)


def _worth_of_match(match: Match) -> Worth:
    """Return how much deleting a match would lose. Moves by bots do not count as play."""
    if match.phase == "over":
        return "finished"
    people = match.people(tuple(range(len(match.attempts))))
    has_moved = any(_is_touched(match.attempts[seat]) for seat in people)
    return "begun" if has_moved or match.history or match.second_chance else "untouched"


def _worth_of_run(run: Run) -> Worth:
    """Return how much deleting a solo run would lose."""
    if run.form.is_brief and run.form.is_complete(run):
        return "brief"
    if run.phase == "over":
        return "class" if isinstance(run.form, Classroom) else "finished"
    has_moved = run.attempt is not None and _is_touched(run.attempt)
    return "begun" if has_moved or run.outcomes else "untouched"


def _is_touched(attempt: Attempt) -> bool:
    """Return whether the player has a move to undo, has had a hint or has given up."""
    return bool(attempt.earlier) or attempt.hinted or attempt.given_up
