"""How much would be lost with a saved game. The page makes room in storage by this."""

from typing import Literal

from .attempt import Attempt
from .match.state import Match
from .solo.forms.classroom import Classroom
from .solo.run import Run
from .step import State

Worth = Literal[
    "untouched",  # nobody has moved
    "brief",  # a finished stop or detour, whose solution is on the map
    "finished",  # only its last screen would be lost
    "class",  # a finished class game, which alone holds its result code
    "begun",  # somebody has played, and can go on
]


def worth_of(state: State) -> Worth:
    return _worth_of_match(state) if isinstance(state, Match) else _worth_of_run(state)


def _worth_of_match(match: Match) -> Worth:
    if match.phase == "over":
        return "finished"
    people = match.people(tuple(range(len(match.attempts))))
    has_moved = any(_is_touched(match.attempts[seat]) for seat in people)
    return "begun" if has_moved or match.history or match.second_chance else "untouched"


def _worth_of_run(run: Run) -> Worth:
    if run.form.is_brief and run.form.is_complete(run):
        return "brief"
    if run.phase == "over":
        return "class" if isinstance(run.form, Classroom) else "finished"
    has_moved = run.attempt is not None and _is_touched(run.attempt)
    return "begun" if has_moved or run.outcomes else "untouched"


def _is_touched(attempt: Attempt) -> bool:
    return bool(attempt.earlier) or attempt.hinted or attempt.given_up
