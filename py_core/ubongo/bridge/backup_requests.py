"""What the page can ask about stored people. None of it touches the game in progress."""

from ..game.players.family import Member, joined
from ..game.refusal import Refusal
from .backups import read_backup
from .codec import dumps, loads
from .schema import Reply
from .stored_people import read_person, upgraded, write_person
from .stored_records import read_records, write_records

ById = dict[str, str]  # a text for each person


class BackupRequests:
    def upgrade(self, settings: str) -> Reply:
        """Settings of format 1 become people, and settings of today's format."""
        people, today = upgraded(loads(settings), strict=False)
        written = {key: write_person(person) for key, person in people.items()}
        return {"people": written, "settings": dumps(today)}

    def merge(self, backup: str, people: ById, records: ById, chance: str) -> Reply:
        theirs, settings = read_backup(backup)
        ours = {
            key: Member(read_person(loads(text)), read_records(records.get(key, "")))
            for key, text in people.items()
        }
        if not ours:
            raise Refusal("bad-command", "people")
        family, ids = joined(ours, theirs, chance)
        return {
            "people": {key: write_person(each.person) for key, each in family.items()},
            "texts": {key: write_records(each.records) for key, each in family.items()},
            "ids": ids,
            "animals": {own: theirs[key].person.animal for key, own in ids.items()},
            "settings": dumps(settings),
        }
