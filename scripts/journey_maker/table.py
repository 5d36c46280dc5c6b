"""Writes the stops as the Python module that `ubongo.dealing.journey` reads."""

from collections.abc import Iterable

from ubongo.dealing.journey import Stop
from ubongo.tiling.notation import to_code

HEADER = '"""Written by scripts/make_journey.py: each stop\'s puzzle, starting poses and effort."""'


def table_module(stops: Iterable[Stop]) -> str:
    """Return the source code of the table of stops."""
    lines = "".join(f"{_line(stop)}\n" for stop in stops)
    return f'{HEADER}\n\nTABLE = """\\\n{lines}"""\n'


def _line(stop: Stop) -> str:
    """Return one stop's line: the puzzle's code, a digit for each pose, and the effort."""
    return f"{to_code(stop.puzzle)} {''.join(map(str, stop.poses))} {stop.effort:g}"
