"""Reads and writes a person as stored JSON."""

from dataclasses import asdict
from typing import get_args

from ..dealing.boards import LEVELS
from ..dealing.twisted import CHOICES
from ..game.players.days import Tier
from ..game.players.person import ANIMALS, Person
from ..game.refusal import Refusal
from ..game.settings import MAX_NAME
from ..tiling.grids import GRIDS
from .codec import MAX_NUMBER, dumps, number
from .layout import checked, choice_of, number_in, object_of, text_of
from .parameters import MAX_VALUE, SECONDS

FORMAT = 6
SETTINGS_FORMAT = 6
# A time limit: 0 for untimed, or anything from the shortest limit to the longest. It is null
# until somebody has chosen one.
SECONDS_LAYOUT = number_in((0, 0), (SECONDS[1], SECONDS[-1]), usual=Person.seconds)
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
        "taught_blocks": choice_of([False, True], Person.taught_blocks),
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
    """Return the person in a backup file. Raise Refusal if they are damaged or too new."""
    if (version := number(data, "format", least=1)) > FORMAT:
        raise Refusal("newer-records", "format", version)
    return Person(**checked(PERSON_LAYOUT, data))


def write_person(person: Person) -> str:
    return dumps({"format": FORMAT, **asdict(person)})
