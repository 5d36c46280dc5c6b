"""Lists every position of a lesson with its view, so that the page can play it without Python."""

from collections.abc import Callable
from dataclasses import replace

from ..dealing.boards import round_of
from ..game.attempt import begin
from ..game.lesson import Lesson
from ..tiling.checker import Laid, Position, empty_position, is_filled, with_tile
from ..tiling.shapes import Cell, Pose, Shape, shifted
from .board_schema import PoseView, SeatView, TileView
from .board_view import picture_of, seat_view
from .lesson_schema import Coaching, LessonScene, LessonScript


def lesson_script(lesson: Lesson) -> LessonScript:
    """Return a lesson's steps, and a scene for each position that a player can reach."""
    positions = [empty_position(lesson.puzzle)]

    def index_of(position: Position) -> int:
        if position not in positions:
            positions.append(position)
        return positions.index(position)

    return {
        "steps": [
            {"teaches": step.teaches, "tile": picture_of(tile, tile.posed(step.pose))}
            for step, tile in zip(lesson.steps, lesson.puzzle.tiles, strict=True)
        ],
        # The list grows while it is read, until no move leads to a new position.
        "scenes": [_scene(lesson, position, index_of) for position in positions],
    }


def _scene(lesson: Lesson, position: Position, index_of: Callable[[Position], int]) -> LessonScene:
    """Return a position's scene. `index_of` numbers the positions that its moves lead to."""
    board = _board(lesson, position)

    def after(tile: int, cells: Shape | None) -> int:
        return index_of(with_tile(position, tile, cells))

    return {
        "board": board,
        "coaching": _coaching(lesson, position),
        "done": [cells == step.place for cells, step in zip(position, lesson.steps, strict=True)],
        "after_lifting": [after(tile, None) for tile in range(len(position))],
        "after_laying": [
            [[after(tile, _cells(pose, spot)) for spot in pose["spots"]] for pose in view["poses"]]
            for tile, view in enumerate(board["tiles"])
        ],
    }


def _board(lesson: Lesson, position: Position) -> SeatView:
    """Return the board with its tiles in this position. The page keeps track of their poses."""
    dealt = round_of(lesson.puzzle, tuple(step.pose for step in lesson.steps))
    attempt = replace(
        begin(dealt.boards[0], dealt.symbol),
        stack=tuple(Laid(tile, cells) for tile, cells in enumerate(position) if cells),
        poses=tuple(_pose_on(lesson, tile, cells) for tile, cells in enumerate(position)),
        solved=is_filled(lesson.puzzle, position),
    )
    board = seat_view(0, attempt, None, "solving")
    tiles = [_with_allowed_spots(lesson, tile, view) for tile, view in enumerate(board["tiles"])]
    return {**board, "tiles": tiles, "sets": []}


def _with_allowed_spots(lesson: Lesson, tile: int, view: TileView) -> TileView:
    """Return a copy of a tile's view that has only the spots where the lesson lets the tile stay.

    The view's own poses must not change, because they are cached and shared with other views.
    """

    def narrowed(pose: PoseView) -> PoseView:
        spots = [spot for spot in pose["spots"] if lesson.allows(tile, _cells(pose, spot))]
        return {**pose, "spots": spots}

    return {**view, "poses": [narrowed(pose) for pose in view["poses"]]}


def _cells(pose: PoseView, spot: Cell) -> Shape:
    return shifted(frozenset(pose["squares"]), spot)


def _pose_on(lesson: Lesson, tile: int, cells: Shape | None) -> Pose:
    """Return a pose in which a tile covers these cells, or its first pose if it is in the tray."""
    if cells is None:
        return lesson.steps[tile].pose
    return lesson.grid.pose_of(lesson.puzzle.tiles[tile].shape, cells)


def _coaching(lesson: Lesson, position: Position) -> Coaching | None:
    tile = lesson.tile_to_move(position)
    if tile is None:
        return None
    place = lesson.steps[tile].place
    return {
        "tile": tile,
        "place": sorted(place),
        "spot": lesson.grid.spot(place),
        "motions": [lesson.next_motion(position, tile, pose) for pose in lesson.puzzle.poses],
    }
