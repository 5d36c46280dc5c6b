"""Writes and reads a backup file: people, records, settings, games, My box and teachers' work."""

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
from .box import checked_box, exported_box
from .codec import Members, dumps, field, is_newer, loads, members_of, number
from .keys import PERSON, SETTINGS, Stored, ids_after, records_key
from .layout import fitted
from .old_settings import upgrade_settings
from .people import PERSON_LAYOUT, SETTINGS_FORMAT, read_person
from .possible_results import PossibleResults
from .records import Checks, records_from, stored_members, usable_members
from .teaching import Teaching, checked_teaching, exported_teaching
from .unread import WAITING, EntryReader, with_unread_apart

FORMAT = 9
LAST_WITHOUT_PEOPLE = 1  # this format is one person's records, with the settings added
LAST_WITHOUT_TEACHING = 3
LAST_WITHOUT_GAMES = 8  # or My box
# The months of daily results for one person. Days are packed so tightly that a file within
# `MAX_BACKUP` could otherwise hold too many to check.
MOST_MONTHS = 1200


class Backup(NamedTuple):
    """Holds the contents of a backup file, checked and in today's formats."""

    family: Family
    settings: dict[str, Any]
    teaching: Teaching
    games: list[StoredGame]
    box: Members


def write_backup(stored: Stored) -> str:
    """Return the text of a backup file with all that is in `stored`.

    Damaged values are replaced or set apart, so that the file can always be imported.
    """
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
            "box": exported_box(stored),
        }
    )


def _exported_person(text: str) -> Members:
    """Return a stored person with defaults for damaged members. A newer format is left as it is."""
    members = members_of(text)
    if is_newer(members, people_format.FORMAT):
        return members
    return {"format": people_format.FORMAT, **fitted(PERSON_LAYOUT, members)}


def _exported_records(text: str) -> Members:
    """Return stored records as they go into a backup. A newer format is left as it is.

    Each entry for which an import would refuse the whole file is set apart as unread.
    """
    members = stored_members(text)
    if not members or is_newer(members, records_format.FORMAT):
        return members
    records = records_from(EntryReader(members), PossibleResults())
    if records.last_stop not in (0, *records.journey):
        records = replace(records, last_stop=max(records.journey, default=0))
    return with_unread_apart(usable_members(records), records.unread)


@lru_cache(maxsize=1)  # the page sends the same file again for each change in the preview
def read_backup(text: str) -> Backup:
    """Read a backup file of any released format. Raise Refusal, with the cause, for any fault."""
    if len(text) > MAX_BACKUP:
        raise Refusal("huge-backup")
    with faults_as("not-a-backup"):
        data = field({"backup": loads(text)}, "backup", dict)
        if (version := number(data, "format", least=1)) > FORMAT:
            raise Refusal("newer-backup", "format", version)
    with faults_as("bad-backup-settings"):
        settings = field(data, "settings", dict)
    if version <= LAST_WITHOUT_PEOPLE:
        return _from_before_people(data, settings)
    work: Teaching = {}
    if version > LAST_WITHOUT_TEACHING:
        with faults_as("bad-backup-teaching"):
            work = checked_teaching(field(data, "teaching", dict))
    games: list[StoredGame] = []
    box: Members = {}
    if version > LAST_WITHOUT_GAMES:
        with faults_as("bad-backup-games"):
            games = [game_from(game) for game in field(data, "games", list)]
        with faults_as("bad-backup-box"):
            box = checked_box(field(data, "box", dict))
    return Backup(_family(data), {**settings, "format": SETTINGS_FORMAT}, work, games, box)


def _from_before_people(data: Members, menu: dict[str, Any]) -> Backup:
    """Read a backup of format 1, which has one player's records and the settings of one menu.

    Each human in the menu becomes a person, and the first of them gets the records.
    """
    with faults_as("bad-backup-settings"):
        people, settings = upgrade_settings(menu, strict=True)
    records = {name: value for name, value in data.items() if name != "settings"}
    family = {FIRST: Member(people.pop(FIRST), _checked_records(records))}
    for key, person in people.items():  # with a token, so that the next import knows them
        family[key] = Member(replace(person, token=token_from_settings(person)), Records())
    return Backup(family, settings, {}, [], {})


def _family(data: object) -> Family:
    """Return the people in a backup with their records. Raise Refusal if any of them is damaged."""
    with faults_as("bad-backup-records"):
        listed = field(data, "people", dict)
    if len(listed) > MAX_PEOPLE:
        raise Refusal("too-many-people", "people", MAX_PEOPLE)
    with faults_as("bad-backup-records"):
        people = {key: read_person(each) for key, each in listed.items()}
        tokens = [person.token for person in people.values() if person.token]
        has_duplicate = len(set(tokens)) < len(tokens)
        if not people or has_duplicate:
            raise Refusal("bad-command", "people", len(people))
    return {key: _with_token(Member(people[key], _records_of(listed[key]))) for key in people}


def _with_token(member: Member) -> Member:
    """Return the member with a stored token. A person who had none gets one from their data."""
    return member._replace(person=replace(member.person, token=member.token))


def _records_of(person: Members) -> Records:
    """Return the records of one person in a backup. Raise Refusal if they are damaged or huge."""
    if not person.get("records"):
        return Records()
    with faults_as("bad-backup-records"):
        data = field(person, "records", dict)
    if isinstance(months := data.get("days"), dict) and len(months) > MOST_MONTHS:
        raise Refusal("huge-backup")
    if data.get("format") == 1:  # earlier releases exported these with their impossible runs
        return records_from(EntryReader(data), Checks())
    return _checked_records(data)


def _checked_records(data: Members) -> Records:
    """Read a file's records. Raise Refusal for a bad entry that the export did not set apart."""
    reader = EntryReader({name: value for name, value in data.items() if name != WAITING})
    records = records_from(reader, PossibleResults())
    if reader.faults:
        fault = reader.faults[0]
        is_impossible = fault.code.startswith("impossible-")
        raise fault if is_impossible else Refusal("bad-backup-records", fault.name, fault.value)
    if records.last_stop not in (0, *records.journey):
        raise Refusal("impossible-stop", "stop", records.last_stop)
    if WAITING in data:  # read again, now with the entries that were set apart
        return records_from(EntryReader(data), Checks())
    return records
