"""Remembers where a match left its seats on the ladder, for the same company's next one."""

from collections.abc import Sequence

from ...dealing.rng import stream
from ..players.records import Records, with_start
from ..settings import Player
from .balance import next_start
from .state import Match, MatchSettings


def remembered(records: Records, match: Match, seat: int) -> Records:
    if not _is_remembered(match.settings):
        return records
    company, seats = _company(match.settings.players, seat)
    start = next_start(match)
    return with_start(records, company, tuple(start[each] for each in seats))


def recalled(settings: MatchSettings, records: Sequence[Records]) -> tuple[int, ...]:
    """By seat, from the first whose records know this company. Empty if nobody's do."""
    for seat, own in enumerate(records if _is_remembered(settings) else ()):
        company, seats = _company(settings.players, seat)
        if len(start := own.starts.get(company, ())) == len(seats):
            return tuple(start[seats.index(each)] for each in range(len(seats)))
    return ()


def _is_remembered(settings: MatchSettings) -> bool:
    """Who will join from another device is not known when a match starts."""
    return settings.balanced and not settings.guests


def _company(players: Sequence[Player], own: int) -> tuple[str, list[int]]:
    """A key for who plays at which level, however they sit, and the seats in the key's order."""
    names = [
        # An import can change ids, and must not take the records' owner for somebody else.
        f"{player.level} {'self' if seat == own else _who(player)}"
        for seat, player in enumerate(players)
    ]
    key = stream(",".join(sorted(names)), "company").word()
    return f"{key:016x}", sorted(range(len(names)), key=names.__getitem__)


def _who(player: Player) -> str:
    if player.bot:
        return f"bot {player.bot}"
    return f"person {player.person}" if player.person else f"guest {player.name.casefold()}"
