"""What a mode answers for. Each one overrides what it does otherwise."""

from typing import ClassVar

from ....tiling.variants import Variant
from ...settings import Seats


class Mode(Variant):
    is_race: ClassVar[bool] = False  # all solve at once, so a tie-break ends with its winner
    round_a_table: ClassVar[bool] = False  # every seat has a side of one screen
    has_guests: ClassVar[bool] = False  # every person but the host plays on a device of their own

    @classmethod
    def turns(cls, order: Seats, _people: Seats) -> tuple[Seats, ...]:
        """Who solves together, turn by turn. `order` is from the start player on, with the bots."""
        return (order,)
