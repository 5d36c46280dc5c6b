"""The shape of what the page is sent during a game: views, events and problems.

The files named `*_schema.py` hold the parts. `scripts/generate.py` writes all out as TypeScript.
"""

from typing import TypedDict

from ..game.events import Kind
from ..game.refusal import Code
from .match_schema import MatchView
from .solo_schema import SoloView

View = MatchView | SoloView


class EventView(TypedDict):
    kind: Kind
    seat: int | None
    tile: int | None
    milliseconds: int | None  # how long a solve took


class GuestNews(TypedDict):
    """Everything that the host sends to one guest's device after a command."""

    seat: int
    view: MatchView
    events: list[EventView]


class Problem(TypedDict):
    """Why a request was refused. `name` and `value` say which input was wrong, if any was."""

    code: Code
    name: str
    value: str
