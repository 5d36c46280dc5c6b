"""Something that a form or a match has to say. The page has the words, in the player's language."""

from datetime import date
from typing import NamedTuple

from ..dealing.boards import Level


class Badge(NamedTuple):
    icon: str  # one of the page's, or a gem
    words: str  # the key of a text, whose blanks the rest fill
    number: int | None = None  # {count}
    milliseconds: int | None = None  # {time}
    day: date | None = None  # {day}
    level: Level | None = None  # {level}
    bright: bool = False


Badges = tuple[Badge, ...]
