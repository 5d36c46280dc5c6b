"""Writes and reads a backup file: people, records, settings, saved games and a teacher's work."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ..game.players.family import Family, Member
from ..game.players.old_tokens import token_from_settings
from ..game.players.person import FIRST, MAX_PEOPLE
from ..game.players.records import Records
from ..game.refusal import Refusal, faults_as
from . import people as people_format
from . import records as records_format
from .backup_games import StoredGame, exported_game, game_from, stored_games
from .backups import MAX_BACKUP
from .codec import Members, dumps, field, is_newer, loads, members_of, number
from .keys import PERSON, SETTINGS, Stored, ids_after, records_key
from .layout import fitted
from .people import PERSON_LAYOUT, SETTINGS_FORMAT, read_person, upgraded
from .possible_results import PossibleResults
from .records import Checks, records_from, stored_members, usable_members
from .teaching import Teaching, checked_teaching, exported_teaching
from .unread import WAITING, EntryReader, with_unread_apart

FORMAT = 9
PEOPLE_SINCE = 3  # earlier formats are one person's records, with the settings added
TEACHING_SINCE = 4
GAMES_SINCE = 9
MOST_MONTHS = 1200  # of one person; days are packed so tightly that the size is no limit


class Backup(NamedTuple):
    family: Family
    settings: dict[str, Any]
    teaching: Teaching
    games: list[StoredGame]


def write_backup(stored: Stored) -> str:
    """Return a file with all that is in `stored`. No damage in storage keeps it from importing."""
    people = {}
    for person in ids_after(PERSON, stored):
        records = _exported_records(stored.get(records_key(person), ""))
        people[person] = {**_exported_person(stored[PERSON + person]), "records": records}
    return dumps(
        {
            "format": FORMAT,
            "people": people,
            "settings": members_of(stored.get(SETTINGS, "")),
            "teaching": exported_teaching(stored),
            "games": list(map(exported_game, stored_games(stored).values())),
        }
    )


def _exported_person(text: str) -> Members:
    members = members_of(text)
    if is_newer(members, people_format.FORMAT):
        return members
    return {"format": people_format.FORMAT, **fitted(PERSON_LAYOUT, members)}


def _exported_records(text: str) -> Members:
    """Set apart each entry for which an import would refuse the whole file."""
    members = stored_members(text)
    if not members or is_newer(members, records_format.FORMAT):
        return members
    records = records_from(EntryReader(members), PossibleResults())
    if records.last_stop not in (0, *records.journey):
        records = replace(records, last_stop=max(records.journey, default=0))
    return with_unread_apart(usable_members(records), records.unread)


@lru_cache(maxsize=1)  # each correction of the preview brings the same file
def read_backup(text: str) -> Backup:
    if len(text) > MAX_BACKUP:
        raise Refusal("huge-backup")
    with faults_as("not-a-backup"):
        data = field({"backup": loads(text)}, "backup", dict)
        if (version := number(data, "format", least=1)) > FORMAT:
            raise Refusal("newer-backup", "format", version)
    with faults_as("bad-backup-settings"):
        settings = field(data, "settings", dict)
    if version < PEOPLE_SINCE:
        return _from_before_people(data, settings)
    with faults_as("bad-backup-teaching"):
        work = checked_teaching(field(data, "teaching", dict)) if version >= TEACHING_SINCE else {}
    with faults_as("bad-backup-games"):
        games = list(map(game_from, field(data, "games", list))) if version >= GAMES_SINCE else []
    return Backup(_family(data), {**settings, "format": SETTINGS_FORMAT}, work, games)


def _from_before_people(data: Members, menu: dict[str, Any]) -> Backup:
    with faults_as("bad-backup-settings"):
        people, settings = upgraded(menu, strict=True)
    records = {name: value for name, value in data.items() if name != "settings"}
    family = {FIRST: Member(people.pop(FIRST), _checked(records))}
    for key, person in people.items():  # with a token, so that the next import knows them
        family[key] = Member(replace(person, token=token_from_settings(person)), Records())
    return Backup(family, settings, {}, [])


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
    return {key: _with_token(Member(people[key], _records_of(listed[key]))) for key in people}


def _with_token(member: Member) -> Member:
    return member._replace(person=replace(member.person, token=member.token))


def _records_of(person: Members) -> Records:
    if not person.get("records"):
        return Records()
    with faults_as("bad-backup-records"):
        data = field(person, "records", dict)
    if isinstance(months := data.get("days"), dict) and len(months) > MOST_MONTHS:
        raise Refusal("huge-backup")
    if data.get("format") == 1:  # earlier releases exported these with their impossible runs
        return records_from(EntryReader(data), Checks())
    return _checked(data)


def _checked(data: Members) -> Records:
    """Read a file's records. Raises Refusal for a bad entry that the export did not set apart."""
    reader = EntryReader({name: value for name, value in data.items() if name != WAITING})
    records = records_from(reader, PossibleResults())
    if reader.faults:
        fault = reader.faults[0]
        is_impossible = fault.code.startswith("impossible-")
        raise fault if is_impossible else Refusal("bad-backup-records", fault.name, fault.value)
    if records.last_stop not in (0, *records.journey):
        raise Refusal("impossible-stop", "stop", records.last_stop)
    return records_from(EntryReader(data), Checks()) if WAITING in data else records
