"""Imports a backup: previews what would change, and returns the texts that the page must store."""

from collections import Counter

from ..game.players.arrivals import NEW, Choices, carry_out_import, plan_import
from ..game.players.family import Family, Member, lookalike
from ..game.players.person import Person
from ..game.players.records import Records
from ..game.refusal import Refusal
from ..storage import people
from ..storage.backup_file import read_backup
from ..storage.backup_games import arriving_games, stored_games
from ..storage.box import merged_box
from ..storage.codec import dumps, is_newer, loads, members_of, number, texts
from ..storage.keys import ALIASES, BOX, PERSON, Stored, ids_after, records_key
from ..storage.layout import fitted
from ..storage.people import PERSON_LAYOUT, write_person
from ..storage.records import read_records, write_records
from ..storage.teaching import merged_teaching
from . import replies
from .backup_schema import ArrivalView, ArrivingGame, ImportPreview, PersonSummary, ResultCounts

ALIASES_FORMAT = 1


class Import:
    """A plan for merging a backup's people, games, classes and box with those on this device."""

    def __init__(self, text: str, stored: Stored, busy: list[str], chosen: Choices) -> None:
        self._backup, self._chosen = read_backup(text), chosen
        local = {person: _member(stored, person) for person in ids_after(PERSON, stored)}
        if not local:
            raise Refusal("bad-command", "people")
        self._games_here = stored_games(stored)
        self._game_counts = Counter(owner for game in self._backup.games for owner in game.owners)
        self._aliases = _read_aliases(stored.get(ALIASES, ""))
        imported = self._backup.family
        self._plan = plan_import(local, imported, self._aliases, chosen, busy, self._game_counts)
        self._teaching, self._teaching_news = merged_teaching(stored, self._backup.teaching)
        self._box, self._box_news = merged_box(stored, self._backup.box)

    def preview(self) -> ImportPreview:
        """Return what the import would do with each person in the backup."""
        plan = self._plan
        choices, animals = plan.choices(), plan.animals()
        replaced = plan.replacements().values()
        unclaimed = {
            local_id: each
            for local_id, each in plan.local.items()
            if local_id not in choices.values()
        }
        arrivals: list[ArrivalView] = []
        for key, member in plan.imported.items():
            is_undecided = plan.wishes[key] == NEW and key not in self._chosen
            arrivals.append(
                {
                    "person": _summary(key, member, self._game_counts[key]),
                    "choice": choices[key],
                    "animal": animals.get(key),
                    "lookalike": lookalike(member, unclaimed) if is_undecided else None,
                    "has_room": plan.has_room_for(key),
                    "is_crowded_out": choices[key] != plan.wishes[key],
                }
            )
        here = [
            _summary(local_id, each)
            for local_id, each in plan.local.items()
            if local_id not in replaced
        ]
        return {
            "arrivals": arrivals,
            "here": here,
            "teaching": self._teaching_news,
            "box": self._box_news,
        }

    def merged(self, nonce: str) -> replies.Merged:
        """Carry the import out, and return the changed storage keys and the games to add."""
        family, ids = carry_out_import(self._plan, nonce)
        changes = {key: dumps(members) for key, members in self._teaching.items()}
        if self._box:
            changes[BOX] = dumps(self._box)
        for local_id in ids.values():
            before, key = self._plan.local.get(local_id), records_key(local_id)
            person, records = family[local_id]
            if not before or person != before.person:
                changes[PERSON + local_id] = write_person(person)
            if records != (before.records if before else Records()):
                changes[key] = write_records(records)
        if (aliases := self._aliases_after(family, ids)) != self._aliases:
            changes[ALIASES] = dumps({"format": ALIASES_FORMAT, "tokens": aliases})
        games: list[ArrivingGame] = [
            {"id": game_id, "label": dumps(game.label), "save": game.save, "pupil": game.pupil}
            for game_id, game in arriving_games(self._backup.games, self._games_here, ids, nonce)
        ]
        return {
            "preview": self.preview(),
            "changes": changes,
            "games": games,
            "ids": ids,
            "settings": dumps(self._backup.settings),
        }

    def _aliases_after(self, family: Family, ids: dict[str, str]) -> dict[str, str]:
        """Return the aliases to store, so that the next import need not ask who is who again.

        An alias maps a person's token in a backup to the token of the person here whom they were
        merged with. Aliases of people who have been removed are dropped.
        """
        new = {
            self._plan.imported[key].token: family[local_id].person.token
            for key, local_id in ids.items()
        }
        here = {member.person.token for member in family.values()}
        aliases = {**self._aliases, **new}.items()
        return {other: token for other, token in aliases if other != token and token in here}


def _member(stored: Stored, person: str) -> Member:
    """Return the stored person with this id, and their records. Refuse a newer format."""
    members = members_of(stored[PERSON + person])
    if is_newer(members, people.FORMAT):
        raise Refusal("newer-records", "format", members["format"])
    records = read_records(stored.get(records_key(person), ""))
    return Member(Person(**fitted(PERSON_LAYOUT, members)), records)


def _read_aliases(text: str) -> dict[str, str]:
    """Return the stored map from tokens in backups to tokens here, or {} if it is unreadable.

    Without the map, an import only has to ask again who is who.
    """
    try:
        data = loads(text)
        return texts(data, "tokens") if number(data, "format") == ALIASES_FORMAT else {}
    except Refusal:
        return {}


def _summary(key: str, member: Member, games: int = 0) -> PersonSummary:
    """Return a person's name, animal and amount of progress, for the import screen."""
    person, records = member
    counts = result_counts(records)
    return {"id": key, "name": person.name, "animal": person.animal, "games": games, **counts}


def result_counts(records: Records) -> ResultCounts:
    return {
        "stops": len(records.journey),
        "days": len(records.daily),
        "bests": len({entry.kind for entry in records.runs}),
        "matches": len(records.matches),
    }
