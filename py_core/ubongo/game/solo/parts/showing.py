"""How a form's run appears on the screen."""

from typing import ClassVar, NamedTuple

from ....tiling.variants import Variant
from ...badge import Badge


class Example(NamedTuple):
    """Describes a tiny puzzle with which a form explains itself."""

    words: str  # The key of the text that goes with the picture.
    code: str  # The puzzle's code.
    earlier: str  # The code of a smaller puzzle, whose solution lies on the board at first.


class Showing(Variant):
    # Whether the run begins with a roll of the die, and shows the tile sets that it picks from.
    rolls: ClassVar[bool] = False
    # Whether the player races the clock.
    timed: ClassVar[bool] = True
    # Whether a run is so short that, once finished, it is not listed among the recent games.
    is_brief: ClassVar[bool] = False

    @property
    def title(self) -> Badge:
        return Badge(self.icon, f"form.{self.name}")

    @property
    def example(self) -> Example | None:
        """Return a picture that explains the form, to be shown while the clock is stopped."""
        return None
