"""What the page can ask about stored people. None of it touches the game in progress."""

from ..storage.codec import dumps, loads
from ..storage.people import write_person
from . import replies
from .backup_schema import FoundRecords

ById = dict[str, str]  # a text for each person


class BackupRequests:
    """`stored` is storage by its keys, and `busy` the people who have a saved game."""

    def upgrade(self, settings: str) -> replies.Upgraded:
        """Settings of format 1 become people, and settings of today's format."""
        from ..storage.old_settings import upgrade_settings  # noqa: PLC0415 (needed only once)

        people, today = upgrade_settings(loads(settings), strict=False)
        written = {key: write_person(person) for key, person in people.items()}
        return {"people": written, "settings": dumps(today)}

    def export(self, stored: dict[str, str]) -> replies.Text:
        """Return a backup file of `stored`."""
        from ..storage.backup_file import write_backup  # noqa: PLC0415 (few visits export)

        return {"text": write_backup(stored)}

    def recover(self, stored: dict[str, str], answers: dict[str, str]) -> replies.Recovered:
        """Give back the records that earlier releases put aside. `answers` names some owners."""
        from ..storage.put_aside import recover  # noqa: PLC0415 (few devices have any)
        from .importing import result_counts  # noqa: PLC0415

        changes, owners, unclaimed = recover(stored, answers)
        found: list[FoundRecords] = [
            {"key": key, **result_counts(records)} for key, records in unclaimed.items()
        ]
        return {"changes": changes, "owners": owners, "unclaimed": found}

    def preview(
        self, backup: str, stored: dict[str, str], busy: list[str], chosen: ById
    ) -> replies.PreviewReply:
        from .importing import Import  # noqa: PLC0415 (few visits import)

        return {"preview": Import(backup, stored, busy, chosen).preview()}

    def merge(
        self, backup: str, stored: dict[str, str], busy: list[str], chosen: ById, nonce: str
    ) -> replies.Merged:
        from .importing import Import  # noqa: PLC0415

        return Import(backup, stored, busy, chosen).merged(nonce)
