"""Writes the detours as the Python module that `ubongo.dealing.detours` reads."""

from collections.abc import Iterable

from ubongo.dealing.detours import Detour
from ubongo.tiling.notation import to_code

HEADER = '''"""Written by scripts/make_journey.py: kind, stages, poses, given tiles and effort."""

# ruff: noqa: E501
# fmt: off
TABLE: tuple[tuple[str, str, str, dict[int, tuple[int, int]], float], ...] = (
'''


def detour_module(detours: Iterable[Detour]) -> str:
    """Return the source code of the table of detours."""
    return HEADER + "".join(f"    ({_row(each)}),\n" for each in detours) + ")\n"


def _row(detour: Detour) -> str:
    """Return one detour as the source code of a tuple's items."""
    codes = " ".join(map(to_code, detour.stages))
    poses = "".join(f"{pose:x}" for pose in detour.poses)
    spots = {tile: detour.stages[0].grid.spot(cells) for tile, cells in detour.given}
    return f'"{detour.kind}", "{codes}", "{poses}", {spots}, {detour.effort:g}'
