"""Takes a match into a player's records once its result is settled, and only once."""

from dataclasses import replace

from ...dealing.rng import stream
from ..players.records import Records
from .ranking import has_won, settled_match
from .starts import with_next_start
from .state import Match


def with_match(records: Records, match: Match, seat: int) -> Records:
    """Return a seat's records with this match added, or unchanged while its winner is open."""
    settled = settled_match(match)
    if settled is None:
        return records
    game = stream(match.settings.game).below(16**8)
    after = with_outcome(records, game, bool(has_won(settled, seat)))
    # A match that is recorded a second time must not overwrite the start from a later match.
    is_new = len(after.matches) > len(records.matches)
    return with_next_start(after, settled, seat) if is_new else after


def with_outcome(records: Records, game: int, is_won: bool) -> Records:
    """Return the records with a win or a loss noted under the match's number, `game`."""
    return replace(records, matches={**records.matches, f"{game:x}": is_won})
