"""Takes a finished match into a player's records. Doing it twice adds nothing."""

from dataclasses import replace

from ...dealing.rng import stream
from ..players.records import Records
from .ranking import has_won
from .starts import remembered
from .state import Match


def with_match(records: Records, match: Match, seat: int) -> Records:
    if match.phase != "over":
        return records
    after = with_outcome(records, stream(match.settings.game).below(16**8), has_won(match, seat))
    is_new = len(after.matches) > len(records.matches)  # an old one must not undo a later one
    return remembered(after, match, seat) if is_new else after


def with_outcome(records: Records, game: int, is_won: bool) -> Records:
    return replace(records, matches={**records.matches, f"{game:x}": is_won})
