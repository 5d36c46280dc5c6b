"""What the page can ask about stored people. None of it touches the game in progress."""

from ..storage.codec import dumps, loads
from ..storage.people import upgraded, write_person
from . import replies

ById = dict[str, str]  # a text for each person


class BackupRequests:
    """`stored` is storage by its keys, and `busy` the people who have a saved game."""

    def upgrade(self, settings: str) -> replies.Upgraded:
        """Settings of format 1 become people, and settings of today's format."""
        people, today = upgraded(loads(settings), strict=False)
        written = {key: write_person(person) for key, person in people.items()}
        return {"people": written, "settings": dumps(today)}

    def preview(
        self, backup: str, stored: dict[str, str], busy: list[str], chosen: ById
    ) -> replies.PreviewReply:
        from .importing import Import  # noqa: PLC0415 (few visits import)

        return {"preview": Import(backup, stored, busy, chosen).preview()}

    def merge(
        self, backup: str, stored: dict[str, str], busy: list[str], chosen: ById, chance: str
    ) -> replies.Merged:
        from .importing import Import  # noqa: PLC0415

        return Import(backup, stored, busy, chosen).merged(chance)
