"""Decodes a file or a pasted text, and splits it into tidy, numbered lines."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..tiling.limits import MAX_TEXT, Fault, PuzzleError, puzzle_error, refuse_past

_TIDY = str.maketrans(
    # Bytes that were not UTF-8 are read as Latin-1. Marks need only differ from each other.
    {chr(0xDC00 + byte): chr(byte) for byte in range(0x80, 0x100)}
    | {chr(0xDC85): "...", chr(0xDCA0): " "}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\u20e3\x1a", "")  # invisible
    | dict.fromkeys("\u00a0\u2009\u202f", " ")
    | dict.fromkeys("🏻🏼🏽🏾🏿", "")  # an emoji's skin tone
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("│┃║", "|")
    | {"…": "...", "：": ":"}
)
_FENCE = re.compile(r"```+|\"\"\"(?![,;\t])|'''")
_QUOTING = re.compile(r"[ >]*")
_QUOTED_WORDS = re.compile(r" *>[ >]*+.*[^\W\d]\w")


class Line(NamedTuple):
    """A line of the text with its number, counted from 1, so that an error can name it."""

    number: int
    text: str

    def saying(self, text: str) -> "Line":
        """Return a line with the same number and another text."""
        return Line(self.number, text)

    def error(self, fault: Fault, cause: str, *details: object) -> PuzzleError:
        """Return a PuzzleError that names this line."""
        error = puzzle_error(fault, f"line {self.number}: {cause}", *details)
        error.line = self.number
        return error

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Add this line's number to any PuzzleError that is raised inside the `with` block."""
        try:
            yield
        except PuzzleError as error:
            raise self.error(error.fault, str(error), *error.details) from None


def lines_of(source: str | bytes) -> list[Line]:
    """Return a text's numbered lines, without what editors, chats and e-mails add to a text.

    That is invisible characters, typographic signs, code fences and the ">" of a quoted reply.
    """
    text = source if isinstance(source, str) else decoded(source)
    refuse_past(MAX_TEXT, len(text), "characters")
    text = text.translate(_TIDY).replace("\r\r\n", "\n")  # line ends that were converted twice
    texts = _FENCE.sub("", text).splitlines()
    if _is_reply(texts):
        texts = [_QUOTING.sub(lambda found: " " * len(found[0]), text, 1) for text in texts]
    return [Line(number, text) for number, text in enumerate(texts, start=1)]


def _is_reply(texts: list[str]) -> bool:
    """Return whether ">" quotes these lines as in an e-mail, and is not one of the marks."""
    holding = [text for text in texts if ">" in text]
    if any(_QUOTED_WORDS.match(text) for text in holding):
        return True
    return len(holding) > 1 and all(re.fullmatch(">( [^>]*)?", text) for text in holding)


def decoded(data: bytes) -> str:
    """Return a file's text, detecting UTF-8, UTF-16 or UTF-32, or raise PuzzleError."""
    refuse_past(MAX_TEXT, len(data), "bytes")
    try:
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        raise puzzle_error("no-puzzle", "this is not text in UTF-8 or UTF-16") from None
