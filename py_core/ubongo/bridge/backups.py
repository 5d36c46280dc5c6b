"""A backup file: everybody with their records, and the device's settings."""

from dataclasses import replace
from typing import Any

from ..dealing.rng import stream
from ..game.players.family import Family, Member
from ..game.players.person import FIRST, MAX_PEOPLE
from ..game.players.records import Records
from ..game.refusal import Refusal
from .codec import field, loads
from .stored_people import read_person, upgraded
from .stored_records import faults_as, is_possible, records_from, runs_in, version_of

MAX_BACKUP = 6_000_000  # characters; more than a browser stores
PEOPLE_SINCE = 3  # earlier formats are one person's records, with the settings added


def read_backup(text: str) -> tuple[Family, dict[str, Any]]:
    if len(text) > MAX_BACKUP:
        raise Refusal("huge-backup")
    with faults_as("not-a-backup"):
        data = loads(text)
        has_people = version_of(data) >= PEOPLE_SINCE
    with faults_as("bad-backup-settings"):
        settings = field(data, "settings", dict)
        if not has_people:
            people, settings = upgraded(settings, strict=True)
    if has_people:
        with faults_as("bad-backup-records"):
            listed = field(data, "people", dict)
            if not 0 < len(listed) <= MAX_PEOPLE:
                raise Refusal("bad-command", "people", len(listed))
            people = {key: read_person(each) for key, each in listed.items()}
        return {key: Member(people[key], _stored(listed[key])) for key in people}, settings
    family = {FIRST: Member(people.pop(FIRST), _checked(data))}
    for key, person in people.items():  # with a token, so that the next import knows them
        family[key] = Member(replace(person, token=f"{stream(repr(person)).word():x}"), Records())
    return family, settings


def _stored(person: dict[str, Any]) -> Records:
    """They are exported as they are stored, so old ones may hold what their format let in."""
    if not (data := person.get("records")):
        return Records()
    with faults_as("bad-backup-records"):
        if version_of(data) == 1:
            return records_from(data)
    return _checked(data)


def _checked(data: object) -> Records:
    with faults_as("bad-backup-records"):
        records, runs = records_from(data), runs_in(data)
    if wrong := next((entry for entry in runs if not is_possible(entry)), None):
        raise Refusal("impossible-run", "day", wrong.day)
    return records
