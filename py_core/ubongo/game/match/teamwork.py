"""Decides when a team's round is lost, and when it can still be saved.

When a team takes turns, the round is never lost before the last player has had their turn. If they
solve their puzzle, the teammates who ran out of time before them get a second chance.
"""

from ..settings import Seats
from .state import Match


def unfinished(match: Match) -> Seats:
    """Return the seats that play this round and have not solved."""
    return tuple(seat for seat in match.order if seat not in match.finishers)


def is_lost(match: Match) -> bool:
    """Return whether somebody in a team has stopped without a solve and gets no other chance."""
    if not match.settings.contest.is_shared or match.phase not in ("solving", "showing"):
        return False
    is_last_chance = match.second_chance or len(match.turns) == 1
    done_or_busy = (*match.finishers, *match.solving)
    return is_last_chance and any(seat not in done_or_busy for seat in match.turns[0])


def can_last_player_rescue(match: Match) -> bool:
    """Return whether this is a team's last turn, and somebody has run out of time before it."""
    if not match.settings.contest.is_shared or match.second_chance or len(match.turns) != 1:
        return False
    return any(seat not in match.turns[0] for seat in unfinished(match))


def is_rescued(match: Match) -> bool:
    """Return whether the turn that has just ended has won the team a second chance."""
    return match.phase == "showing" and can_last_player_rescue(match) and not is_lost(match)


def slow_bots(match: Match) -> Seats:
    """Return the bots that did not finish a team's round, if every person did."""
    missing = unfinished(match) if match.settings.contest.is_shared else ()
    return () if match.people(missing) else missing
