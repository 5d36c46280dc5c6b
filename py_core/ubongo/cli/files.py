"""Reads and writes the files that the user names."""

import sys
from collections.abc import Callable
from pathlib import Path

from ..tiling.limits import MAX_TEXT
from ..tiling.puzzle import Puzzle, PuzzleError

Reader = Callable[[bytes, str | None, str | None], Puzzle]  # takes a text, a twist and a grid


class CannotWrite(Exception):
    """A file could not be written. The message names the file and the cause."""


def load_puzzle(
    name: str, twist: str | None, grid: str | None, read: Reader = Puzzle.parse
) -> Puzzle:
    """Return the puzzle in a file, or in standard input for the name `-`.

    Every failure is a PuzzleError that names the file. Of a file that is too long, only enough is
    read to see that.
    """
    if not name:
        raise PuzzleError("the file's name is empty")
    if name == "-" and sys.stdin and sys.stdin.isatty():
        print("Type a puzzle, then Ctrl+D (on Windows, Ctrl+Z and Enter).", file=sys.stderr)
    source = "standard input" if name == "-" else name
    try:
        if name == "-":
            data = sys.stdin.buffer.read(MAX_TEXT + 1) if sys.stdin else b""
            return read(data, twist, grid)
        with Path(name).open("rb") as file:
            return read(file.read(MAX_TEXT + 1), twist, grid)
    except OSError as error:
        raise PuzzleError(f"cannot read {source}: {error.strerror}") from None
    except PuzzleError as error:
        raise PuzzleError(f"{source}: {error}") from None


def save_text(name: str, text: str, *, replace: bool) -> None:
    """Write a UTF-8 file, or raise CannotWrite. Only `replace` allows overwriting a file."""
    if not name:
        raise CannotWrite("the file's name is empty")
    try:
        with Path(name).open("w" if replace else "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise CannotWrite(f"{name} exists: name it with --output to replace it") from None
    except OSError as error:
        raise CannotWrite(f"cannot write {name}: {error.strerror}") from None
