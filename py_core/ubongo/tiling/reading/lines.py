"""From a file's bytes to numbered lines."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..limits import MAX_TEXT, Fault, PuzzleError, puzzle_error, refuse_past

_TIDY = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\u20e3\x1a", "")  # invisible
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
    number: int
    text: str

    def saying(self, text: str) -> "Line":
        return Line(self.number, text)

    def error(self, fault: Fault, cause: str, *details: object) -> PuzzleError:
        error = puzzle_error(fault, f"line {self.number}: {cause}", *details)
        error.line = self.number
        return error

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Name this line in the errors of code that knows nothing of lines."""
        try:
            yield
        except PuzzleError as error:
            raise self.error(error.fault, str(error), *error.details) from None


def lines_of(source: str | bytes) -> list[Line]:
    refuse_past(MAX_TEXT, len(source), "characters" if isinstance(source, str) else "bytes")
    text = source if isinstance(source, str) else _decoded(source)
    text = text.translate(_TIDY).replace("\r\r\n", "\n")  # line ends that were converted twice
    texts = _FENCE.sub("", text).splitlines()
    if _is_reply(texts):
        texts = [_QUOTING.sub(lambda found: " " * len(found[0]), text, 1) for text in texts]
    return [Line(number, text) for number, text in enumerate(texts, start=1)]


def _is_reply(texts: list[str]) -> bool:
    """Whether ">" quotes lines as in an e-mail, and is not one of the marks."""
    holding = [text for text in texts if ">" in text]
    if any(_QUOTED_WORDS.match(text) for text in holding):
        return True
    return len(holding) > 1 and all(re.fullmatch(">( [^>]*)?", text) for text in holding)


def _decoded(data: bytes) -> str:
    """Marks need only differ from each other, so a wrong guess at a code page does no harm."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        encoding = "utf-16"
    elif b"\0" in data:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise puzzle_error("no-puzzle", "this is not text in UTF-8 or UTF-16") from None
        return data.replace(b"\x85", b"...").decode("latin-1")  # Windows' ellipsis
