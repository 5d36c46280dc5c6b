"""How the engine says no."""

from typing import Literal

Code = Literal[
    "not-now",
    "not-your-turn",
    "not-this-rounds-tile",
    "time-up",
    "bad-command",
    "bad-setting",
    "clashing-settings",
    "too-long",
    "damaged-save",
    "newer-save",
    "bad-puzzle",
    "damaged-records",
    "newer-records",
    "bad-backup",
]

QUOTED_CHARACTERS = 40
REASON_CHARACTERS = 200


class Refusal(Exception):
    """Nothing has changed. The page puts `code` into words; `name` and `value` say the cause."""

    def __init__(self, code: Code, name: str = "", value: object = "") -> None:
        text = str(value)
        self.code = code
        self.name = name
        most = REASON_CHARACTERS if isinstance(value, Exception) else QUOTED_CHARACTERS
        self.value = text if len(text) <= most else f"{text[:most]}…"
        super().__init__(f"{code} {name} {self.value}".strip())
