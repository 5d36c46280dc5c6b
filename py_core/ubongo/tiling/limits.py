"""How large a puzzle may be, and the error for one that cannot be read."""

from typing import Literal

MAX_TEXT = 65_536  # characters, or bytes of a file
MAX_CELLS = 400  # or cubes
MAX_LAYERS = 6
MAX_SIDE = 100
MAX_TILES = 100

Fault = Literal[
    "unreadable",
    "stray-mark",
    "no-cells",
    "no-tiles",
    "unknown-tile",
    "broken-tile",
    "too-large",
    "areas",
    "misfit",
    "bare-cell",
    "lone-part",
    "chessboard",
    "no-solution",
    "unknown-twist",
    "twist-misfit",
    "flat-twist",
    "unknown-grid",
    "other-grid",
    "off-grid",
    # Only blocks have these.
    "bad-layers",
    "cubes",
    "bare-cube",
    "unplayable-layers",
    "tall-block",
    # Only text has these.
    "no-puzzle",
    "two-puzzles",
    "tiles-apart",
    "split-outline",
    "odd-mark",
    "unclear-marks",
    "unclear-columns",
    "unclear-layers",
    "flat-layers",
]


class PuzzleError(ValueError):
    """Text that does not describe a puzzle. The message names the cause."""

    # The cause as data, so that the page can word it in the player's language.
    fault: Fault = "unreadable"
    details: tuple[object, ...] = ()
    line: int | None = None  # counted from 1, if one line of a text is the cause


def puzzle_error(fault: Fault, message: str, *details: object) -> PuzzleError:
    """Return a PuzzleError with an English message, and a fault and details for translation."""
    error = PuzzleError(message)
    error.fault, error.details = fault, details
    return error


def refuse_past(limit: int, amount: int, what: str) -> None:
    """Raise PuzzleError if `amount` is above `limit`. `what` names the things that are counted."""
    if amount > limit:
        raise puzzle_error("too-large", f"too many {what}: the limit is {limit:,}")


def quoted(text: str) -> str:
    """Return a piece of the input quoted, escaped and shortened, for use in a message."""
    return repr(text if len(text) <= 30 else text[:30] + "...")
