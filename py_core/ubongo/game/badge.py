"""A badge is a short message with an icon. The page puts it into the player's language."""

from datetime import date
from typing import NamedTuple

from ..dealing.boards import Level


class Offer(NamedTuple):
    """Names a stop of the journey that a player is invited to."""

    land: int
    stop: int


class Badge(NamedTuple):
    icon: str  # The name of one of the page's icons, or of a gem.
    words: str  # The key of a text. The next four fields fill in that text's blanks.
    number: int | None = None  # Fills {count}.
    milliseconds: int | None = None  # Fills {time}.
    day: date | None = None  # Fills {day}.
    level: Level | None = None  # Fills {level}.
    bright: bool = False  # Whether the badge is highlighted, as for something that was won.
    # Whether the badge says that the puzzles were seen before, which overrules a run's verdict.
    voids_verdict: bool = False
    offer: Offer | None = None  # If there is one, the badge is a button that leads there.


Badges = tuple[Badge, ...]
