"""A form is one kind of solo play, such as the daily puzzles, Practice or Rush.

Each form is a subclass of `Form` in a file in `forms/`, and overrides only what it does
differently. `forms/puzzles.py` and `forms/one_puzzle.py` are short examples. What can be
overridden is grouped by subject, with one file for each in `parts/`:

    reading.py     which links and menu choices start the form, and how its value is read
    dealing.py     which puzzles are dealt
    ending.py      when a run ends, and what a skip does
    recording.py   what goes into the player's records
    sharing.py     the link for a friend, and what "Play again" starts
    showing.py     the title, and what else is on the screen

For a form with a choice of length and level and a table of records, start from `Ranked`.
"""

from dataclasses import dataclass

from .parts.dealing import Dealing
from .parts.ending import Ending
from .parts.reading import MENU_FORM, MenuContext, Parameters, Reading
from .parts.recording import Measure, Recording, Score
from .parts.sharing import Sharing
from .parts.showing import Example, Showing

__all__ = ["MENU_FORM", "Example", "Form", "Measure", "MenuContext", "Parameters", "Score"]


@dataclass(frozen=True)
class Form(Reading, Dealing, Ending, Recording, Sharing, Showing):
    """Holds the rules of one kind of solo play.

    The class's `name` is also its parameter in a link, and an instance holds that parameter's
    value: `puzzles=5` is read as `Puzzles(length=5)`.
    """
