"""What a match between sides shows: who has taken how many rounds, and who helps whom."""

from collections.abc import Container

from ..game.match.helping import hints_left, in_need, open_to_hints
from ..game.match.ranking import winning_side
from ..game.match.state import Match
from .hint_view import hint_view
from .match_schema import HelperView, SentHint, SideView


def sides_view(match: Match) -> list[SideView]:
    contest, winner = match.settings.contest, winning_side(match)
    sides = zip(contest.sides(len(match.levels)), contest.tally(match.standing), strict=True)
    return [
        {"seats": list(seats), "taken": taken, "has_won": side == winner}
        for side, (seats, taken) in enumerate(sides)
    ]


def helpers_view(match: Match, only: Container[int | None] | None) -> list[HelperView]:
    needy = list(open_to_hints(match)) if match.running else []
    here = (seat for seat in match.people(match.finishers) if only is None or seat in only)
    return [
        {"seat": seat, "left": left, "to": needy}
        for seat in here
        if needy and (left := hints_left(match, seat))
    ]


def hints_view(match: Match, shown: Container[int]) -> list[SentHint]:
    senders = {each.to: each.seat for each in match.hints_sent}
    return [
        {"by": by, "to": to, "hint": hint_view(match.attempts[to], coached=False)}
        for to, by in senders.items()
        if to in shown and to in match.people(in_need(match))
    ]
