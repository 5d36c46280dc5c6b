"""How each player's animal, or bot, takes what is going on."""

from typing import Literal

from .bots import is_stuck
from .ranking import place, winning_side
from .state import Match
from .teamwork import slow_bots

Mood = Literal["calm", "think", "cheer", "droop"]


def mood(match: Match, seat: int) -> Mood:
    sides = match.settings.contest.sides(len(match.settings.players))
    if sides and match.phase in ("results", "over"):
        if match.phase == "results" and seat in slow_bots(match):
            return "droop"
        winner = winning_side(match)
        return "cheer" if winner is not None and seat in sides[winner] else "calm"
    if match.phase == "over":
        return "cheer" if place(match, seat) == 1 else "calm"
    if match.phase == "results":
        return (
            "droop"
            if seat not in match.finishers
            else "cheer"
            if place(match, seat) == 1
            else "calm"
        )
    if not match.turns or seat not in match.turns[0] or match.phase not in ("solving", "showing"):
        return "calm"
    if seat in match.solving:
        return "droop" if is_stuck(match, seat) else "think"
    return "cheer" if match.attempts[seat].solved else "droop"
