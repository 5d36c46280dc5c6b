"""The shape of what the page is sent about a backup, or about settings that were upgraded."""

from typing import TypedDict

from ..game.settings import Animal
from ..storage.backups import TeachingNews


class PersonSummary(TypedDict):
    id: str
    name: str
    animal: Animal
    stops: int
    days: int
    bests: int
    matches: int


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


class BackupReply(TypedDict, total=False):
    people: dict[str, str]  # to be stored, by id
    settings: str  # from a backup file, or upgraded
    preview: ImportPreview
    changes: dict[str, str]  # to be stored, by key: all of them or none
    ids: dict[str, str]  # for each person who comes from a backup, their id here
