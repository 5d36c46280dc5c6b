"""A board as data, with every legal placement, so that a drag never has to ask."""

from ..dealing.boards import SYMBOLS
from ..game.attempt import Attempt
from ..tiling.checker import covered, spots, with_tile
from ..tiling.shapes import POSES, Shape, corner, flipped, is_chiral, posed, turned
from ..tiling.tiles import Tile
from .schema import Picture, PoseView, SeatView, TileView


def seat_view(seat: int, attempt: Attempt, limit: int | None, *, solving: bool) -> SeatView:
    return {
        "seat": seat,
        "outline": sorted(attempt.puzzle.outline),
        "sets": [
            {"symbol": symbol, "tiles": [picture_of(tile, tile.shape) for tile in tiles]}
            for symbol, tiles in zip(SYMBOLS, attempt.board.sets, strict=True)
        ],
        "tiles": [_tile_view(attempt, index) for index in range(len(attempt.puzzle.tiles))],
        "status": "solved" if attempt.solved else "solving" if solving else "out",
        "limit": limit,
    }


def picture_of(tile: Tile, cells: Shape) -> Picture:
    return {"name": tile.name, "colour": tile.colour, "cells": sorted(cells)}


def _tile_view(attempt: Attempt, index: int) -> TileView:
    tile, cells = attempt.puzzle.tiles[index], attempt.position[index]
    taken = covered(with_tile(attempt.position, index, None))

    def pose_view(pose: int) -> PoseView:
        shape = posed(tile.shape, pose)
        fitting = spots(attempt.puzzle.outline, shape)
        return {
            "cells": sorted(shape),
            "turned": turned(pose),
            "flipped": flipped(pose),
            "spots": [spot for spot, under in fitting if taken.isdisjoint(under)],
        }

    return {
        "name": tile.name,
        "colour": tile.colour,
        "chiral": is_chiral(tile.shape),
        "poses": [pose_view(pose) for pose in POSES],
        "pose": attempt.poses[index],
        "spot": corner(cells) if cells else None,
    }
