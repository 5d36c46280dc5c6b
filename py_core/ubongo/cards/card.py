"""A card is what a button says about a game, together with the game that the button opens.

Both are worked out at once, so they cannot disagree. The page asks again on every tap.
"""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from ..dealing.boards import Level
from ..game.players.days import Tier
from ..game.players.records import Records
from ..game.solo.form import Parameters
from .saved_game import SavedGame

# "misfit" is a match with the wrong number of players, and "none" a button with nothing to open.
CardStatus = Literal["new", "begun", "done", "misfit", "none"]
CardPage = Literal["together", "calendar"]


@dataclass(frozen=True)
class Situation:
    """Holds everything that a card depends on, apart from the choices made on the card's screen."""

    person: str  # The id of the player who is chosen on the home screen.
    level: Level
    tier: Tier
    records: Records
    today: date
    names: dict[str, str]  # The name of everybody on this device, by id.
    games: list[SavedGame]  # The saved games of everybody on this device, the latest first.

    @property
    def players_games(self) -> list[SavedGame]:
        """Return the saved games that the chosen player has begun, the latest first."""
        return [game for game in self.games if game.is_listed and self.person in game.owners]


@dataclass(frozen=True)
class Card:
    """Says what a button shows and opens.

    A tap opens the `saved` game if there is one, or else `page`, or else a game with `parameters`.
    """

    status: CardStatus
    saved: SavedGame | None = None
    page: CardPage | None = None
    parameters: Parameters | None = None  # A begun game's card has these too, for starting over.


NOTHING = Card("none")
