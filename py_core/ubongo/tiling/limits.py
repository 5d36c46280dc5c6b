"""How large a puzzle may be, and the error for one that cannot be read."""

MAX_TEXT = 65_536  # characters, or bytes of a file
MAX_CELLS = 400
MAX_SIDE = 100
MAX_TILES = 100


class PuzzleError(ValueError):
    """Text that does not describe a puzzle. The message names the cause."""


def refuse_past(limit: int, amount: int, what: str) -> None:
    if amount > limit:
        raise PuzzleError(f"too many {what}: the limit is {limit:,}")


def quoted(text: str) -> str:
    """A piece of the input, short and safe enough to stand in a message."""
    return repr(text if len(text) <= 30 else text[:30] + "...")
