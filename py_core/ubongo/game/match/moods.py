"""Picks the expression that each player's animal or bot shows."""

from typing import Literal

from .bots import is_stuck
from .ranking import place, winning_side
from .state import Match
from .teamwork import slow_bots

Mood = Literal["calm", "think", "cheer", "droop"]


def mood(match: Match, seat: int) -> Mood:
    """Return the expression of a seat's animal at this moment of a match."""
    if match.phase in ("results", "over"):
        return _mood_at_a_result(match, seat)
    is_on_show = match.phase in ("solving", "showing") and match.turns and seat in match.turns[0]
    if not is_on_show:
        return "calm"
    if seat in match.solving:
        return "droop" if is_stuck(match, seat) else "think"
    return "cheer" if match.attempts[seat].solved else "droop"


def _mood_at_a_result(match: Match, seat: int) -> Mood:
    """Return a seat's expression at the end of a round or of the match. Winners cheer.

    Only a round's end makes anybody droop, and in a team or a duel no person ever does.
    """
    is_rounds_end = match.phase == "results"
    if sides := match.settings.contest.sides(len(match.settings.players)):
        if is_rounds_end and seat in slow_bots(match):
            return "droop"
        winner = winning_side(match)
        return "cheer" if winner is not None and seat in sides[winner] else "calm"
    if is_rounds_end and seat not in match.finishers:
        return "droop"
    return "cheer" if place(match, seat) == 1 else "calm"
