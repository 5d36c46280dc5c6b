"""Turns settings of format 1, which had one menu for the whole device, into people."""

from dataclasses import replace
from typing import Any, NamedTuple, get_args

from ..dealing.boards import LEVELS
from ..game.players.person import ANIMALS, FIRST, Person
from ..game.refusal import Refusal
from ..game.scoring import SCORINGS
from ..game.settings import MAX_NAME, Player, Skill
from .codec import field, one_of
from .parameters import MAX_PLAYERS, SECONDS
from .people import SETTINGS_FORMAT


class Upgraded(NamedTuple):
    people: dict[str, Person]  # by id
    settings: dict[str, object]  # in today's format


class _OldObject:
    """Reads the members of a JSON object in the old settings, with a default for each."""

    def __init__(self, data: object, strict: bool) -> None:
        self.data: dict[str, Any] = data if isinstance(data, dict) else {}
        self.strict = strict

    def get(self, name: str, default: Any, options: Any = None) -> Any:
        """Return a member, which must be one of `options` or else have the default's type.

        A missing member gives the default. So does an unusable member, unless this reader is
        strict: then it raises Refusal.
        """
        if self.data.get(name) is None:
            return default
        try:
            if options:
                return one_of(self.data, name, options)
            return field(self.data, name, type(default))
        except Refusal:
            if self.strict:
                raise
            return default


def upgrade_settings(settings: object, *, strict: bool) -> Upgraded:
    """Return the people and today's settings that settings of format 1 stand for.

    Each human in the old menu becomes a person, and the first of them gets the solo choices.
    An unusable value raises Refusal if `strict`, and otherwise gives way to its default.
    """
    old = _OldObject(settings, strict)
    menu = _OldObject(old.get("menu", {}), strict)
    listed = menu.get("players", []) or [{}, {}]
    if strict and len(listed) > MAX_PLAYERS:
        raise Refusal("bad-command", "players", len(listed))
    taught = old.get("taught", False)
    players = [_OldObject(player, strict) for player in listed[:MAX_PLAYERS]]
    people, seats = _people_and_seats(players, taught)
    people[FIRST] = replace(
        people.get(FIRST, Person(ANIMALS[0], taught=taught)),
        left_handed=old.get("leftHanded", False),
        form=menu.get("form", ""),
        length=menu.get("length", 0),
        solo_level=menu.get("soloLevel", None, LEVELS),
    )
    mode = menu.get("mode", "solo", ("hotseat", "table", "solo"))
    together = {
        "mode": "hotseat" if mode == "solo" else mode,
        "scoring": menu.get("scoring", next(iter(SCORINGS)), list(SCORINGS)),
        "seats": seats,
    }
    device = {"language": old.get("language", ""), "muted": old.get("muted", False)}
    return Upgraded(people, {"format": SETTINGS_FORMAT, **device, "together": together})


def _people_and_seats(
    players: list[_OldObject], taught: bool
) -> tuple[dict[str, Person], list[dict[str, object]]]:
    """Return a person for each human in the old menu, and the seats of the next match.

    `taught` says whether the lesson had been done on this device.
    """
    people: dict[str, Person] = {}
    seats: list[dict[str, object]] = []
    for seat, player in enumerate(players):
        level = player.get("level", Player.level, LEVELS)
        seconds = player.get("seconds", Player.seconds, SECONDS)
        if bot := player.get("bot", None, get_args(Skill)):
            seats.append({"bot": bot, "level": level, "seconds": seconds})
            continue
        person_id = f"seat{seat}" if people else FIRST
        name = player.get("name", "").strip()[:MAX_NAME]
        people[person_id] = Person(
            ANIMALS[seat], name, order=seat, level=level, seconds=seconds, taught=taught
        )
        seats.append({"person": person_id})
    return people, seats
