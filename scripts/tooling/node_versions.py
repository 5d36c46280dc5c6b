"""Checks Node's version against the ranges that `engines` lists in web/package.json."""

import json
import re

from . import WEB

SUPPORTED: str = json.loads((WEB / "package.json").read_text(encoding="utf-8"))["engines"]["node"]


def satisfies(version: str, ranges: str = SUPPORTED) -> bool:
    """Return whether a version, such as "v22.12.0", is in any of the ranges."""
    numbers = _numbers(version)
    for operator, lowest in _parse_ranges(ranges):
        is_allowed_major = operator == ">=" or numbers[0] == lowest[0]
        if is_allowed_major and numbers >= lowest:
            return True
    return False


def in_words(ranges: str = SUPPORTED) -> str:
    """Return the ranges as English, such as "20.19 or a later 20, or 24.0 or newer"."""
    *others, last = (
        f"{major}.{minor} or newer" if operator == ">=" else f"{major}.{minor} or a later {major}"
        for operator, (major, minor, _) in _parse_ranges(ranges)
    )
    return f"{', '.join(others)}, or {last}" if others else last


def _parse_ranges(ranges: str) -> list[tuple[str, tuple[int, ...]]]:
    """Return the operator and the lowest version of each range in `^20.19.0 || >=24.0.0`.

    The rest of npm's notation raises ValueError.
    """
    parsed = []
    for part in ranges.split("||"):
        match = re.fullmatch(r"(\^|>=)(\d+\.\d+\.\d+)", part.strip())
        if not match:
            raise ValueError(f"Cannot read the range {part!r}.")
        parsed.append((match[1], _numbers(match[2])))
    return parsed


def _numbers(version: str) -> tuple[int, ...]:
    """Return a version's major, minor and patch numbers."""
    return tuple(map(int, re.findall(r"\d+", version)[:3]))
