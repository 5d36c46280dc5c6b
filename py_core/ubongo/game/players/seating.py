"""Who of the family a link means."""

from collections.abc import Mapping, Sequence

from ..settings import Player
from .person import is_same_name

GUEST = ""


def seated(players: Sequence[Player], names: Mapping[str, str], current: str) -> list[str]:
    """Each seat's person, of those in `names`. Where it names nobody, `current` comes first."""
    free = dict(names)
    people = []
    for player in players:
        person = next((each for each in free if is_same_name(free[each], player.name)), GUEST)
        free.pop(person, None)
        people.append(person)
    if not (players[0].name or players[0].bot):
        people[0] = current
    return people
