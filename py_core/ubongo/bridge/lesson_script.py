"""Lists every position of the lesson with its view, so that the page can play it without Python."""

from collections.abc import Callable
from dataclasses import replace

from ..dealing.boards import round_of
from ..game.attempt import begin
from ..game.lesson import PUZZLE, STEPS, next_motion, tile_to_move
from ..tiling.checker import Laid, Position, empty_position, is_filled, with_tile
from ..tiling.shapes import Shape, shifted
from .board_schema import SeatView
from .board_view import picture_of, seat_view
from .lesson_schema import Coaching, LessonScene, LessonScript


def lesson_script() -> LessonScript:
    """Return the lesson's steps, and a scene for each position that a player can reach."""
    positions = [empty_position(PUZZLE)]

    def index_of(position: Position) -> int:
        if position not in positions:
            positions.append(position)
        return positions.index(position)

    return {
        "steps": [
            {"teaches": step.teaches, "tile": picture_of(tile, tile.posed(step.pose))}
            for step, tile in zip(STEPS, PUZZLE.tiles, strict=True)
        ],
        # The list grows while it is read, until no move leads to a new position.
        "scenes": [_scene(position, index_of) for position in positions],
    }


def _scene(position: Position, index_of: Callable[[Position], int]) -> LessonScene:
    """Return a position's scene. `index_of` numbers the positions that its moves lead to."""
    board = _board(position)

    def after(tile: int, cells: Shape | None) -> int:
        return index_of(with_tile(position, tile, cells))

    return {
        "board": board,
        "coaching": _coaching(position),
        "done": [cells == step.place for cells, step in zip(position, STEPS, strict=True)],
        "after_lifting": [after(tile, None) for tile in range(len(position))],
        "after_laying": [
            [
                [after(tile, shifted(frozenset(pose["squares"]), spot)) for spot in pose["spots"]]
                for pose in view["poses"]
            ]
            for tile, view in enumerate(board["tiles"])
        ],
    }


def _board(position: Position) -> SeatView:
    """Return the board with its tiles in this position. The page keeps track of their poses."""
    dealt = round_of(PUZZLE, tuple(step.pose for step in STEPS))
    attempt = replace(
        begin(dealt.boards[0], dealt.symbol),
        stack=tuple(Laid(tile, cells) for tile, cells in enumerate(position) if cells),
        poses=tuple(_pose_on(tile, cells) for tile, cells in enumerate(position)),
        solved=is_filled(PUZZLE, position),
    )
    return {**seat_view(0, attempt, None, "solving"), "sets": []}


def _pose_on(tile: int, cells: Shape | None) -> int:
    """Return a pose in which a tile covers these cells, or its first pose if it is in the tray."""
    if cells is None:
        return STEPS[tile].pose
    shape = PUZZLE.grid.normalised(cells)
    return next(pose for pose in PUZZLE.poses if PUZZLE.tiles[tile].posed(pose) == shape)


def _coaching(position: Position) -> Coaching | None:
    tile = tile_to_move(position)
    if tile is None:
        return None
    place = STEPS[tile].place
    return {
        "tile": tile,
        "place": sorted(place),
        "spot": PUZZLE.grid.spot(place),
        "motions": [next_motion(position, tile, pose) for pose in PUZZLE.poses],
    }
