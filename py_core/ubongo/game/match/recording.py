"""Takes a finished match into a player's records. Doing it twice adds nothing."""

from dataclasses import replace

from ...dealing.rng import stream
from ..players.records import Records
from .ranking import winners
from .state import Match


def with_match(records: Records, match: Match, seat: int) -> Records:
    """A match alone is played, but not won."""
    if match.phase != "over":
        return records
    game = f"{stream(match.settings.game).below(16**8):x}"
    is_won = seat in winners(match) and len(match.settings.players) > 1
    return replace(records, matches={**records.matches, game: is_won})
