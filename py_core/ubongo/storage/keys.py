"""The keys under which the page stores things. Those that end in a colon are followed by an id."""

from ..game.players.person import FIRST

PERSON = "person:"
SETTINGS = "settings"
ALIASES = "aliases"
LABEL, SAVE, PUPIL = "game:", "save:", "pupil:"
DRAFT, CLASS, RESULTS = "draft", "class", "results:"
PUT_ASIDE = "damaged-records:"  # only earlier releases wrote these

Stored = dict[str, str]  # texts by their keys


def records_key(person: str) -> str:
    """Return the key of a person's records. The first person's key is older than people are."""
    return "records" if person == FIRST else f"records:{person}"


def ids_after(prefix: str, stored: Stored) -> list[str]:
    """Return the id in each key that starts with `prefix`."""
    return [key.removeprefix(prefix) for key in stored if key.startswith(prefix)]
