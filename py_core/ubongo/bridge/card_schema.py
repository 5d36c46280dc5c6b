"""What crosses the bridge for a card, which is a button that leads into a game."""

from typing import TypedDict

from ..cards.card import CardPage, CardStatus
from ..cards.ways import WayKind
from ..game.players.days import Tier
from ..game.solo.form import Parameters
from .solo_schema import RungView


class Way(TypedDict):
    """Says which card is meant. `WayKind` explains `asked` and `link` for each kind."""

    way: WayKind
    asked: Parameters
    link: str


class GameLabel(TypedDict):
    """Describes a saved game, as `SavedGame` in the engine does. It is sent as JSON text."""

    id: str
    parameters: Parameters
    link: str
    owners: list[str]
    stage: int
    solved: int
    final_time: int
    rung: int | None
    day: str
    is_over: bool
    is_unfinished: bool
    is_replay: bool


class CardView(TypedDict):
    # A tap opens the first of these three that is there.
    game: str | None  # the id of a saved game
    page: CardPage | None
    parameters: Parameters | None  # of a new game
    # The rest is what the card says.
    status: CardStatus
    stage: int  # the round or puzzle that the saved game has reached
    solved: int
    mode: str | None  # of a saved match
    tier: Tier | None  # of a day
    rung: RungView | None  # of practice
    stop: int | None  # of the journey
    land: int | None  # that the stop lies in


class CardReply(TypedDict):
    card: CardView
