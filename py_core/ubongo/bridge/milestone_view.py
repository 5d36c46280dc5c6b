"""Describes a game's milestone for the page."""

from ..game.milestone import milestone_of
from ..game.step import State
from .game_schema import MilestoneView


def milestone_view(state: State) -> MilestoneView | None:
    """Return the last point at which the game had something to record, or None before any."""
    milestone = milestone_of(state)
    if milestone is None:
        return None
    return {"reached": milestone.reached, "new_twists": list(milestone.new_twists)}
