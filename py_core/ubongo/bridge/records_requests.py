"""Answers requests about a player's records. Each request brings the records as stored text."""

from datetime import date

from ..dealing.boards import Level
from ..dealing.journey import STOPS
from ..game.match.recording import with_outcome
from ..storage.records import read_records, write_records
from . import replies
from .progress_view import land_view, month_view
from .records_view import records_view


class RecordsRequests:
    def records(self, records: str, today: date, level: Level) -> replies.RecordsReply:
        """Return a player's tables, calendar and journey, as the page shows them."""
        return {"records": records_view(read_records(records), today, level)}

    def month(self, records: str, within: date, today: date) -> replies.MonthReply:
        """Return the calendar of daily puzzles for the month that holds the day `within`."""
        return {"month": month_view(read_records(records), within, today)}

    def land(self, records: str, stop: int) -> replies.LandReply:
        """Return the part of the journey's map that holds the puzzle with the number `stop`."""
        return {"land": land_view(read_records(records), min(max(stop, 1), STOPS))}

    def record_guest_match(
        self, person: str, match: int, is_won: bool, records: str
    ) -> replies.Recorded:
        """Return a person's records with a match added that they played as another's guest."""
        after = with_outcome(read_records(records), f"{match:x}", is_won)
        return {"texts": {person: write_records(after)}, "earned": []}
