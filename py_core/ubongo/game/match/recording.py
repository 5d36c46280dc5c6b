"""Takes a finished match into a player's records. Doing it twice adds nothing."""

from dataclasses import replace

from ...dealing.rng import stream
from ..players.records import Records
from .ranking import has_won
from .state import Match


def with_match(records: Records, match: Match, seat: int) -> Records:
    if match.phase != "over":
        return records
    return with_outcome(records, stream(match.settings.game).below(16**8), has_won(match, seat))


def with_outcome(records: Records, game: int, is_won: bool) -> Records:
    return replace(records, matches={**records.matches, f"{game:x}": is_won})
