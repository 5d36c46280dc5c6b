"""Takes a match into a player's records once its result is settled, and only once."""

from dataclasses import replace

from ...dealing.rng import stream
from ..players.records import Records
from .ranking import has_won, settled_match
from .starts import remembered
from .state import Match


def with_match(records: Records, match: Match, seat: int) -> Records:
    settled = settled_match(match)
    if settled is None:
        return records
    game = stream(match.settings.game).below(16**8)
    after = with_outcome(records, game, bool(has_won(settled, seat)))
    is_new = len(after.matches) > len(records.matches)  # an old one must not undo a later one
    return remembered(after, settled, seat) if is_new else after


def with_outcome(records: Records, game: int, is_won: bool) -> Records:
    return replace(records, matches={**records.matches, f"{game:x}": is_won})
