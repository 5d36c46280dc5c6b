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
    """How to recognise a line such as `twist: spare`."""

    label: str
    spellings: Mapping[str, str]  # the name that each accepted spelling stands for
    look_up: Callable[[str], object]  # raises PuzzleError for an unknown name
    meant_as_name: re.Pattern[str]  # matches the values that are an error if they are no known name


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


def take_setting(setting: Setting, lines: list[Line]) -> tuple[list[Line], str | None, Line | None]:
    """Return the lines with a setting's line left blank, the name in that line, and the line.

    The last two are None if no line has the setting. Raises PuzzleError for a second such line, or
    an unknown name.
    """
    named = [(line, name) for line in lines if (name := _name_in(line.text, setting)) is not None]
    if not named:
        return lines, None, None
    (line, name), *others = named
    if others:
        cause = f"a second {setting.label} line; a puzzle has one {setting.label}"
        raise others[0][0].error("two-puzzles", cause)
    with line.blamed():
        setting.look_up(name)
    return [each.saying("") if each == line else each for each in lines], name, line


def _name_in(text: str, setting: Setting) -> str | None:
    """Return the name that a line gives for a setting, or None if it is another kind of line.

    An unknown name counts only after ':' or '=', since a title may also begin with the label.
    """
    found = _LINE.fullmatch(text)
    if not found or found["label"].lower() != setting.label:
        return None
    value = _COMMENT.sub("", found["value"])
    name = "-".join(_WORDS.findall(value.lower()))
    is_meant_as_name = found["sign"] in (":", "=") and setting.meant_as_name.fullmatch(value)
    return setting.spellings.get(name, name if is_meant_as_name else None)
