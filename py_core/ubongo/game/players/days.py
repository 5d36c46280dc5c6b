"""The daily puzzles that somebody has solved."""

from collections.abc import Mapping
from datetime import date
from typing import Literal, NamedTuple

Tier = Literal["small", "usual", "big"]


class Day(NamedTuple):
    merit: int
    milliseconds: int | None  # None if it had help
    late: bool = False  # played on a later day, so that it is no part of a streak
    tier: Tier = "usual"


Days = Mapping[date, Day]


def merged_days(ours: Days, theirs: Days) -> Days:
    """A day's first result stands, so of two with a time it is ours."""
    days = {**theirs, **ours}
    for when in ours.keys() & theirs.keys():
        own, other = ours[when], theirs[when]
        better = other if own.milliseconds is None else own
        days[when] = better._replace(late=own.late and other.late)
    return days


def streak(days: Days, today: date) -> int:
    """The days in a row that are not yet broken. A friend's link may be from tomorrow."""
    kept = {when.toordinal() for when, day in days.items() if not day.late}

    def up_to(last: int) -> int:
        length = 0
        while last - length in kept:
            length += 1
        return length

    return max(up_to(today.toordinal() + offset) for offset in (-1, 0, 1))
