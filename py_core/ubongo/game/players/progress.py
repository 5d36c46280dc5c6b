"""Decides when a player has enough progress to protect, as a browser may clear its storage."""

from datetime import date

from .records import Records

WEEK = 7
# Journey puzzles and matches are stored without their day, so this many count as a week's play.
UNDATED_RESULTS_IN_A_WEEK = 20


def has_a_week_of_progress(records: Records, today: date) -> bool:
    """Return whether the player began a week ago or more, or has a week's worth of results."""
    on_time = (day for day, result in records.daily.items() if not result.late)
    first_day = min((*on_time, *(run.day for run in records.runs)), default=today)
    days_of_play = (today - first_day).days + 1
    undated = len(records.journey) + len(records.detours) + len(records.matches)
    return max(days_of_play, len(records.daily)) >= WEEK or undated >= UNDATED_RESULTS_IN_A_WEEK
