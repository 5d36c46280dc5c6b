"""Answers requests about backups and stored people. None touches the game in progress."""

from ..storage.codec import dumps, loads
from ..storage.people import write_person
from . import replies
from .backup_schema import FoundRecords

ById = dict[str, str]  # a text for each person's id


class BackupRequests:
    """The requests that export, import and upgrade people and their records.

    In each, `stored` maps the page's storage keys to their texts. `busy` has the ids of the people
    who have a saved game, and `chosen` says what the user wants done with each person in the
    backup.
    """

    def upgrade(self, settings: str) -> replies.Upgraded:
        """Split settings of format 1 into stored people and settings of today's format."""
        from ..storage.old_settings import upgrade_settings  # noqa: PLC0415 (needed only once)

        people, new_settings = upgrade_settings(loads(settings), strict=False)
        written = {key: write_person(person) for key, person in people.items()}
        return {"people": written, "settings": dumps(new_settings)}

    def export(self, stored: dict[str, str]) -> replies.Text:
        """Return the text of a backup file, given the page's storage by its keys."""
        from ..storage.backup_file import write_backup  # noqa: PLC0415 (few visits export)

        return {"text": write_backup(stored)}

    def recover(self, stored: dict[str, str], answers: dict[str, str]) -> replies.Recovered:
        """Give records that earlier releases put aside back to the people they belong to.

        `answers` has the owners that the user has named. Records with no known owner are returned
        as unclaimed.
        """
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
        """Return what importing a backup would do with the user's choices so far."""
        from .importing import Import  # noqa: PLC0415 (few visits import)

        return {"preview": Import(backup, stored, busy, chosen).preview()}

    def merge(
        self, backup: str, stored: dict[str, str], busy: list[str], chosen: ById, nonce: str
    ) -> replies.Merged:
        """Return the texts that the page must store to import a backup. `nonce` seeds new ids."""
        from .importing import Import  # noqa: PLC0415

        return Import(backup, stored, busy, chosen).merged(nonce)
