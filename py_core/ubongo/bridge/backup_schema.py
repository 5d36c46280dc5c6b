"""The shape of what the page is sent about a backup, or about settings that were upgraded."""

from typing import TypedDict

from ..game.settings import Animal
from ..storage.backups import TeachingNews


class ResultCounts(TypedDict):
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
    id: str
    label: str
    save: str
    pupil: str


class FoundRecords(ResultCounts):
    """Records that an earlier release put aside, and whose owner has to be asked for."""

    key: str


class ArrivalView(TypedDict):
    """Somebody in a backup."""

    person: PersonSummary
    choice: str  # the id of whom they join, "new" or "out"
    animal: Animal | None  # as a newcomer
    lookalike: str | None  # the id of somebody here whom they may be, until that is answered
    has_room: bool  # to be a newcomer
    is_crowded_out: bool  # left out for lack of it


class ImportPreview(TypedDict):
    arrivals: list[ArrivalView]
    here: list[PersonSummary]  # those who can be joined
    teaching: TeachingNews
