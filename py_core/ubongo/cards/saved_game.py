"""What is known about a saved game without replaying it.

The page keeps a label beside each save: a short JSON summary, which this module reads.
"""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, lru_cache

from ..game.match.state import MatchSettings
from ..game.refusal import Refusal
from ..game.setup import USUAL_FORM
from ..game.solo.form import Parameters
from ..game.solo.forms import FORMS
from ..game.solo.run import SoloSettings
from ..storage.codec import field, lines, members_of, number, texts
from ..storage.parameters import SOLO, read_settings

# A game that has rested this long is no longer offered on home. It stays on its player's page.
STALE_AFTER = timedelta(days=7)


@dataclass(frozen=True)
class SavedGame:
    id: str
    parameters: Parameters
    link: str  # The query that started the game, or "" if a button did.
    owners: list[str]  # The ids of the people who find the game among theirs.
    stage: int  # The number of the round or puzzle that was reached, or 0 before the first roll.
    solved: int
    final_time: int  # The time that the game took in milliseconds, or 0 until it is over.
    rung: int | None  # For a practice, the step of difficulty that it has reached.
    day: str  # The day of the last progress, such as 2031-04-05.
    is_over: bool
    is_unfinished: bool  # Not the opposite of `is_over`: a solved stop is finished a moment sooner.
    is_replay: bool

    @property
    def form_name(self) -> str | None:
        """Return the name of a solo game's form, or None for a match."""
        return form_name_in(self.parameters)

    @property
    def is_brief(self) -> bool:
        """Return whether this is a very short solo game, such as one stop of the journey."""
        return self.form_name is not None and FORMS[self.form_name].is_brief

    @property
    def is_listed(self) -> bool:
        """Return whether a player would look for this game: it was begun, and is no replay."""
        return self.stage > 0 and not self.is_replay

    def is_stale(self, today: date) -> bool:
        """Return whether nobody has played this game for a week."""
        return self.day <= (today - STALE_AFTER).isoformat()

    @cached_property
    def settings(self) -> MatchSettings | SoloSettings | None:
        """Return the game's settings, or None if this release cannot read them."""
        try:
            return read_settings(self.parameters)
        except Refusal:
            return None


def form_name_in(parameters: Parameters) -> str | None:
    """Return the name of a solo game's form, or None for a match."""
    if parameters.get("mode", "").strip().lower() != SOLO:
        return None
    return next((name for name in FORMS if name in parameters), USUAL_FORM)


@lru_cache(maxsize=256)  # every card of a screen brings the same labels
def read_saved_game(label: str) -> SavedGame | None:
    """Read a saved game's label. Return None if it is damaged, so that it spoils no other card."""
    try:
        data = members_of(label)
        return SavedGame(
            id=field(data, "id", str),
            parameters=texts(data, "parameters"),
            link=field(data, "link", str),
            owners=lines(data, "owners"),
            stage=number(data, "stage"),
            solved=number(data, "solved"),
            final_time=number(data, "final_time"),
            rung=None if data.get("rung") is None else number(data, "rung"),
            day=field(data, "day", str),
            is_over=field(data, "is_over", bool),
            is_unfinished=field(data, "is_unfinished", bool),
            is_replay=field(data, "is_replay", bool),
        )
    except Refusal:
        return None
