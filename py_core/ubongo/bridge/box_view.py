"""Describes a painted card of the real game for the page: its verdict, help and new sets."""

from ..box.answering import answer_for
from ..box.mending import Guess, guesses_about
from ..box.painted import PaintedCard, verdict_on
from ..box.rating import rated_sets
from ..box.slips import Slip
from ..game.solo.linked_puzzles import fault_text
from ..tiling.checker import empty_position
from ..tiling.notation import to_code
from ..tiling.playable import MAX_COLUMNS, MAX_ROWS
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Cell, Shape, shifted
from ..tiling.tiles import TileSet, big_first
from .board_view import picture_of
from .box_schema import (
    CardAnswer,
    CardHelp,
    CardSets,
    CardVerdict,
    GuessView,
    RatedSetView,
    SlipView,
)
from .hint_view import view_of_hint
from .teaching_view import solution_view


def verdict_view(card: PaintedCard) -> CardVerdict:
    status, fault = verdict_on(card)
    return {
        "status": status,
        "fault": fault_text(fault) if fault else None,
        "outline_area": card.outline_area,
        "tile_area": card.tile_area,
        "pieces": len(card.pieces),
        "code": to_code(card.puzzle) if status == "solvable" else None,
    }


def help_view(card: PaintedCard, owned: TileSet) -> CardHelp:
    """Return a card's verdict, with its answer if it is solvable and its slips if it is not."""
    verdict = verdict_view(card)
    view: CardHelp = {"verdict": verdict, "answer": None, "guesses": []}
    if verdict["status"] == "solvable":
        view["answer"] = _answer_view(card.puzzle)
    elif verdict["status"] == "unsolvable":
        view["guesses"] = [_guess_view(card, guess) for guess in guesses_about(card, owned)]
    return view


def sets_view(card: PaintedCard, owned: TileSet) -> CardSets:
    """Return the sets of the owner's tiles that fill a card's outline, from easy to hard."""
    if not card.plan:
        return {"sets": [], "whole": True, "fault": "no-cells"}
    rated, is_whole = rated_sets(card.grid, card.outline, owned)
    on_card = big_first(card.tiles)
    sets: list[RatedSetView] = [
        {"tiles": [tile.name for tile in tiles], "is_on_card": tiles == on_card} for tiles in rated
    ]
    return {"sets": sets, "whole": is_whole, "fault": None}


def _answer_view(puzzle: Puzzle) -> CardAnswer:
    hints, (steps, can_be_lowered) = answer_for(puzzle)
    position = empty_position(puzzle)
    return {
        "outline": sorted(puzzle.outline),
        "tiles": [picture_of(tile, tile.shape) for tile in puzzle.tiles],
        "hints": [
            view_of_hint(hint, puzzle, position, asked, is_board_empty=True)
            for asked, hint in enumerate(hints, start=1)
        ],
        "steps": solution_view(steps),
        "can_be_lowered": can_be_lowered,
    }


def _guess_view(card: PaintedCard, guess: Guess) -> GuessView:
    slips = [_slip_view(card, slip) for slip in guess.slips]
    return {"kind": guess.slips[0].kind, "is_likely": guess.is_likely, "slips": slips}


def _slip_view(card: PaintedCard, slip: Slip) -> SlipView:
    painted, mended = card.plan, slip.mended.plan
    return {
        "cells": sorted(shifted(mended, _shift_onto_easel(mended))),
        "tiles": [tile.name for tile in slip.mended.tiles],
        "removed_cells": sorted(painted - mended),
        "added_cells": sorted(mended - painted),
        "removed_tile": slip.removed_tile.name if slip.removed_tile else None,
        "added_tile": slip.added_tile.name if slip.added_tile else None,
        "is_in_box": slip.is_in_box,
    }


def _shift_onto_easel(plan: Shape) -> Cell:
    """Return the shortest shift after which all of a plan's cells can be painted."""
    rows, columns = [cell[0] for cell in plan], [cell[1] for cell in plan]
    return _shift_into(MAX_ROWS, rows), _shift_into(MAX_COLUMNS, columns)


def _shift_into(length: int, positions: list[int]) -> int:
    """Return the shortest shift that brings all the positions into `range(length)`."""
    if min(positions) < 0:
        return -min(positions)
    return min(0, length - 1 - max(positions))
