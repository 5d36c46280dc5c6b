"""Adds what one player has achieved in a match or a solo run to that player's records."""

from datetime import date

from .badge import Badges
from .match.recording import with_match
from .match.state import Match
from .players.records import Records, with_twists
from .refusal import Refusal
from .solo.flow import settled_run
from .solo.recording import recorded
from .step import State


def with_results(records: Records, state: State, seat: int, day: date) -> tuple[Records, Badges]:
    """Return the records of the player in `seat` with this game added, and badges to show them."""
    if seat >= len(state.settings.players):
        raise Refusal("bad-command", "seat", seat)
    earned: Badges = ()
    if isinstance(state, Match):
        records = with_match(records, state, seat, day)
    else:
        records, earned = recorded(settled_run(state) or state, records, day)
    return with_twists(records, state.twists), earned
