"""Places, in a round and at the end."""

from ..settings import Seats
from .flow import move_on
from .state import Match
from .teamwork import is_rescued


def winners(match: Match) -> Seats:
    """More than one only if everybody gave up the tie-break."""
    return (match.finishers[:1] if match.tie_break else ()) or match.leaders


def settled_match(match: Match) -> Match | None:
    """Return the match with its deciding round paid, or None while the winner can still change."""
    if match.phase == "showing" and not is_rescued(match):
        match, _ = move_on(match)
    is_settled = match.phase == "over" or match.settings.contest.is_settled(match.standing)
    return match if is_settled else None


def has_won(match: Match, seat: int) -> bool | None:
    """Return None until the result is settled. A match alone is played, but not won."""
    settled = settled_match(match)
    if settled is None:
        return None
    return seat in winners(settled) and len(match.settings.players) > 1


def place(match: Match, seat: int) -> int | None:
    """A seat's place in the round so far, or in the whole game once that is over."""
    if match.settings.contest.is_shared:
        return None
    if match.phase != "over":
        return match.finishers.index(seat) + 1 if seat in match.finishers else None
    ranks = [(score, other in winners(match)) for other, score in enumerate(match.scores)]
    return 1 + sum(rank > ranks[seat] for rank in ranks)


def winning_side(match: Match) -> int | None:
    """Of the round that has just ended, or of the whole game once that is over."""
    contest = match.settings.contest
    if match.phase == "results":
        return contest.taker(match.finishers, len(match.settings.players))
    tally = contest.tally(match.standing)
    return tally.index(max(tally)) if match.phase == "over" and tally else None
