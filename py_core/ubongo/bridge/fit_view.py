"""Describes a board as the player left it, together with the closest solution."""

from ..game.attempt import Attempt
from ..game.hints import search_near
from ..tiling.shapes import Pose, Shape
from ..tiling.tiles import Tile
from .board_schema import FitTile, FitView, TilePlacement
from .board_view import picture_of


def fit_view(attempt: Attempt) -> FitView:
    """Return where each tile was left, and where it lies in the solution closest to that."""
    puzzle = attempt.puzzle
    solution = search_near(attempt).solution or (None,) * len(puzzle.tiles)
    tiles = [
        _fit_tile(attempt, index, cells, any(solution)) for index, cells in enumerate(solution)
    ]
    return {
        "grid": puzzle.grid.name,
        "outline": sorted(puzzle.outline),
        "solved": attempt.solved,
        "close": sum(not tile["stays"] for tile in tiles) == 1,
        "tiles": tiles,
    }


def _fit_tile(attempt: Attempt, index: int, fits: Shape | None, has_solution: bool) -> FitTile:
    """Return one tile's two placements. `fits` has its cells in the solution, if it is used."""
    tile, pose = attempt.puzzle.tiles[index], attempt.poses[index]
    left_on = attempt.cells_under(index)
    return {
        "picture": picture_of(tile, tile.shape),
        "left": _placement(tile, left_on, pose) if left_on else None,
        "fits": _placement(tile, fits, pose) if fits else None,
        "stays": has_solution and left_on == fits,
        "spare": has_solution and fits is None,
    }


def _placement(tile: Tile, cells: Shape, like: Pose) -> TilePlacement:
    """Return a tile's placement on `cells`, in a pose as close to `like` as possible.

    That is `like` itself if it covers the cells, or else a pose that needs no flip.
    """
    grid = tile.grid
    poses, lying = (like, *grid.same_side(like), *grid.poses()), grid.normalised(cells)
    pose = next(each for each in poses if tile.posed(each) == lying)
    return {"pose": pose, "cells": sorted(cells)}
