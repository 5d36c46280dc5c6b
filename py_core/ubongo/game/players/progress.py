"""When a player has so much progress that it is worth protecting from the browser."""

from datetime import date

from .records import Records

WEEK = 7
UNDATED_RESULTS_IN_A_WEEK = 20  # stops and matches are stored without their day


def has_a_week_of_progress(records: Records, today: date) -> bool:
    on_time = (day for day, result in records.daily.items() if not result.late)
    first_day = min((*on_time, *(run.day for run in records.runs)), default=today)
    days_of_play = (today - first_day).days + 1
    undated = len(records.journey) + len(records.detours) + len(records.matches)
    return max(days_of_play, len(records.daily)) >= WEEK or undated >= UNDATED_RESULTS_IN_A_WEEK
