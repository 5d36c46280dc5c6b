"""Imports a backup into a dictionary, as the page does into its storage."""

import json
from pathlib import Path
from typing import Any

from ubongo.bridge.entry import Bridge
from ubongo.game.players.person import Person
from ubongo.game.players.records import Records
from ubongo.storage.people import write_person
from ubongo.storage.records import write_records

FIXTURES = Path(__file__).parent / "fixtures"
# Release 918beff exported people, records and drafts in whatever format they were last stored in.
OLDER_PARTS = "8-older-parts"
BACKUPS = {
    version: (FIXTURES / f"backup-{version}.json").read_text(encoding="utf-8")
    for version in (1, 3, OLDER_PARTS, 8, 9)
}


def released_storage(commit: str) -> dict[str, str]:
    """Return the keys and texts that this release left in a browser."""
    return dict(json.loads((FIXTURES / f"storage-{commit}.json").read_bytes()))


class Device:
    """A browser's storage. With nobody given, it has the default players of older releases."""

    def __init__(self, **people: Person | tuple[Person, Records]) -> None:
        self.stored: dict[str, str] = {}
        self.busy: list[str] = []
        self._requests = 0
        defaults = {"first": Person("cat"), "starter1": Person("bear", order=1)}
        for person_id, each in (people or defaults).items():
            person, records = each if isinstance(each, tuple) else (each, None)
            self.stored[f"person:{person_id}"] = write_person(person)
            if records:
                self.stored[_records_key(person_id)] = write_records(records)

    def ask(self, op: str, backup: str, **chosen: str) -> Any:
        """Send a new engine a "preview" or "merge" of a backup, and return the reply."""
        self._requests += 1
        facts = {"stored": self.stored, "busy": self.busy, "nonce": f"x{self._requests}-"}
        request = {"op": op, "backup": backup, "chosen": chosen, **facts}
        return json.loads(Bridge().handle(json.dumps(request)))

    def arrivals(self, backup: str, member: str, **chosen: str) -> list[Any]:
        """Return one member of each person in a backup's preview."""
        arrivals = self.ask("preview", backup, **chosen)["preview"]["arrivals"]
        return [each[member] for each in arrivals]

    def take(self, backup: str, **chosen: str) -> Any:
        """Import a backup into this storage, check it against its preview, and return the reply."""
        shown, reply = (self.ask(op, backup, **chosen) for op in ("preview", "merge"))
        assert "problem" not in reply, reply
        assert reply["preview"] == shown["preview"]
        self.stored |= reply["changes"]
        for game in reply["games"]:
            self.stored[f"game:{game['id']}"] = game["label"]
            self.stored[f"save:{game['id']}"] = game["save"]
        return reply

    def export(self) -> str:
        request = {"op": "export", "stored": self.stored}
        return str(json.loads(Bridge().handle(json.dumps(request)))["text"])

    def people(self, *members: str) -> list[tuple[Any, ...]]:
        """Return these members of each person, in the order of the home screen.

        `records` and `id` count as members.
        """
        people = [
            {**json.loads(text), "id": person_id, "records": self.read(_records_key(person_id))}
            for key, text in self.stored.items()
            if (person_id := key.removeprefix("person:")) != key
        ]
        people.sort(key=lambda person: person["order"])
        return [tuple(person[name] for name in members) for person in people]

    def read(self, key: str) -> Any:
        return json.loads(self.stored.get(key, "null"))


def _records_key(person_id: str) -> str:
    return "records" if person_id == "first" else f"records:{person_id}"
