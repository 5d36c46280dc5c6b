"""Changes to what a puzzle is. Each twist is one file here."""

from ..limits import puzzle_error, quoted
from ..variants import find_variants
from .twist import Twist

TWISTS = find_variants(__name__, Twist)
PLAIN = Twist.name


def twist_named(name: str) -> type[Twist]:
    """Return the twist with this name, or raise PuzzleError."""
    if name not in TWISTS:
        message = f"a puzzle has no twist {quoted(name)}: use one of {', '.join(TWISTS)}"
        raise puzzle_error("unknown-twist", message, name)
    return TWISTS[name]
