"""What the page can ask about a saved game without opening it."""

from datetime import date
from functools import lru_cache

from ..game.match.state import Match
from ..game.results import with_results
from ..game.solo.forms.practice import Practice
from ..game.step import State
from ..game.worth import worth_of
from ..storage import saves
from ..storage.records import read_records, write_records
from . import replies
from .milestone_view import milestone_view
from .records_view import badge_view


class SaveRequests:
    def inspect_save(self, save: str) -> replies.Inspected:
        """Replay a save, and return the facts that the page stores in the game's label."""
        state = _replayed(save)
        people = [player.person for player in state.settings.players]
        rung = None
        if not isinstance(state, Match) and isinstance(state.form, Practice):
            rung = state.form.rung(state)
        return {
            "worth": worth_of(state),
            "milestone": milestone_view(state),
            "rung": rung.height if rung else None,
            "people": people,
        }

    def record_save(self, save: str, seat: int, records: str, played: date) -> replies.Recorded:
        """Return a seat's records with a saved game's results, dated the day it was `played`."""
        return recorded_reply(_replayed(save), seat, records, played)


def recorded_reply(state: State, seat: int, records: str, day: date) -> replies.Recorded:
    """Add a seat's results to the stored `records`, and return the new text and earned badges."""
    after, earned = with_results(read_records(records), state, seat, day)
    person = state.settings.players[seat].person
    return {"texts": {person: write_records(after)}, "earned": list(map(badge_view, earned))}


@lru_cache(maxsize=1)  # one game is asked about once, and then again for each seat
def _replayed(save: str) -> State:
    """Return the state that a save leads to."""
    return saves.restore(save).host.state
