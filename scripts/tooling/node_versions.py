"""Which versions of Node the web tools run on. `engines` in web/package.json lists them."""

import json
import re

from . import WEB

SUPPORTED: str = json.loads((WEB / "package.json").read_text(encoding="utf-8"))["engines"]["node"]


def satisfies(version: str, ranges: str = SUPPORTED) -> bool:
    """Knows as much of npm's notation as `^20.19.0 || >=24.0.0` uses."""
    own = _numbers(version)
    return any(
        own >= least and (sign == ">=" or own[0] == least[0]) for sign, least in _parts(ranges)
    )


def in_words(ranges: str = SUPPORTED) -> str:
    *others, last = (
        f"{major}.{minor} or newer" if sign == ">=" else f"{major}.{minor} or a later {major}"
        for sign, (major, minor, _) in _parts(ranges)
    )
    return f"{', '.join(others)}, or {last}" if others else last


def _parts(ranges: str) -> list[tuple[str, tuple[int, ...]]]:
    parts = []
    for part in ranges.split("||"):
        match = re.fullmatch(r"(\^|>=)(\d+\.\d+\.\d+)", part.strip())
        if not match:
            raise ValueError(f"Cannot read the range {part!r}.")
        parts.append((match[1], _numbers(match[2])))
    return parts


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:3]))
