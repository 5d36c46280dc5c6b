"""Finds the lines that name a twist and a grid."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..tiling.grids import GRIDS, grid_named
from ..tiling.twists import TWISTS, twist_named
from .lines import Line

_LINE = re.compile(
    r"""[\s,;|"'`*_{•-]*+(?P<label>[a-z]++)\b[ "'*_]*+(?P<sign>[:=,;|\t])?(?P<value>.*)""",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"\s(?:#|//|\().*")
_WORDS = re.compile(r"[^\W_]+")


class Setting(NamedTuple):
    label: str
    spellings: Mapping[str, str]  # with the name that each stands for
    named: Callable[[str], object]  # raises PuzzleError for an unknown name
    claims: re.Pattern[str]  # the values that are meant as a name, even if there is none such


TWIST = Setting(
    "twist",
    {each: name for name in TWISTS for each in (name, f"{name}d", name.replace("-", ""))},
    twist_named,
    re.compile(r".*"),
)
GRID = Setting(
    "grid",
    {each: name for name in GRIDS for each in (name, name[:-1], name[:3], f"{name[:3]}es")}
    | {"hexagonal": "hexagons", "triangular": "triangles"},
    grid_named,
    # Only words, as "grid:" is also what people call the outline, or its size.
    re.compile(r"(?![xo\W_]*+$)[^\d\[({#/]*+", re.IGNORECASE),
)


def without(setting: Setting, lines: list[Line]) -> tuple[list[Line], str | None, Line | None]:
    """The lines with the setting's own left blank, the name in it, and that line."""
    named = [(line, name) for line in lines if (name := _name_in(line.text, setting)) is not None]
    if not named:
        return lines, None, None
    (line, name), *others = named
    if others:
        cause = f"a second {setting.label} line; a puzzle has one {setting.label}"
        raise others[0][0].error("two-puzzles", cause)
    with line.blamed():
        setting.named(name)
    return [each.saying("") if each == line else each for each in lines], name, line


def _name_in(text: str, setting: Setting) -> str | None:
    """With no sign after it, the label may begin a title."""
    found = _LINE.fullmatch(text)
    if not found or found["label"].lower() != setting.label:
        return None
    value = _COMMENT.sub("", found["value"])
    name = "-".join(_WORDS.findall(value.lower()))
    is_claimed = found["sign"] in (":", "=") and setting.claims.fullmatch(value)
    return setting.spellings.get(name, name if is_claimed else None)
