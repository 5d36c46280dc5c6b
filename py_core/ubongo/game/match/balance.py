"""Evens a match out."""

from .state import Match


def shifts(match: Match) -> tuple[int, ...]:
    """At a round's end, for each seat: -1 if its next puzzle is made easier, 1 if harder, or 0."""
    return (0,) * len(match.settings.players)
