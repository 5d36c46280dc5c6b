"""Describes a duel or a team match: the rounds that each side has won, and who helps whom."""

from collections.abc import Container

from ..game.match.helping import hints_left, open_to_hints, still_solving
from ..game.match.ranking import winning_side
from ..game.match.state import Match
from .hint_view import hint_view
from .match_schema import HelperView, SentHint, SideView


def sides_view(match: Match) -> list[SideView]:
    """Return each side's seats and won rounds, or [] if everybody plays for themselves."""
    contest, winner = match.settings.contest, winning_side(match)
    sides = zip(contest.sides(len(match.levels)), contest.tally(match.standing), strict=True)
    return [
        {"seats": list(seats), "taken": taken, "has_won": side == winner}
        for side, (seats, taken) in enumerate(sides)
    ]


def helpers_view(match: Match, only: Container[int | None] | None) -> list[HelperView]:
    """Return the people who can send a hint now, and to whom. `only` limits them to some seats."""
    receivers = list(open_to_hints(match)) if match.running else []
    helpers = (seat for seat in match.people(match.finishers) if only is None or seat in only)
    return [
        {"seat": seat, "left": left, "to": receivers}
        for seat in helpers
        if receivers and (left := hints_left(match, seat))
    ]


def hints_view(match: Match, shown: Container[int]) -> list[SentHint]:
    """Return the hints that were sent to the people whose boards are `shown` and still unsolved."""
    senders = {each.to: each.seat for each in match.hints_sent}
    return [
        {"by": by, "to": to, "hint": hint_view(match.attempts[to])}
        for to, by in senders.items()
        if to in shown and to in match.people(still_solving(match))
    ]
