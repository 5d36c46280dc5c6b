"""Works out who has won, and each seat's place in a round and in the whole match."""

from ..settings import Seats
from .flow import move_on
from .state import Match
from .teamwork import is_rescued


def winners(match: Match) -> Seats:
    """Return the seat that won the tie-break, or else the seats with the best score."""
    if match.tie_break and match.finishers:
        return match.finishers[:1]
    return match.leaders


def settled_match(match: Match) -> Match | None:
    """Return the match with its deciding round paid, or None while the winner can still change."""
    if match.phase == "showing" and not is_rescued(match):
        match, _ = move_on(match)
    is_settled = match.phase == "over" or match.settings.contest.is_settled(match.standing)
    return match if is_settled else None


def has_won(match: Match, seat: int) -> bool | None:
    """Return whether a seat has won, or None until that is certain. A lone player never wins."""
    settled = settled_match(match)
    if settled is None:
        return None
    return seat in winners(settled) and len(match.settings.players) > 1


def place(match: Match, seat: int) -> int | None:
    """Return a seat's place in the round so far, or in the whole match once that is over.

    Places count from 1. Teammates have none, and neither has a seat that has not solved this round.
    """
    if match.settings.contest.is_shared:
        return None
    if match.phase == "over":
        return final_places(match)[seat]
    return match.finishers.index(seat) + 1 if seat in match.finishers else None


def final_places(match: Match) -> tuple[int, ...]:
    """Return each seat's place in a match that is over, or nothing before then.

    Equal scores share a place, unless a tie-break has parted them. A team comes first together, or
    second if the hyena has won.
    """
    if match.phase != "over":
        return ()
    contest, players = match.settings.contest, len(match.settings.players)
    if contest.is_shared:
        side = winning_side(match)
        has_rival_won = side is not None and not contest.sides(players)[side]
        return (2 if has_rival_won else 1,) * players
    ranks = [(score, seat in winners(match)) for seat, score in enumerate(match.scores)]
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)


def winning_side(match: Match) -> int | None:
    """Return the index of the side that won the round on show, or the match once it is over.

    Return None at any other time, and if the match has no sides or no side won the round.
    """
    contest = match.settings.contest
    if match.phase == "results":
        return contest.taker(match.finishers, len(match.settings.players))
    tally = contest.tally(match.standing)
    return tally.index(max(tally)) if match.phase == "over" and tally else None
