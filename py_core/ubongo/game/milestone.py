"""Says how far a game has got, as far as the players' records are concerned."""

from typing import NamedTuple

from .match.ranking import settled_match
from .match.state import Match
from .solo.flow import settled_run
from .step import State


class Milestone(NamedTuple):
    """A point in a game at which there is something to record.

    The page has a game recorded whenever its milestone differs from the last that was recorded.
    """

    # A word for the progress made: "begun", "shown", "solved", "over" or a count of puzzles.
    # It is None if the players have only met a twist. Saved games store it, so the words must stay.
    reached: str | None
    new_twists: tuple[str, ...]  # the twists that a player has first met in this game, sorted


def milestone_of(state: State) -> Milestone | None:
    """Return the game's latest milestone, or None if there is nothing to record yet."""
    if isinstance(state, Match):
        reached = "over" if settled_match(state) else None
    else:
        reached = state.form.milestone(settled_run(state) or state)
    new_twists = tuple(sorted(state.settings.unmet.intersection(state.twists)))
    if reached is None and not new_twists:
        return None
    return Milestone(reached, new_twists)
