"""Print the nine rounds that a game deals, as JSON."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ..dealing.boards import LEVELS, Board, Level, Round, Symbol
from ..dealing.rounds import deal_rounds
from ..tiling.grids import GRIDS, SQUARES, Grid
from ..tiling.limits import quoted
from ..tiling.tiles import tiles_of
from ..tiling.twists import PLAIN
from .options import add_dealing, chosen_tiles

ROUNDS = 9
PLAYERS = range(1, 5)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", required=True, help="any text")
    parser.add_argument(
        "--level",
        type=_levels,
        default="easy",
        help=f"{', '.join(LEVELS)}; or one for each player, with commas (default: easy)",
    )
    parser.add_argument(
        "--players", type=int, choices=PLAYERS, help="default: 2, or one for each level"
    )
    add_dealing(parser)


def run(arguments: Namespace) -> int:
    """Print the rounds as JSON, and return the exit status."""
    levels: tuple[Level, ...] = arguments.level
    if len(levels) == 1:
        levels *= arguments.players or 2
    elif arguments.players not in (None, len(levels)):
        print(
            f"ubongo: --level names {len(levels)} levels, but --players is {arguments.players}",
            file=sys.stderr,
        )
        return 2
    grid = GRIDS.get(arguments.grid, SQUARES)
    tiles = chosen_tiles(arguments, grid)
    rounds = deal_rounds(
        arguments.seed,
        levels,
        ROUNDS,
        arguments.twist,
        no_guess=arguments.no_guess,
        grid=grid,
        tiles=tiles,
        layers=arguments.layers,
    )
    names_twist = arguments.twist != PLAIN
    output: dict[str, object] = {"rounds": [_round(dealt, grid, names_twist) for dealt in rounds]}
    if arguments.grid:
        shown = (*tiles_of(grid).values(), *(tiles or ()))
        output["shapes"] = {tile.name: grid.picture(tile.shape) for tile in shown}
    if arguments.layers not in (None, grid.layers):
        output["layers"] = arguments.layers
    print(json.dumps(output))
    return 0


def _round(dealt: Round, grid: Grid, names_twist: bool) -> dict[str, object]:
    """Describe a round as JSON data: the rolled symbol, the twist if wanted, and each seat."""
    described: dict[str, object] = {"symbol": dealt.symbol}
    if names_twist:
        described["twist"] = dealt.boards[0].twist
    described["seats"] = [_seat(board, dealt.symbol, grid) for board in dealt.boards]
    return described


def _levels(text: str) -> tuple[Level, ...]:
    """Parse the value of --level: up to four levels, separated by commas."""
    known: dict[str, Level] = {level: level for level in LEVELS}
    words = [word.strip().lower() for word in text.split(",")]
    if len(words) not in PLAYERS:
        raise ArgumentTypeError(f"a game has at most {PLAYERS[-1]} players")
    for word in words:
        if word not in known:
            raise ArgumentTypeError(f"unknown level {quoted(word)}: use {', '.join(LEVELS)}")
    return tuple(known[word] for word in words)


def _seat(board: Board, symbol: Symbol, grid: Grid) -> dict[str, object]:
    """Describe a board as JSON data: its outline, the rolled symbol's tiles, and all six sets."""
    return {
        "outline": grid.rows(board.outline),
        "tiles": [tile.name for tile in board.puzzle(symbol).tiles],
        "sets": [[tile.name for tile in tiles] for tiles in board.sets],
    }
