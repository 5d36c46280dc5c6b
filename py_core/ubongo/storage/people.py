"""People as stored JSON, and the people who were in the menu before there were any."""

from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any, NamedTuple, get_args

from ..dealing.boards import LEVELS
from ..dealing.twisted import CHOICES
from ..game.players.days import Tier
from ..game.players.person import ANIMALS, FIRST, Person
from ..game.refusal import Refusal
from ..game.scoring import SCORINGS
from ..game.settings import MAX_NAME, Player, Skill
from ..tiling.grids import GRIDS
from .codec import MAX_NUMBER, dumps, field, number, one_of
from .layout import checked, choice_of, number_in, object_of, text_of
from .parameters import MAX_PLAYERS, MAX_VALUE, SECONDS

FORMAT = 5
SETTINGS_FORMAT = 5
SECONDS_LAYOUT = number_in((0, 0), (SECONDS[1], SECONDS[-1]), usual=Player.seconds)
PERSON_LAYOUT = object_of(
    {
        "animal": choice_of(ANIMALS, ANIMALS[0]),
        "name": text_of(MAX_NAME),
        "token": text_of(MAX_VALUE),
        "order": number_in((0, MAX_NUMBER)),
        "level": choice_of(LEVELS, Person.level),
        "seconds": SECONDS_LAYOUT,
        "left_handed": choice_of([False, True], Person.left_handed),
        "taught": choice_of([False, True], Person.taught),
        "form": text_of(MAX_VALUE),
        "length": number_in((0, MAX_NUMBER)),
        "solo_level": choice_of(LEVELS, Person.solo_level),
        "twist": choice_of(CHOICES, Person.twist),
        "grid": choice_of(GRIDS, Person.grid),
        "tier": choice_of(["", *get_args(Tier)], Person.tier),
        "speaks": choice_of([False, True], Person.speaks),
    }
)


def read_person(data: object) -> Person:
    """Return the person in a backup file. Raises Refusal if they are damaged or too new."""
    if (version := number(data, "format", least=1)) > FORMAT:
        raise Refusal("newer-records", "format", version)
    return Person(**checked(PERSON_LAYOUT, data))


def write_person(person: Person) -> str:
    return dumps({"format": FORMAT, **asdict(person)})


class Upgraded(NamedTuple):
    people: dict[str, Person]
    settings: dict[str, object]


class _Members:
    """Of an old JSON object. What is missing is usual, and unless `strict`, what is unusable."""

    def __init__(self, data: object, strict: bool) -> None:
        self.data: dict[str, Any] = data if isinstance(data, dict) else {}
        self.strict = strict

    def get(self, name: str, usual: Any, options: Any = None) -> Any:
        with suppress(*(() if self.strict else (Refusal,))):
            if self.data.get(name) is not None and options:
                return one_of(self.data, name, options)
            if self.data.get(name) is not None:
                return field(self.data, name, type(usual))
        return usual

    def of(self, data: object) -> "_Members":
        return _Members(data, self.strict)


def upgraded(settings: object, *, strict: bool) -> Upgraded:
    """Settings of format 1 had one menu for everybody. Its people come first, in their order."""
    old = _Members(settings, strict)
    menu = old.of(old.get("menu", {}))
    listed = menu.get("players", []) or [{}, {}]
    if strict and len(listed) > MAX_PLAYERS:
        raise Refusal("bad-command", "players", len(listed))
    people: dict[str, Person] = {}
    seats: list[dict[str, object]] = []
    taught = old.get("taught", False)
    for seat, player in enumerate(map(old.of, listed[:MAX_PLAYERS])):
        level = player.get("level", Player.level, LEVELS)
        seconds = player.get("seconds", Player.seconds, SECONDS)
        if bot := player.get("bot", None, get_args(Skill)):
            seats.append({"bot": bot, "level": level, "seconds": seconds})
            continue
        key, name = f"seat{seat}" if people else FIRST, player.get("name", "").strip()[:MAX_NAME]
        people[key] = Person(ANIMALS[seat], name, "", seat, level, seconds, taught=taught)
        seats.append({"person": key})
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
