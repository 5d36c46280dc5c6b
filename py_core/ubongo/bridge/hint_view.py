"""Describes a hint for the page, with its reason in pictures."""

from ..game.attempt import Attempt
from ..game.hints import Hint, Reason, hint
from ..tiling.checker import Position, covered
from ..tiling.puzzle import Puzzle
from ..tiling.reasons import Way
from .board_view import picture_of
from .hint_schema import HintView, ReasonView, WrongWayView


def hint_view(attempt: Attempt) -> HintView | None:
    """Return the hint to show on a board, or None."""
    found = hint(attempt)
    if found is None:
        return None
    return view_of_hint(
        found,
        attempt.puzzle,
        attempt.position,
        attempt.hints_here,
        is_board_empty=not attempt.stack,
    )


def view_of_hint(
    found: Hint, puzzle: Puzzle, position: Position, asked: int, *, is_board_empty: bool
) -> HintView:
    """Describe a hint. `asked` is how many hints have been asked for in this position."""
    return {
        "advice": found.advice,
        "asked": asked,
        "tile": found.tile,
        "cells": sorted(found.cells or ()),
        "is_start": found.advice == "take" and is_board_empty,
        "needs_flip": found.needs_flip,
        "reason": _reason_view(puzzle, position, found.reason) if found.reason else None,
    }


def _reason_view(puzzle: Puzzle, position: Position, reason: Reason) -> ReasonView:
    """Return what the page needs to picture a hint's reason. The right move is not revealed."""
    left = [tile for tile, cells in zip(puzzle.tiles, position, strict=True) if cells is None]
    wrong = [way for way in reason.ways if way.flaw]
    return {
        "kind": reason.kind,
        "cells": sorted(reason.cells),
        "tile": reason.tile,
        "free": sorted(puzzle.outline - covered(position)),
        "left": [picture_of(tile, tile.shape) for tile in left],
        "wrong": [_way_view(puzzle, way) for way in wrong if reason.kind != "try"],
    }


def _way_view(puzzle: Puzzle, way: Way) -> WrongWayView:
    """Return a wrong way to lay a tile, with the flaw that it would leave on the board."""
    assert way.flaw
    tiles, (kind, cells, misfit) = puzzle.tiles, way.flaw
    return {
        "tile": picture_of(tiles[way.tile], way.cells),
        "flaw": kind,
        "cells": sorted(cells),
        "misfit": None if misfit is None else picture_of(tiles[misfit], tiles[misfit].shape),
    }
