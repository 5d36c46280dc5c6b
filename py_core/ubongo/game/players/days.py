"""The daily puzzles that somebody has solved."""

from collections.abc import Mapping
from datetime import date
from typing import Literal, NamedTuple

# The three sizes in which a day's puzzles come.
Tier = Literal["small", "usual", "big"]


class Day(NamedTuple):
    """Holds the result of one day's puzzles."""

    merit: int  # How many of the three gems were won.
    milliseconds: int | None  # None if the player used hints or had seen the puzzles before.
    late: bool = False  # Whether the day was played too late to be part of a streak.
    tier: Tier = "usual"


Days = Mapping[date, Day]


def merged_days(ours: Days, theirs: Days) -> Days:
    """Return the daily results from both sets of records.

    For a day that both have, the result in `ours` is kept unless it has no time. The day is late
    only if it is late in both.
    """
    days = {**theirs, **ours}
    for when in ours.keys() & theirs.keys():
        our_day, their_day = ours[when], theirs[when]
        kept = their_day if our_day.milliseconds is None else our_day
        days[when] = kept._replace(late=our_day.late and their_day.late)
    return days


def is_in_time(day: date, played: date) -> bool:
    """Return whether a day's puzzles count for the streak when they are played on this date.

    They count a day early, as a friend's link may come from another time zone. They count a day
    late, so that a day which was missed, or lost to the date line, can be made up.
    """
    return abs((played - day).days) <= 1


def streak(days: Days, today: date) -> int:
    """Return how many days in a row were solved in time, ending yesterday, today or tomorrow."""
    kept = _streak_days(days)

    def length_up_to(last: int) -> int:
        length = 0
        while last - length in kept:
            length += 1
        return length

    return max(length_up_to(today.toordinal() + offset) for offset in (-1, 0, 1))


def best_streak(days: Days) -> int:
    """Return the most days in a row that were ever solved in time."""
    length_up_to: dict[int, int] = {}
    for day in sorted(_streak_days(days)):
        length_up_to[day] = length_up_to.get(day - 1, 0) + 1
    return max(length_up_to.values(), default=0)


def times_in(days: Days, tier: Tier) -> list[int]:
    """Return the times of the days of one size that were solved unaided, the earliest first."""
    results = (days[when] for when in sorted(days))
    return [day.milliseconds for day in results if day.tier == tier and day.milliseconds]


def day_to_make_up(days: Days, today: date) -> date | None:
    """Return the day that the player has to make up in order to keep a streak, if there is one.

    That is yesterday if it was missed. It is today if a wrong clock has marked today as late.
    """
    kept, yesterday = _streak_days(days), today.toordinal() - 1
    if yesterday not in kept and yesterday - 1 in kept:
        return date.fromordinal(yesterday)
    if yesterday in kept and today in days and days[today].late:
        return today
    return None


def _streak_days(days: Days) -> set[int]:
    """Return the ordinals of the days that count for a streak."""
    return {when.toordinal() for when, day in days.items() if not day.late}
