"""The exception with which the engine rejects a command, a setting or stored data."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Literal, TypeVar

T = TypeVar("T")

Code = Literal[
    "not-now",
    "not-your-turn",
    "not-this-rounds-tile",
    "time-up",
    "bad-command",
    "bad-setting",
    "clashing-settings",
    "wrong-size",
    "no-twist",
    "no-grid",
    "flat-twist",
    "flat-form",
    "flat-only",
    "too-long",
    "damaged-save",
    "newer-save",
    "bad-puzzle",
    "damaged-records",
    "newer-records",
    "unstorable-records",
    "huge-backup",
    "newer-backup",
    "newer-teaching",
    "newer-box",
    "not-a-backup",
    "bad-backup-settings",
    "bad-backup-records",
    "bad-backup-teaching",
    "bad-backup-box",
    "bad-backup-games",
    "impossible-run",
    "impossible-day",
    "impossible-stop",
    "too-many-people",
    "too-many-puzzles",
    "bad-class-code",
    "mistyped-result",
    "other-game",
    "not-a-result",
    "table-full",
]

# A refusal cuts a bad value, or the message of an error that caused the refusal, to these lengths.
QUOTED_CHARACTERS = 40
REASON_CHARACTERS = 200


class Refusal(Exception):
    """Says that a request was rejected, and that nothing has changed.

    The page puts `code` into words. `name` is the setting or field at fault, and `value` its value.
    """

    def __init__(self, code: Code, name: str = "", value: object = "") -> None:
        text = str(value)
        self.code = code
        self.name = name
        most = REASON_CHARACTERS if isinstance(value, Exception) else QUOTED_CHARACTERS
        self.value = text if len(text) <= most else f"{text[:most]}…"
        super().__init__(f"{code} {name} {self.value}".strip())


@contextmanager
def faults_as(code: Code) -> Iterator[None]:
    """Re-raise any refusal in the block with this code, unless it is about a newer release."""
    try:
        yield
    except Refusal as cause:
        if cause.code.startswith("newer-"):
            raise
        raise Refusal(code, cause.name, cause.value) from cause


def choice(name: str, text: str, options: Sequence[T]) -> T:
    """Return the option that `text` spells, ignoring case and surrounding spaces.

    If no option matches, raise Refusal for the setting `name`.
    """
    wanted = text.strip().lower()
    for option in options:
        if str(option) == wanted:
            return option
    raise Refusal("bad-setting", name, text)


def read_day(code: Code, name: str, text: str) -> date:
    """Parse an ISO date. If the text is no date, raise Refusal with this code and field name."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal(code, name, text) from None
