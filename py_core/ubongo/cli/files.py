"""Reads a puzzle from a file or from standard input."""

import sys
from pathlib import Path

from ..tiling.limits import MAX_TEXT
from ..tiling.puzzle import Puzzle, PuzzleError


def load_puzzle(name: str) -> Puzzle:
    """The name `-` is standard input. Reads no further than it takes to see a file is too long."""
    source = "standard input" if name == "-" else name
    try:
        if name == "-":
            return Puzzle.parse(sys.stdin.buffer.read(MAX_TEXT + 1) if sys.stdin else b"")
        with Path(name).open("rb") as file:
            return Puzzle.parse(file.read(MAX_TEXT + 1))
    except OSError as error:
        raise PuzzleError(f"cannot read {source}: {error.strerror}") from None
    except PuzzleError as error:
        raise PuzzleError(f"{source}: {error}") from None
