"""What happened in a step, for those who announce, animate or keep score."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "rolled",
    "placed",
    "stowed",
    "hinted",
    "skipped",
    "solved",
    "time-up",
    "second-chance",
    "scored",
    "finished",
]


@dataclass(frozen=True)
class Event:
    kind: Kind
    seat: int | None = None
    milliseconds: int | None = None  # how long a solve took


Events = tuple[Event, ...]
