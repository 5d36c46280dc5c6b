"""Picks one compliment for each player at the end of a match, such as "fastest solve"."""

from collections.abc import Callable
from typing import NamedTuple

from ..badge import Badge
from .state import Match, PlayedRound

CLOSE_CALL = 10_000  # a solve is a close call with at most this many milliseconds left


class Claim(NamedTuple):
    """A player's claim to a title. The claim with the highest `strength` wins the title."""

    strength: int
    badge: Badge


def awards(match: Match) -> list[Badge]:
    """Return one award for each seat, or no awards if the players were a team.

    Each title goes to one player who was best at it and has no title yet. A player without a title
    gets a consolation award.
    """
    if match.settings.contest.is_shared:
        return []
    seats = range(len(match.settings.players))
    titles = TITLES if len(seats) > 1 else ()
    given: dict[int, Badge] = {}
    for claim_of in titles:
        claims = {seat: claim for seat in seats if (claim := claim_of(match, seat))}
        best = max((claim.strength for claim in claims.values()), default=0)
        candidates = [seat for seat in claims if claims[seat].strength == best]
        holder = next((seat for seat in candidates if seat not in given), None)
        if holder is not None:
            given[holder] = claims[holder].badge
    return [given.get(seat) or _consolation(match, seat) for seat in seats]


def _fastest(match: Match, seat: int) -> Claim | None:
    """Return a seat's claim to the fastest solve, or None if the seat has no time that counts."""
    time = _best_time(match, seat)
    return None if time is None else Claim(-time, Badge("bolt", "award.fastest", milliseconds=time))


def _comeback(match: Match, seat: int) -> Claim | None:
    """Return a seat's claim to the best comeback, or None if it gained under two points.

    A comeback is how far the seat's widest gap to the leader has shrunk by the end.
    """
    gaps = [max(each.scores) - each.scores[seat] for each in match.history]
    gained = max(gaps) - gaps[-1]
    return Claim(gained, Badge("practice", "award.comeback", gained)) if gained > 1 else None


def _closest_call(match: Match, seat: int) -> Claim | None:
    """Return a seat's claim to the solve with the least time left, or None if none was close."""
    limit = match.settings.players[seat].seconds * 1000
    times = (each.attempts[seat].time for each in match.history)
    left = min((limit - time for time in times if limit and time is not None), default=None)
    if left is None or left > CLOSE_CALL:
        return None
    return Claim(-left, Badge("hourglass", "award.closest", milliseconds=left))


TITLES: tuple[Callable[[Match, int], Claim | None], ...] = (_fastest, _comeback, _closest_call)


def _consolation(match: Match, seat: int) -> Badge:
    """Return the best thing that is true of a seat, without comparing it with the others."""
    rounds = _rounds_of(match, seat)
    solved = sum(seat in each.finishers for each in rounds)
    if solved == len(rounds):
        return Badge("check", "award.all", solved)
    if not any(seat in each.quitters for each in rounds):
        return Badge("flame", "award.never-gave-up")
    if (time := _best_time(match, seat)) is not None:
        return Badge("hourglass", "award.own-best", milliseconds=time)
    return Badge("flag", "award.to-the-end", len(match.history))


def _best_time(match: Match, seat: int) -> int | None:
    """Return a seat's fastest solve in milliseconds, or None if no solve counts.

    A second chance begins with tiles in place, so its times do not count.
    """
    rounds = (played for played in _rounds_of(match, seat) if not played.second_chance)
    times = (played.attempts[seat].time for played in rounds)
    return min((time for time in times if time is not None), default=None)


def _rounds_of(match: Match, seat: int) -> tuple[PlayedRound, ...]:
    """Return the rounds that a seat has played, including the tie-break if it took part."""
    is_in_tie_break = match.tie_break and seat in match.order
    return (*match.history, match.as_played) if is_in_tie_break else match.history
