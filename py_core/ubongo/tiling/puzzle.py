"""An outline and the tiles that are to fill it."""

from dataclasses import dataclass

from .limits import PuzzleError
from .shapes import Shape
from .tiles import Tile

__all__ = ["Puzzle", "PuzzleError"]


@dataclass(frozen=True)
class Puzzle:
    outline: Shape
    tiles: tuple[Tile, ...]

    @classmethod
    def parse(cls, text: str | bytes) -> "Puzzle":
        """Read a `tiles:` line and the outline's rows, or raise PuzzleError with the cause."""
        # Imported here, because a game reads no text and should start quickly.
        from .reader import read  # noqa: PLC0415

        return read(text)
