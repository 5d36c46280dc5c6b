"""Takes a match into a player's records once its result is settled, and only once."""

from dataclasses import replace
from datetime import date

from ...dealing.rng import stream
from ..players.records import Records
from ..players.shared_matches import Guest, SharedMatch, with_shared_match
from .ranking import has_won, settled_match
from .starts import with_next_start
from .state import Match


def with_match(records: Records, match: Match, seat: int, day: date) -> Records:
    """Return a seat's records with this match added, or unchanged while its winner is open."""
    settled = settled_match(match)
    if settled is None:
        return records
    key = key_of_match(match.settings.game)
    after = with_outcome(records, key, bool(has_won(settled, seat)))
    # A match that is recorded a second time must keep its day, and must not overwrite the start
    # from a later match.
    if key in records.matches:
        known = records.shared.get(key)
        return _with_shared(after, settled, seat, known.day) if known else after
    return with_next_start(_with_shared(after, settled, seat, day), settled, seat)


def key_of_match(game: str) -> str:
    """Return the key under which the records hold the match with this id."""
    return f"{stream(game).below(16**8):x}"


def with_outcome(records: Records, key: str, is_won: bool) -> Records:
    """Return the records with a win or a loss noted under a match's key."""
    return replace(records, matches={**records.matches, key: is_won})


def _with_shared(records: Records, match: Match, seat: int, day: date) -> Records:
    """Note a match for the running score, unless no other player could be recognised again."""
    settings = match.settings
    people = sum(bool(player.person) for player in settings.players)
    guests = tuple(
        Guest(player.name, player.animal, bool(has_won(match, other)))
        for other, player in enumerate(settings.players)
        if not (player.person or player.bot) and (player.name or player.animal)
    )
    if people + len(guests) < 2:
        return records
    shared = SharedMatch(day, seat, people, settings.contest.is_shared, guests)
    key = key_of_match(settings.game)
    return replace(records, shared=with_shared_match(records.shared, key, shared))
