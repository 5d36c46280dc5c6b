"""Finds the line that names a twist."""

import re

from ..tiling.twists import PLAIN, TWISTS, twist_named
from .lines import Line

_LINE = re.compile(
    r"""[\s,;|"'`*_{•-]*+twist\b[ "'*_]*+(?P<sign>[:=,;|\t])?(?P<name>.*)""", re.IGNORECASE
)
_COMMENT = re.compile(r"\s(?:#|//|\().*")
_WORDS = re.compile(r"[^\W_]+")


def without_twist(lines: list[Line]) -> tuple[list[Line], str, Line | None]:
    """The lines with that one left blank, the twist, and where it was named."""
    named = [(line, name) for line in lines if (name := _name_in(line.text)) is not None]
    if not named:
        return lines, PLAIN, None
    (line, name), *others = named
    if others:
        raise others[0][0].error("two-puzzles", "a second twist line; a puzzle has one twist")
    with line.blamed():
        twist = twist_named(name).name
    return [each.saying("") if each == line else each for each in lines], twist, line


def _name_in(text: str) -> str | None:
    """With no sign after it, the word may begin a title."""
    found = _LINE.fullmatch(text)
    if not found:
        return None
    name = "-".join(_WORDS.findall(_COMMENT.sub("", found["name"]).lower()))
    name = next(
        (each for each in TWISTS if name in (each, f"{each}d", each.replace("-", ""))), name
    )
    return name if found["sign"] in (":", "=") or name in TWISTS else None
