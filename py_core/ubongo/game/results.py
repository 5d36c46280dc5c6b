"""Takes what a seat has achieved in any game into its player's records."""

from datetime import date

from .badge import Badges
from .match.recording import with_match
from .match.state import Match
from .players.records import Records, with_twists
from .refusal import Refusal
from .solo.recording import recorded
from .step import State


def with_results(records: Records, state: State, seat: int, day: date) -> tuple[Records, Badges]:
    """Return the records with this game in them, and what to tell the player of that."""
    if seat >= len(state.settings.players):
        raise Refusal("bad-command", "seat", seat)
    earned: Badges = ()
    if isinstance(state, Match):
        records = with_match(records, state, seat)
    else:
        records, earned = recorded(state, records, day)
    return with_twists(records, state.twists), earned
