"""The size of a printed cell, and how to find it by measuring a real tile.

A cell's *side* is the length of one of its edges, whether the cell is a square, a hexagon or a
triangle. A drawing's *scale* is the length of the grid's own unit. Both are in millimetres, and on
squares and blocks they are the same.
"""

from collections.abc import Iterable
from math import floor, hypot, log
from typing import get_args

from ..tiling.grids import Grid
from ..tiling.tiles import Tile
from .faults import PrintError
from .figures import CELL
from .lengths import UNITS, Unit

LEAST_SIDE, MOST_SIDE = 5, 100  # no finger can lay a smaller cell, and no paper holds a larger one
MOST_REAL_SIDE = 50  # a measured tile with larger cells means a slip, such as `72 cm` for `72 mm`


def scale_for(grid: Grid, side: float | None) -> float:
    """Return the scale at which a cell has this side. Raise PrintError if the side is absurd.

    With no side given, a square, a hexagon or a triangle is `CELL` wide.
    """
    if side is None:
        return CELL / max(1, _units_per_side(grid))
    _check_range("a cell's side", side, LEAST_SIDE, MOST_SIDE)
    return side / _units_per_side(grid)


def check_fit(grid: Grid, scale: float, largest_scale: float) -> None:
    """Raise PrintError, with the largest side that fits the paper, if the scale is too large."""
    if scale > largest_scale:
        side = scale * _units_per_side(grid)
        # Rounding up would name a size that does not fit.
        largest = floor(largest_scale * _units_per_side(grid) * 10 - 1e-6) / 10
        message = (
            f"cells of {side:g} mm do not fit the paper: the largest that fit are {largest:g} mm"
        )
        raise PrintError("does-not-fit", message, largest)


def tile_to_measure(tiles: Iterable[Tile]) -> Tile:
    """Return the longest tile, on which a slip of the ruler matters least.

    Among equally long tiles, the one with the fewest cells is the easiest to recognise.
    """
    longest = min(tiles, key=lambda tile: (-sides_long(tile), len(tile.shape)), default=None)
    if longest is None:
        raise PrintError("no-tiles", "there is no tile to measure")
    return longest


def sides_long(tile: Tile) -> float:
    """Return a tile's length from left to right as it is pictured, in sides of a cell."""
    return tile.grid.size(tile.shape)[1] / _units_per_side(tile.grid)


def side_from(tile: Tile, length: float) -> float:
    """Return the side of a cell, given a tile's length. Raise PrintError if that is implausible."""
    sides = sides_long(tile)
    _check_range("the tile's length", length, LEAST_SIDE * sides, MOST_REAL_SIDE * sides)
    return round(length / sides, 3)


def likeliest_unit(tile: Tile, number: float) -> Unit | None:
    """Return the unit in which a number is most like a real tile's length, if any is plausible."""
    sides: dict[Unit, float] = {
        unit: number * UNITS[unit] / sides_long(tile) for unit in get_args(Unit)
    }
    plausible = [unit for unit, side in sides.items() if LEAST_SIDE <= side <= MOST_REAL_SIDE]
    return min(plausible, key=lambda unit: abs(log(sides[unit] / CELL)), default=None)


def _check_range(what: str, length: float, least: float, most: float) -> None:
    if length > most:
        message = f"{what} of {length:g} mm is too large for the paper: the limit is {most:g} mm"
        raise PrintError("too-long", message, round(most, 1))
    if not length >= least:  # unlike `<`, this is also true of nan
        message = f"{what} of {length:g} mm is too small: it must be at least {least:g} mm"
        raise PrintError("too-short", message, round(least, 1))


def _units_per_side(grid: Grid) -> float:
    across, down = grid.floor.step
    (x, y), (next_x, next_y), *_ = grid.floor.polygons[0]
    return hypot((next_x - x) * across, (next_y - y) * down)
