"""A board as it was left, and the nearest way in which it fits."""

from ..game.attempt import Attempt
from ..game.hints import search_near
from ..tiling.shapes import Pose, Shape
from ..tiling.tiles import Tile
from .board_schema import FitTile, FitView, TilePlacement
from .board_view import picture_of


def fit_view(attempt: Attempt) -> FitView:
    puzzle = attempt.puzzle
    solution = search_near(attempt).solution or (None,) * len(puzzle.tiles)
    tiles = [_tile(attempt, index, cells, any(solution)) for index, cells in enumerate(solution)]
    return {
        "grid": puzzle.grid.name,
        "outline": sorted(puzzle.outline),
        "solved": attempt.solved,
        "close": sum(not tile["stays"] for tile in tiles) == 1,
        "tiles": tiles,
    }


def _tile(attempt: Attempt, index: int, fits: Shape | None, is_known: bool) -> FitTile:
    tile, lies, pose = attempt.puzzle.tiles[index], attempt.cells_under(index), attempt.poses[index]
    return {
        "picture": picture_of(tile, tile.shape),
        "left": _place(tile, lies, pose) if lies else None,
        "fits": _place(tile, fits, pose) if fits else None,
        "stays": is_known and lies == fits,
        "spare": is_known and fits is None,
    }


def _place(tile: Tile, cells: Shape, like: Pose) -> TilePlacement:
    """Return a pose that covers the cells: `like` if it does, or else one on the same side."""
    grid = tile.grid
    poses = (like, *grid.same_side(like), *grid.poses())
    pose = next(each for each in poses if tile.posed(each) == grid.normalised(cells))
    return {"pose": pose, "cells": sorted(cells)}
