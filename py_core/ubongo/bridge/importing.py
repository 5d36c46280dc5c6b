"""A backup against what is stored: what it would do, and the texts to store for that."""

from ..game.players.arrivals import NEW, Choices, carried_out, planned
from ..game.players.family import Family, Member, lookalike
from ..game.players.person import FIRST
from ..game.players.records import Records
from ..game.refusal import Refusal
from ..storage.backup_file import read_backup
from ..storage.codec import dumps, loads, number, texts
from ..storage.people import read_person, write_person
from ..storage.records import read_records, write_records
from ..storage.teaching import merged_teaching
from . import replies
from .backup_schema import ArrivalView, ImportPreview, PersonSummary

PERSON, ALIASES = "person:", "aliases"
ALIASES_FORMAT = 1


class Import:
    def __init__(self, text: str, stored: dict[str, str], busy: list[str], chosen: Choices) -> None:
        self._backup, self._stored, self._chosen = read_backup(text), stored, chosen
        self._damaged: set[str] = set()
        ids = [key.removeprefix(PERSON) for key in stored if key.startswith(PERSON)]
        if not ids:
            raise Refusal("bad-command", "people")
        ours = {own: self._member(own) for own in ids}
        self._aliases = _read_aliases(stored.get(ALIASES, ""))
        self._plan = planned(ours, self._backup.family, self._aliases, chosen, busy)
        self._teaching, self._news = merged_teaching(stored, self._backup.teaching)

    def preview(self) -> ImportPreview:
        plan = self._plan
        choices, animals, vacated = plan.choices(), plan.animals(), plan.places().values()
        unclaimed = {own: each for own, each in plan.ours.items() if own not in choices.values()}
        arrivals: list[ArrivalView] = []
        for key, member in plan.theirs.items():
            is_open = plan.wishes[key] == NEW and key not in self._chosen
            arrivals.append(
                {
                    "person": _summary(key, member),
                    "choice": choices[key],
                    "animal": animals.get(key),
                    "lookalike": lookalike(member, unclaimed) if is_open else None,
                    "has_room": plan.has_room_for(key),
                    "is_crowded_out": choices[key] != plan.wishes[key],
                }
            )
        here = [_summary(own, each) for own, each in plan.ours.items() if own not in vacated]
        return {"arrivals": arrivals, "here": here, "teaching": self._news}

    def merged(self, chance: str) -> replies.Merged:
        family, ids = carried_out(self._plan, chance)
        changes = {key: dumps(members) for key, members in self._teaching.items()}
        for own in ids.values():
            before, key = self._plan.ours.get(own), _records_key(own)
            person, records = family[own]
            if not before or person != before.person:
                changes[PERSON + own] = write_person(person)
            if records != (before.records if before else Records()):
                changes[key] = write_records(records)
                if own in self._damaged:
                    changes[f"damaged-records:{chance}{own}"] = self._stored[key]
        if (aliases := self._aliases_after(family, ids)) != self._aliases:
            changes[ALIASES] = dumps({"format": ALIASES_FORMAT, "tokens": aliases})
        settings = dumps(self._backup.settings)
        return {"preview": self.preview(), "changes": changes, "ids": ids, "settings": settings}

    def _member(self, own: str) -> Member:
        """Damaged records are just what a backup is for, so they do not stand in its way."""
        person = read_person(loads(self._stored[PERSON + own]))
        try:
            return Member(person, read_records(self._stored.get(_records_key(own), "")))
        except Refusal as fault:
            if fault.code != "damaged-records":
                raise
            self._damaged.add(own)
            return Member(person, Records())

    def _aliases_after(self, family: Family, ids: dict[str, str]) -> dict[str, str]:
        """So that the next import need not ask again. Those of people who have gone are dropped."""
        new = {self._plan.theirs[key].token: family[own].person.token for key, own in ids.items()}
        here = {member.person.token for member in family.values()}
        aliases = {**self._aliases, **new}.items()
        return {other: token for other, token in aliases if other != token and token in here}


def _records_key(own: str) -> str:
    return "records" if own == FIRST else f"records:{own}"


def _read_aliases(text: str) -> dict[str, str]:
    """Without them an import only asks again, so unusable ones are none."""
    try:
        data = loads(text)
        return texts(data, "tokens") if number(data, "format") == ALIASES_FORMAT else {}
    except Refusal:
        return {}


def _summary(key: str, member: Member) -> PersonSummary:
    person, records = member
    return {
        "id": key,
        "name": person.name,
        "animal": person.animal,
        "stops": len(records.journey),
        "days": len(records.daily),
        "bests": len({entry.kind for entry in records.runs}),
        "matches": len(records.matches),
    }
