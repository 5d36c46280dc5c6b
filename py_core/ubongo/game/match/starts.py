"""Lets an evened-out match start at the difficulties where the same players' last match ended.

A start is how many rungs a player stands above their level's usual difficulty. A company is a group
of players, each at a certain level.
"""

from collections.abc import Sequence

from ...dealing.rng import stream
from ..players.records import Records, with_start
from ..settings import Player
from .balance import next_start
from .state import Match, MatchSettings


def with_next_start(records: Records, match: Match, seat: int) -> Records:
    """Return a seat's records with the starts for this company's next match."""
    if not _is_remembered(match.settings):
        return records
    company, seats = _company(match.settings, seat)
    start = next_start(match)
    return with_start(records, company, tuple(start[each] for each in seats))


def recalled(settings: MatchSettings, records: Sequence[Records]) -> tuple[int, ...]:
    """Return each seat's start, from the first seat's records that know this company.

    `records` is indexed by seat. The result is empty if nobody's records know the company.
    """
    if not _is_remembered(settings):
        return ()
    for owner, owners_records in enumerate(records):
        company, seats = _company(settings, owner)
        stored = owners_records.starts.get(company, ())
        if len(stored) == len(seats):
            return tuple(stored[seats.index(seat)] for seat in range(len(seats)))
    return ()


def _is_remembered(settings: MatchSettings) -> bool:
    """Return whether starts are kept for such a match: it is evened out, and on one device.

    When a match on several devices starts, it is not known who will join.
    """
    return settings.balanced and not settings.guests


def _company(settings: MatchSettings, owner: int) -> tuple[str, list[int]]:
    """Return a key for who plays at which level, and the seats in the order that the key uses.

    The key does not depend on where people sit. `owner` is the seat whose records hold the key.
    Being good at flat puzzles says little about blocks, so blocks have keys of their own.
    """
    names = [
        # The owner is "self" and not an id, because importing a backup can change ids.
        f"{player.level} {'self' if seat == owner else _identity(player)}"
        for seat, player in enumerate(settings.players)
    ]
    purpose = "company" if settings.grid.is_flat else f"company on {settings.grid.name}"
    key = stream(",".join(sorted(names)), purpose).word()
    seats = sorted(range(len(names)), key=lambda seat: names[seat])
    return f"{key:016x}", seats


def _identity(player: Player) -> str:
    """Return a text by which a bot, a person or a named guest is recognised in a later match."""
    if player.bot:
        return f"bot {player.bot}"
    return f"person {player.person}" if player.person else f"guest {player.name.casefold()}"
