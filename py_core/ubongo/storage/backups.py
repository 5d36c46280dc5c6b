"""What every visit knows of backups. `backup_file` loads with the first import."""

from typing import TypedDict

MAX_BACKUP = 8_000_000  # characters; more than a browser stores, even with every quote escaped


class TeachingNews(TypedDict):
    """What an import adds to a teacher's work."""

    puzzles: int
    without_room: int  # puzzles that the maker cannot hold as well
    tables: int
    results: int
    class_game: bool
