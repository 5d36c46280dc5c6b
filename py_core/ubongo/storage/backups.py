"""Holds the little that start-up needs to know about backups.

The rest is in `backup_file.py`, which loads only for an import or an export.
"""

from typing import TypedDict

MAX_BACKUP = 8_000_000  # characters; more than a browser stores, even with every quote escaped


class TeachingNews(TypedDict):
    """Counts what an import adds to a teacher's work."""

    puzzles: int  # added to the puzzle maker
    without_room: int  # puzzles that are left out because the maker is full
    tables: int  # tables of results that gain a result
    results: int
    class_game: bool  # whether the class game on show changes


class BoxNews(TypedDict):
    """Says what an import adds to My box."""

    choices: bool  # whether it brings a box, lost or swapped tiles, a cell size or a paper
    outlines: int
    without_room: int  # outlines that are left out because a box's list is full
