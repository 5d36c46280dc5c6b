"""What happened in a step, for those who announce, animate or keep score."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "rolled",
    "placed",
    "loose",
    "stowed",
    "cleared",
    "hinted",
    "skipped",
    "solved",
    "out",  # a seat has stopped without solving
    "second-chance",
    "scored",
    "drew",
    "finished",
    "joined",
    "left",
]


@dataclass(frozen=True)
class Event:
    kind: Kind
    seat: int | None = None
    milliseconds: int | None = None  # how long a solve took
    tile: int | None = None


Events = tuple[Event, ...]
