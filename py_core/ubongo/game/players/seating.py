"""Works out which people on this device the players named in a link are."""

from collections.abc import Mapping, Sequence

from ..settings import Player
from .person import is_same_name

GUEST = ""  # Takes the place of a person's id for a player who is nobody on this device.


def seated(players: Sequence[Player], names: Mapping[str, str], current: str) -> list[str]:
    """Return the id of the person in each seat, or GUEST where nobody has that player's name.

    `names` maps each person's id to their name, and each person is matched at most once. If the
    first player has no name and is no bot, the `current` person takes that seat.
    """
    free = dict(names)
    people = []
    for player in players:
        person = next((each for each in free if is_same_name(free[each], player.name)), GUEST)
        free.pop(person, None)
        people.append(person)
    if not (players[0].name or players[0].bot):
        people[0] = current
    return people
