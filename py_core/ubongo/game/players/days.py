"""The daily puzzles that somebody has solved."""

from collections.abc import Mapping
from datetime import date
from typing import Literal, NamedTuple

Tier = Literal["small", "usual", "big"]


class Day(NamedTuple):
    merit: int
    milliseconds: int | None  # None if it had help
    late: bool = False  # played too late to be part of a streak
    tier: Tier = "usual"


Days = Mapping[date, Day]


def merged_days(ours: Days, theirs: Days) -> Days:
    """Return the days of both. Where both have a time for one day, ours stands."""
    days = {**theirs, **ours}
    for when in ours.keys() & theirs.keys():
        own, other = ours[when], theirs[when]
        better = other if own.milliseconds is None else own
        days[when] = better._replace(late=own.late and other.late)
    return days


def is_in_time(day: date, played: date) -> bool:
    """Return whether a day's puzzles count for the streak when they are played on this date.

    They count a day early, as a friend's link may come from another time zone. They count a day
    late, so that a day which was missed, or lost to the date line, can be made up.
    """
    return abs((played - day).days) <= 1


def streak(days: Days, today: date) -> int:
    """Return the length of the run of days that ends yesterday, today or tomorrow."""
    kept = _kept(days)

    def up_to(last: int) -> int:
        length = 0
        while last - length in kept:
            length += 1
        return length

    return max(up_to(today.toordinal() + offset) for offset in (-1, 0, 1))


def day_to_make_up(days: Days, today: date) -> date | None:
    """Return the day that the player has to make up in order to keep a streak, if there is one.

    That is yesterday if it was missed. It is today if a wrong clock has marked today as late.
    """
    kept, yesterday = _kept(days), today.toordinal() - 1
    if yesterday not in kept and yesterday - 1 in kept:
        return date.fromordinal(yesterday)
    if yesterday in kept and today in days and days[today].late:
        return today
    return None


def _kept(days: Days) -> set[int]:
    """Return the ordinals of the days that count for a streak."""
    return {when.toordinal() for when, day in days.items() if not day.late}
