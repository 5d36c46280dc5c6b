"""Which links and menu choices start a form, and how the form reads its parameter."""

from datetime import date
from typing import ClassVar, NamedTuple, Self

from ....dealing.boards import Level
from ....tiling.grids import SQUARES, Grid
from ....tiling.variants import Variant
from ...players.records import Records
from ...refusal import Refusal

# With the parameter `menu_form=NAME`, a button asks for the form NAME and leaves its value to
# `menu_value`. For example, `menu_form=daily` starts today's puzzles. No link or save has it.
MENU_FORM = "menu_form"

Parameters = dict[str, str]


class MenuContext(NamedTuple):
    """Holds what a form may look at to choose its value when the player taps its button."""

    records: Records
    today: date
    level: Level
    grid: Grid = SQUARES


class Reading(Variant):
    # Whether the menu of solo runs lists the form. Other forms have their own button, or none.
    in_menu: ClassVar[bool] = True
    # The lengths that the menu offers. If there are any, the menu offers a level as well.
    lengths: ClassVar[tuple[int, ...]] = ()
    # What a length counts. The text for a length has the key "count.UNIT".
    unit: ClassVar[str] = "puzzles"
    # Whether the parameter's value is a date. A link may then say "today".
    takes_day: ClassVar[bool] = False
    # Whether the parameter's value is a level, as in `rush=easy`, rather than a length.
    takes_level: ClassVar[bool] = False
    # Whether the player may choose a twist for the puzzles that are dealt.
    takes_twist: ClassVar[bool] = False
    # Whether the player may choose the grid.
    takes_grid: ClassVar[bool] = False
    # The most characters that the parameter's value may have.
    max_value_length: ClassVar[int] = 1000

    @classmethod
    def read(cls, _text: str) -> Self:
        """Return the form for this value of its parameter. Raise Refusal for a bad value."""
        return cls()

    @classmethod
    def read_twisted(cls, text: str, twist: str) -> Self:
        """Read the value for a game with a twist. Raise Refusal if the form takes no twist."""
        if not cls.takes_twist:
            raise Refusal("no-twist", cls.name, twist)
        return cls.read(text)

    @classmethod
    def refuses(cls, _grid: Grid) -> bool:
        """Return whether the form cannot be played on a grid, although it `takes_grid`."""
        return False

    def with_options(self, _parameters: Parameters) -> Self:
        """Return the form after reading any further parameters, such as the daily's `tier`."""
        return self

    @classmethod
    def menu_value(cls, _context: MenuContext) -> str:
        """Return the parameter's value for a button that offers no choice, such as today's date."""
        return ""
