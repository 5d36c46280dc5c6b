"""The ready-made kinds of match that the set-up screen offers as pictures."""

from typing import TypedDict

from ...dealing.boards import Level
from ..scoring.classic import Classic
from ..settings import Skill
from .contests import CONTESTS
from .contests.gems import ForGems
from .state import ROUNDS


class MatchOptions(TypedDict, total=False):
    """The options that a preset fixes. Any that it leaves out are the players' to choose."""

    contest: str
    rounds: int
    balance: bool  # whether the puzzles adapt to even the players out
    scoring: str


QUICK = "quick"  # the preset of a family that has chosen none
SHORT_MATCH = 3  # rounds; picking a preset that fixes no number of rounds sets this one
# The levels that have no clock in an evened-out match, unless a time was chosen for the player.
UNHURRIED_LEVELS: tuple[Level, ...] = ("kids",)

# The skill of the bot that a device's only player meets, by that player's level. The bot gets
# puzzles of the same level.
RIVAL_FOR: dict[Level, Skill] = {"kids": "easy", "easy": "easy", "hard": "medium", "expert": "hard"}

PRESETS: dict[str, MatchOptions] = {
    QUICK: {"contest": ForGems.name, "rounds": SHORT_MATCH, "balance": True},
    # The rules of the boxed game.
    "box": {
        "contest": ForGems.name,
        "rounds": ROUNDS[0],
        "balance": False,
        "scoring": Classic.name,
    },
    **{name: {"contest": name} for name in CONTESTS if name != ForGems.name},
}
