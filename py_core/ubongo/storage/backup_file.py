"""A backup file: everybody with their records, the device's settings, and a teacher's work."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ..dealing.rng import stream
from ..game.players.family import Family, Member
from ..game.players.person import FIRST, MAX_PEOPLE
from ..game.players.records import Records
from ..game.refusal import Refusal
from .backups import MAX_BACKUP
from .codec import field, loads, number
from .people import SETTINGS_FORMAT, read_person, upgraded
from .possible_results import check_results
from .records import faults_as, records_from, runs_in, version_of
from .teaching import Teaching, checked_teaching

FORMAT = 8
PEOPLE_SINCE = 3  # earlier formats are one person's records, with the settings added
TEACHING_SINCE = 4
MOST_MONTHS = 1200  # of one person; days are packed so tightly that the size is no limit


class Backup(NamedTuple):
    family: Family
    settings: dict[str, Any]
    teaching: Teaching


@lru_cache(maxsize=1)  # each correction of the preview brings the same file
def read_backup(text: str) -> Backup:
    if len(text) > MAX_BACKUP:
        raise Refusal("huge-backup")
    with faults_as("not-a-backup"):
        data = loads(text)
        if (version := number(data, "format", least=1)) > FORMAT:
            raise Refusal("newer-backup", "format", version)
    with faults_as("bad-backup-settings"):
        settings = field(data, "settings", dict)
    if version < PEOPLE_SINCE:
        return _from_before_people(data, settings)
    with faults_as("bad-backup-teaching"):
        work = checked_teaching(field(data, "teaching", dict)) if version >= TEACHING_SINCE else {}
    return Backup(_family(data), {**settings, "format": SETTINGS_FORMAT}, work)


def _from_before_people(data: object, menu: dict[str, Any]) -> Backup:
    with faults_as("bad-backup-settings"):
        people, settings = upgraded(menu, strict=True)
    family = {FIRST: Member(people.pop(FIRST), _checked(data))}
    for key, person in people.items():  # with a token, so that the next import knows them
        family[key] = Member(replace(person, token=f"{stream(repr(person)).word():x}"), Records())
    return Backup(family, settings, {})


def _family(data: object) -> Family:
    with faults_as("bad-backup-records"):
        listed = field(data, "people", dict)
    if len(listed) > MAX_PEOPLE:
        raise Refusal("too-many-people", "people", MAX_PEOPLE)
    with faults_as("bad-backup-records"):
        people = {key: read_person(each) for key, each in listed.items()}
        tokens = [person.token for person in people.values() if person.token]
        if not people or len(set(tokens)) < len(tokens):
            raise Refusal("bad-command", "people", len(people))
    return {key: _with_token(Member(people[key], _stored(listed[key]))) for key in people}


def _with_token(member: Member) -> Member:
    return member._replace(person=replace(member.person, token=member.token))


def _stored(person: dict[str, Any]) -> Records:
    """They are exported as they are stored, so old ones may hold what their format let in."""
    if not (data := person.get("records")):
        return Records()
    with faults_as("bad-backup-records"):
        if version_of(data) == 1:
            return records_from(data)
    if isinstance(months := data.get("days"), dict) and len(months) > MOST_MONTHS:
        raise Refusal("huge-backup")
    return _checked(data)


def _checked(data: object) -> Records:
    with faults_as("bad-backup-records"):
        records, runs = records_from(data), runs_in(data)
    check_results(records, runs)
    return records
