"""What is known about a saved game from its label, without replaying the save."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..game.match.state import MatchSettings
from ..game.refusal import Refusal
from ..game.setup import USUAL_FORM
from ..game.solo.form import Parameters
from ..game.solo.forms import FORMS
from ..game.solo.run import SoloSettings
from ..storage.codec import field, lines, members_of, number, texts
from ..storage.parameters import SOLO, read_settings


@dataclass(frozen=True)
class SavedGame:
    id: str
    parameters: Parameters
    link: str  # the query that started the game, or "" if a button did
    owners: list[str]
    stage: int  # the round or puzzle; 0 before the first roll
    solved: int
    final_time: int  # in milliseconds; 0 until the game is over
    rung: int | None  # where a practice stands
    is_over: bool
    is_unfinished: bool  # a solved stop is finished a moment before it is over
    is_replay: bool

    @property
    def form_name(self) -> str | None:
        return form_name_in(self.parameters)

    @property
    def is_brief(self) -> bool:
        return self.form_name is not None and FORMS[self.form_name].is_brief

    @property
    def is_listed(self) -> bool:
        """Return whether a player would look for this game: it was begun, and is no replay."""
        return self.stage > 0 and not self.is_replay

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
    """Return None for a label that cannot be read, so that it spoils no other game's card."""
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
            is_over=field(data, "is_over", bool),
            is_unfinished=field(data, "is_unfinished", bool),
            is_replay=field(data, "is_replay", bool),
        )
    except Refusal:
        return None
