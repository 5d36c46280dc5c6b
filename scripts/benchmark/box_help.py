"""Times My box in Pyodide: listing the sets for a hard outline, and helping with a card."""

from collections.abc import Sequence
from statistics import median

from harness.runtime import Runtime
from ubongo.dealing.boards import Board
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.grids import BLOCKS, SQUARES, Grid
from ubongo.tiling.shapes import Shape
from ubongo.tiling.tiles import TileSet

from .support import ROLL_MS, pyodide

OUTLINES = 24
EASEL: Shape = frozenset(SQUARES.cells_in(range(12), range(20)))
LARGE_PLANS = [
    frozenset(SQUARES.cells_in(range(rows), range(columns)))
    for rows, columns in ((3, 4), (4, 4), (5, 5), (4, 7), (6, 6), (6, 8))
]


def run() -> None:
    with pyodide() as engine:
        engine.ask(_request("box_verdict", SQUARES, EASEL, ()))  # loads the code, as painting does
        for grid in (SQUARES, BLOCKS):
            rounds = deal_rounds("benchmark", ("hard",) * 4, OUTLINES // 4, grid=grid)
            _report_cards(engine, grid, [board for dealt in rounds for board in dealt.boards])
            large = [_request("box_sets", grid, plan, ()) for plan in (*LARGE_PLANS, EASEL)]
            _report(engine, f"{grid.name}, the sets for a large outline", large)


def _report_cards(engine: Runtime, grid: Grid, boards: Sequence[Board]) -> None:
    """Print the time for each board's sets, for its answer, and for its slips if one cell moves."""
    cards = [(grid.floor_plan(board.outline), board.sets[0]) for board in boards]
    slipped = [(_with_a_moved_cell(plan), tiles) for plan, tiles in cards]
    for what, op, asked in (
        ("all sets for a hard outline", "box_sets", cards),
        ("hints and answer", "box_help", cards),
        ("help after a slip", "box_help", slipped),
    ):
        _report(engine, f"{grid.name}, {what}", [_request(op, grid, *card) for card in asked])


def _with_a_moved_cell(plan: Shape) -> Shape:
    row, column = max(plan)
    return plan - {min(plan)} | {(row + 1, column)}


def _request(op: str, grid: Grid, plan: Shape, tiles: TileSet) -> object:
    return {
        "op": op,
        "grid": grid.name,
        "cells": [f"{row},{column}" for row, column in plan],
        "tiles": [tile.name for tile in tiles],
        "owned": list(grid.tiles),
    }


def _report(engine: Runtime, what: str, requests: Sequence[object]) -> None:
    """Print the time of some requests as a share of the die's roll."""
    answers = engine.timed(requests)
    assert not any("problem" in answer.reply for answer in answers)
    shares = [answer.milliseconds / ROLL_MS for answer in answers]
    print(f"{what}: of the roll, median {median(shares):.2f}, most {max(shares):.2f}")
