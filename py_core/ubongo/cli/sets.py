"""List every set of a puzzle's tiles that fills its outline."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

from ..dealing.set_list import every_set
from ..reading.reader import read_with_tiles_to_spare
from ..tiling.obstacles import obstacle
from ..tiling.puzzle import Puzzle
from ..tiling.twists.spare import SpareTile
from .files import load_puzzle
from .options import add_puzzle, add_time_limit
from .stopwatch import Stopwatch


def configure(parser: ArgumentParser) -> None:
    add_puzzle(parser)
    add_time_limit(parser)


def run(arguments: Namespace) -> int:
    """Print one set on each line. Return 0, since it is an answer too that there is none."""
    puzzle = load_puzzle(arguments.file, arguments.twist, arguments.grid, read_with_tiles_to_spare)
    # Under this twist, only what rules out every choice of the tiles is an obstacle.
    reason = obstacle(Puzzle(puzzle.outline, puzzle.tiles, SpareTile.name))
    with closing(Stopwatch(arguments.time_limit)) as budget:
        found = [] if reason else every_set(puzzle, budget)
    for tiles in found:
        print(" ".join(tile.name for tile in tiles))
    if not found:
        print(f"no set fills the outline: {reason or 'every choice was tried'}", file=sys.stderr)
    return 0
