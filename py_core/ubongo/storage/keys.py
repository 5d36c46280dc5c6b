"""The keys under which the page stores things. Those that end in a colon are followed by an id."""

from ..game.players.person import FIRST

PERSON = "person:"
SETTINGS = "settings"
ALIASES = "aliases"
BOX = "box"
LABEL, SAVE, PUPIL = "game:", "save:", "pupil:"
DRAFT, CLASS, RESULTS = "draft", "class", "results:"
PUT_ASIDE = "damaged-records:"  # where earlier releases moved records that they could not read

Stored = dict[str, str]  # texts by their keys


def records_key(person: str) -> str:
    """Return the key of a person's records.

    The first person's key has no id, because it dates from when a device had only one player.
    """
    return "records" if person == FIRST else f"records:{person}"


def ids_after(prefix: str, stored: Stored) -> list[str]:
    """Return the id in each key that starts with `prefix`."""
    return [key.removeprefix(prefix) for key in stored if key.startswith(prefix)]
