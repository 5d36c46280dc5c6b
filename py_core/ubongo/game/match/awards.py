"""One true thing to say of each player at the end of a match."""

from collections.abc import Callable
from typing import NamedTuple

from ..badge import Badge
from .state import Match, PlayedRound

CLOSE_CALL = 10_000  # milliseconds left, at most


class Claim(NamedTuple):
    strength: int
    badge: Badge


def awards(match: Match) -> list[Badge]:
    """A title goes only to somebody whom nobody beat at it, and to one player."""
    if match.settings.contest.is_shared:
        return []
    seats = range(len(match.settings.players))
    given: dict[int, Badge] = {}
    for title in TITLES if len(seats) > 1 else ():
        claims = {seat: claim for seat in seats if (claim := title(match, seat))}
        best = max((claim.strength for claim in claims.values()), default=0)
        holders = (seat for seat in claims if claims[seat].strength == best and seat not in given)
        if (holder := next(holders, None)) is not None:
            given[holder] = claims[holder].badge
    return [given.get(seat) or _own_feat(match, seat) for seat in seats]


def _fastest(match: Match, seat: int) -> Claim | None:
    time = _best_time(match, seat)
    return None if time is None else Claim(-time, Badge("bolt", "award.fastest", milliseconds=time))


def _comeback(match: Match, seat: int) -> Claim | None:
    """The most points made up on whoever led, from some round to the end."""
    gaps = [max(each.scores) - each.scores[seat] for each in match.history]
    gained = max(gaps) - gaps[-1]
    return Claim(gained, Badge("practice", "award.comeback", gained)) if gained > 1 else None


def _closest_call(match: Match, seat: int) -> Claim | None:
    limit = match.settings.players[seat].seconds * 1000
    times = (each.attempts[seat].time for each in match.history)
    left = min((limit - time for time in times if limit and time is not None), default=None)
    if left is None or left > CLOSE_CALL:
        return None
    return Claim(-left, Badge("hourglass", "award.closest", milliseconds=left))


TITLES: tuple[Callable[[Match, int], Claim | None], ...] = (_fastest, _comeback, _closest_call)


def _own_feat(match: Match, seat: int) -> Badge:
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
    """A second chance begins with tiles in place, so its times do not count."""
    firsts = (each for each in _rounds_of(match, seat) if not each.second_chance)
    times = (each.attempts[seat].time for each in firsts)
    return min((time for time in times if time is not None), default=None)


def _rounds_of(match: Match, seat: int) -> tuple[PlayedRound, ...]:
    is_in_tie_break = match.tie_break and seat in match.order
    return (*match.history, match.as_played) if is_in_tie_break else match.history
