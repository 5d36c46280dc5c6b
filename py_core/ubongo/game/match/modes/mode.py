"""The base class of modes. A mode overrides only what it does differently."""

from typing import ClassVar

from ....tiling.variants import Variant
from ...settings import Seats


class Mode(Variant):
    """How the players of a match share time and screens."""

    is_race: ClassVar[bool] = False  # all solve at once, so a tie-break ends with its winner
    round_a_table: ClassVar[bool] = False  # every seat has a side of one screen
    has_guests: ClassVar[bool] = False  # every person but the host plays on a device of their own

    @classmethod
    def turns(cls, order: Seats, _people: Seats) -> tuple[Seats, ...]:
        """Return a round's turns, each the seats that solve at once. By default there is one.

        `order` has all of the round's seats in playing order, including the bots.
        """
        return (order,)
