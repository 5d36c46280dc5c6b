"""Options that several commands share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from math import inf, nan

from ..dealing.twisted import CHOICES
from ..tiling.grids import GRIDS, SQUARES, Grid
from ..tiling.limits import PuzzleError, quoted
from ..tiling.tiles import TileSet, grid_of_tile, named_tiles
from ..tiling.twists import PLAIN, TWISTS


def add_puzzle(parser: ArgumentParser) -> None:
    """Add the arguments of a command that reads a puzzle: its file, twist and grid."""
    parser.add_argument(
        "file", metavar="FILE", nargs="?", default="-", help="the puzzle (default: standard input)"
    )
    parser.add_argument("--twist", type=str.lower, choices=TWISTS, help="default: the puzzle's own")
    parser.add_argument("--grid", type=str.lower, choices=GRIDS, help="default: the puzzle's own")


def add_time_limit(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--time-limit", type=_seconds, metavar="SECONDS", help="give up after so long, with exit 3"
    )


def add_dealing(parser: ArgumentParser) -> None:
    """Add the options of a command that deals boards: their twist, grid, tiles and layers."""
    parser.add_argument(
        "--twist", type=str.lower, choices=CHOICES, default=PLAIN, help="default: %(default)s"
    )
    parser.add_argument("--grid", type=str.lower, choices=GRIDS, help=f"default: {SQUARES.name}")
    parser.add_argument(
        "--no-guess", action="store_true", help="only puzzles that short reasons alone solve"
    )
    parser.add_argument(
        "--tiles",
        nargs="+",
        action="extend",
        metavar="NAME,NAME",
        help="deal only from these tiles (default: all of the grid's usual tiles)",
    )
    parser.add_argument("--layers", type=int, metavar="N", help="for blocks: 2 (default) or 3")


def chosen_tiles(arguments: Namespace, grid: Grid) -> TileSet | None:
    """Return the tiles that --tiles names, or None without that option. Raises PuzzleError."""
    if arguments.tiles is None:
        return None
    names = re.findall(r"[^\s,;]+", " ".join(arguments.tiles).upper())
    if not names:
        example = ",".join(list(grid.tiles)[:3])
        raise PuzzleError(f"--tiles names no tile: write names such as {example}")
    other, *more = {grid_of_tile(name) for name in names}
    if other and other is not grid and not more:
        cause = f"those tiles are made of {other.name}, and the grid is {grid.name}"
        raise PuzzleError(f"{cause}: use --grid {other.name}")
    return named_tiles(grid, names)


def _seconds(text: str) -> float:
    """Parse the value of --time-limit, a finite number above 0."""
    try:
        seconds = float(text)
    except ValueError:
        seconds = nan
    if not 0 < seconds < inf:
        raise ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return seconds
