"""The shape of what the page is sent about a backup, or about settings that were upgraded."""

from typing import TypedDict

from ..game.settings import Animal


class BackupReply(TypedDict, total=False):
    people: dict[str, str]  # to be stored, by id
    ids: dict[str, str]  # for each person in a backup, their id here
    animals: dict[str, Animal]  # by that id, the animal that they are in the backup
    settings: str  # from a backup file, or upgraded
