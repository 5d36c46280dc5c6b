"""Finds the lines that name a twist, a grid and a number of layers."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..tiling.grids import GRIDS, grid_named
from ..tiling.twists import TWISTS, twist_named
from ..tiling.validation import layers_from
from .lines import Line

_LINE = re.compile(
    r"""[\s,;|"'`*_{•-]*+(?P<label>[a-z]++)\b[ "'*_]*+(?P<sign>[:=,;|\t])?(?P<value>.*)""",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"\s(?:#|//|\().*")
_PADDING = " \t,;|\"'`*_}"  # what tables, JSON and Markdown put round a value
_WORDS = re.compile(r"[^\W_]+")

_TWIST_SPELLINGS = {
    each: name for name in TWISTS for each in (name, f"{name}d", name.replace("-", ""))
}
_GRID_SPELLINGS = {
    each: name for name in GRIDS for each in (name, name[:-1], name[:3], f"{name[:3]}es")
} | {"hexagonal": "hexagons", "triangular": "triangles", "cubes": "blocks", "3d": "blocks"}
# Only words, as "grid:" is also what people call the outline, or its size.
_MEANT_AS_GRID = re.compile(r"(?![xo\W_]*+$)[^\d\[({#/]*+", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"(?:[-–] )?(\d{1,9})(?:[.,]0*+)?(?: layers?)?(?: high)?", re.IGNORECASE)
# What people write in place of the label `layers`: another word, or the number first.
_OTHER_LAYERS_LABEL = re.compile(
    r"""^[\s,;|"'*_•-]*+(?:
        (?:layer|height|ebenen|schichten|lagen|höhe|давхар)["'*_ ]*+[:=,;|\t](?=\s*+\d)
      | (?=\d++\ layers?(?:\ high)?[\s,;|]*+$)
    )""",
    re.IGNORECASE | re.VERBOSE,
)


class Setting(NamedTuple):
    """How to recognise a line such as `twist: spare`."""

    label: str
    # Takes the text after the label, and whether ':' or '=' stands between them. Returns the value
    # as the game writes it, or None if the line is only a title that begins with the label.
    value_in: Callable[[str, bool], str | None]
    look_up: Callable[[str], object]  # raises PuzzleError for an unknown value


def _twist_in(text: str, has_sign: bool) -> str | None:
    name = _as_name(text)
    return _TWIST_SPELLINGS.get(name, name if has_sign else None)


def _grid_in(text: str, has_sign: bool) -> str | None:
    name = _as_name(text)
    return _GRID_SPELLINGS.get(name, name if has_sign and _MEANT_AS_GRID.fullmatch(text) else None)


def _layers_in(text: str, has_sign: bool) -> str | None:
    value = text.strip(_PADDING)
    return _number_in(text, has_sign) or (value if has_sign or value[:1].isdigit() else None)


def _number_in(text: str, _has_sign: bool) -> str | None:
    number = _WHOLE_NUMBER.fullmatch(text.strip(_PADDING))
    return str(int(number[1])) if number else None


def _as_name(text: str) -> str:
    """Return the words of a text in lower case, joined by hyphens."""
    return "-".join(_WORDS.findall(text.lower()))


TWIST = Setting("twist", _twist_in, twist_named)
GRID = Setting("grid", _grid_in, grid_named)
LAYERS = Setting("layers", _layers_in, layers_from)
# On a flat grid, a line that begins with "layers" is a title unless it gives only a number.
FLAT_LAYERS = Setting("layers", _number_in, int)


def with_usual_layers_label(lines: list[Line]) -> list[Line]:
    """Return the lines with `height: 3`, `3 layers` and the like rewritten as a `layers:` line.

    This is only for blocks. On a flat grid, such a line is a title.
    """
    return [line.saying(_OTHER_LAYERS_LABEL.sub("layers: ", line.text)) for line in lines]


def take_setting(setting: Setting, lines: list[Line]) -> tuple[list[Line], str | None, Line | None]:
    """Return the lines with a setting's line left blank, the value in that line, and the line.

    The last two are None if no line has the setting. Raises PuzzleError for a second such line, or
    an unknown value.
    """
    found = [
        (line, value) for line in lines if (value := _value_in(line.text, setting)) is not None
    ]
    if not found:
        return lines, None, None
    (line, value), *others = found
    if others:
        cause = f"a second {setting.label} line; a puzzle has only one"
        raise others[0][0].error("two-puzzles", cause)
    with line.blamed():
        setting.look_up(value)
    return [each.saying("") if each == line else each for each in lines], value, line


def _value_in(text: str, setting: Setting) -> str | None:
    """Return the value that a line gives for a setting, or None if it is another kind of line."""
    found = _LINE.fullmatch(text)
    if not found or found["label"].lower() != setting.label:
        return None
    return setting.value_in(_COMMENT.sub("", found["value"]), found["sign"] in (":", "="))
