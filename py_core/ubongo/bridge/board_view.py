"""Describes a board for the page, with all that a drag can lead to, so a drag needs no request."""

from functools import lru_cache
from operator import add

from ..dealing.boards import SYMBOLS
from ..game.attempt import Attempt
from ..tiling.checker import Stack
from ..tiling.laying import Landings, landings
from ..tiling.left_over import left_over, twist_words
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Pose, Shape
from ..tiling.stack import layers, lifted
from ..tiling.tiles import Tile
from ..tiling.twists import PLAIN, TWISTS
from .board_schema import (
    Clash,
    LieView,
    Picture,
    PoseView,
    PuzzleTwist,
    SeatView,
    Status,
    TileView,
    TwistSign,
)


def seat_view(seat: int, attempt: Attempt, limit: int | None, unsolved: Status) -> SeatView:
    """Return a seat's board and tiles. `unsolved` is the status to report unless it is solved."""
    shown = layers(attempt.stack)
    return {
        "seat": seat,
        "grid": attempt.puzzle.grid.name,
        "colours": list(attempt.puzzle.grid.colours),
        "twist": puzzle_twist(attempt.puzzle),
        "outline": sorted(attempt.puzzle.outline),
        "empty": sorted(attempt.puzzle.outline.difference(*(cells for _, cells in shown))),
        "sets": [
            {"symbol": symbol, "tiles": [picture_of(tile, tile.shape) for tile in tiles]}
            for symbol, tiles in zip(SYMBOLS, attempt.board.sets, strict=True)
        ],
        "tiles": [_tile_view(attempt, index, shown) for index in range(len(attempt.puzzle.tiles))],
        "status": "solved" if attempt.solved else unsolved,
        "limit": limit,
    }


def puzzle_twist(puzzle: Puzzle) -> PuzzleTwist | None:
    """Return the icon and words for a puzzle's twist, or None if the puzzle has no twist."""
    if puzzle.twist == PLAIN:
        return None
    words, count = twist_words(puzzle)
    # A made puzzle may allow spare tiles and yet need them all, and then it looks like a plain one.
    needs_every_tile = puzzle.rules.leaves_tiles and left_over(puzzle) == 0
    icon = TWISTS[PLAIN].icon if needs_every_tile else puzzle.rules.icon
    return {"name": puzzle.twist, "icon": icon, "words": words, "count": count}


def twist_sign(name: str) -> TwistSign | None:
    """Return the name and icon of a choice of twist, or None for the plain game."""
    if name == PLAIN:
        return None
    return {"name": name, "icon": TWISTS[name].icon if name in TWISTS else name}


def picture_of(tile: Tile, cells: Shape) -> Picture:
    return {"name": tile.name, "colour": tile.colour, "cells": sorted(cells)}


def pose_view(tile: Tile, pose: Pose, allowed: range, landing: Landings | None = None) -> PoseView:
    """Return a tile in one pose, and where that pose lands if there is a board.

    A turn or a flip that would leave the `allowed` poses leads back to the same pose.
    """
    turned, flipped = tile.grid.turned(pose), tile.grid.next_side(tile.shape, pose)
    fitting, raised = landing or ([], [])
    return {
        "squares": list(tile.grid.in_order(tile.shape, pose)),
        "turned": turned if turned in allowed else pose,
        "flipped": flipped if flipped in allowed else pose,
        "spots": fitting,
        "raised": raised,
    }


@lru_cache(maxsize=64)  # a move changes one seat, and every seat is described again
def _pose_views(puzzle: Puzzle, others: Stack, index: int) -> list[PoseView]:
    """Return each pose of a tile, with where it lands among the other tiles on the board."""
    tile, allowed = puzzle.tiles[index], puzzle.poses
    by_pose = enumerate(landings(puzzle, others, index))
    return [pose_view(tile, pose, allowed, landing) for pose, landing in by_pose]


def _tile_view(attempt: Attempt, index: int, shown: Stack) -> TileView:
    """Return one tile of an attempt, with each of its poses and the spots where that pose fits.

    `shown` has the tiles on the board in drawing order, from the bottom up.
    """
    puzzle, pose = attempt.puzzle, attempt.poses[index]
    tile, poses = puzzle.tiles[index], _pose_views(puzzle, lifted(attempt.stack, index), index)
    return {
        "name": tile.name,
        "colour": tile.colour,
        "chiral": tile.grid.needs_flip(tile.shape, pose, tile.posed(poses[pose]["flipped"])),
        "poses": poses,
        "pose": pose,
        "sides": list(tile.grid.sides_to_pick(tile.shape)),
        "lie": _lie_view(attempt, index, shown),
    }


def _lie_view(attempt: Attempt, index: int, shown: Stack) -> LieView | None:
    """Return where a tile lies and what it collides with, or None if the tile is in the tray.

    `shown` has the tiles on the board in drawing order, from the bottom up.
    """
    cells = attempt.cells_under(index)
    if cells is None:
        return None
    grid = attempt.puzzle.grid
    spot = grid.spot(cells)
    layer = shown.index((index, cells))
    laid_earlier = attempt.stack[: attempt.stack.index((index, cells))]
    # A clash is marked on the tile that was laid later, and also on the tile that is drawn on top.
    obstacles = dict(laid_earlier + shown[:layer])
    squares = grid.in_order(attempt.puzzle.tiles[index].shape, attempt.poses[index])
    clashes: list[Clash] = []
    for square, offset in enumerate(squares):
        cell = tuple(map(add, spot, offset))
        if cell not in attempt.puzzle.outline:
            clashes.append({"square": square, "tiles": []})
        elif others := [tile for tile, covered in obstacles.items() if cell in covered]:
            clashes.append({"square": square, "tiles": others})
    return {
        "spot": spot,
        "layer": layer,
        "sticks_out": not cells <= attempt.puzzle.outline,
        "covers": [tile for tile, below in laid_earlier if cells & below],
        "clashes": clashes,
    }
