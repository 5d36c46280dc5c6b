"""Events say what a command has caused, so that the page can announce and animate the change."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "rolled",
    "placed",  # A tile now fits on the board.
    "loose",  # A tile now lies on the board without fitting.
    "stowed",  # A tile has gone back to the tray.
    "cleared",  # All of a seat's tiles have gone back to where they began.
    "hinted",
    "skipped",
    "solved",
    "out",  # A seat has stopped without solving.
    "second-chance",
    "scored",
    "drew",  # A winner has drawn a gem from the bag.
    "finished",
    "joined",
    "left",
]


@dataclass(frozen=True)
class Event:
    kind: Kind
    seat: int | None = None
    milliseconds: int | None = None  # How long a solve took.
    tile: int | None = None


Events = tuple[Event, ...]
