"""Options that several commands share."""

from argparse import ArgumentParser

from ..dealing.twisted import CHOICES
from ..tiling.grids import GRIDS, SQUARES
from ..tiling.twists import PLAIN, TWISTS


def add_puzzle(parser: ArgumentParser) -> None:
    """Add the arguments of a command that reads a puzzle: its file, twist and grid."""
    parser.add_argument(
        "file", metavar="FILE", nargs="?", default="-", help="the puzzle (default: standard input)"
    )
    parser.add_argument("--twist", type=str.lower, choices=TWISTS, help="default: the puzzle's own")
    parser.add_argument("--grid", type=str.lower, choices=GRIDS, help="default: the puzzle's own")


def add_dealing(parser: ArgumentParser) -> None:
    """Add the options of a command that deals boards: --twist, --grid and --no-guess."""
    parser.add_argument(
        "--twist", type=str.lower, choices=CHOICES, default=PLAIN, help="default: %(default)s"
    )
    parser.add_argument("--grid", type=str.lower, choices=GRIDS, help=f"default: {SQUARES.name}")
    parser.add_argument(
        "--no-guess", action="store_true", help="only puzzles that short reasons alone solve"
    )
