"""One screen, handed from each person to the next."""

from ...settings import Seats
from .mode import Mode


class Hotseat(Mode):
    name = "hotseat"
    order = 1
    icon = "hotseat"

    @classmethod
    def turns(cls, order: Seats, people: Seats) -> tuple[Seats, ...]:
        """Bots share the first."""
        first = tuple(seat for seat in order if seat not in people[1:])
        return (first, *((seat,) for seat in people[1:]))
