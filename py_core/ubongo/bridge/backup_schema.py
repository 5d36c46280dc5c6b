"""The shape of what the page is sent about a backup, or about settings that were upgraded."""

from typing import TypedDict

from ..game.settings import Animal
from ..storage.backups import BoxNews, TeachingNews


class ResultCounts(TypedDict):
    """How many journey stops, days, personal bests and matches somebody's records hold."""

    stops: int
    days: int
    bests: int
    matches: int


class PersonSummary(ResultCounts):
    id: str
    name: str
    animal: Animal
    games: int  # saved games that they bring along


class ArrivingGame(TypedDict):
    """A saved game from a backup, as the texts to store."""

    id: str
    label: str
    save: str
    pupil: str


class FoundRecords(ResultCounts):
    """Records that an earlier release put aside, and whose owner has to be asked for."""

    key: str


class ArrivalView(TypedDict):
    """A person in a backup, and what the import will do with them."""

    person: PersonSummary
    choice: str  # the id of the person here to merge them with, or "new", or "out" to skip them
    animal: Animal | None  # the animal that they get if they are added as a new person
    lookalike: str | None  # the id of a person here who may be the same, until the user has chosen
    has_room: bool  # there is room to add them as a new person
    is_crowded_out: bool  # they are skipped because there is no room


class ImportPreview(TypedDict):
    arrivals: list[ArrivalView]
    here: list[PersonSummary]  # the people here whom an arrival can be merged with
    teaching: TeachingNews
    box: BoxNews
