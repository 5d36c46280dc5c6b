"""The players take turns on one screen, which is handed from each person to the next."""

from ...settings import Seats
from .mode import Mode


class Hotseat(Mode):
    name = "hotseat"
    order = 1
    icon = "hotseat"

    @classmethod
    def turns(cls, order: Seats, people: Seats) -> tuple[Seats, ...]:
        """Return one turn for each person. All bots play during the first person's turn."""
        later_people = people[1:]
        first_turn = tuple(seat for seat in order if seat not in later_people)
        return (first_turn, *((seat,) for seat in later_people))
