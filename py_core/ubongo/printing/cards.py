"""Lays out a card: a board's outline at its true size, and its six sets of tiles.

The outline is never shrunk. Instead the sets make way for it, it is turned, or the card takes a
whole page. Lengths are in millimetres.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from ..dealing.boards import SYMBOLS, Board
from ..tiling.grids import Grid
from ..tiling.grids.blocks import layers_in
from ..tiling.tiles import Tile
from ..tiling.twists import TWISTS
from .cubes import tower
from .figures import die_face, empty_outline
from .graphics import GAP, USABLE_HEIGHT, Graphic
from .layout import WIDTH
from .ornaments import BUNTING_HEIGHT, border, bunting, savanna, title_tab
from .pictures import cell_within, pictures
from .svg import ACCENT, SAND, at, line, text
from .words import Words

HALF_PAGE = (USABLE_HEIGHT - GAP) / 2
HEADER = 15  # the height of a card's title
TITLE_WIDTH = 48
MARGIN = 1.5  # the least room round the outline
PITCH = 16  # the usual height of a set
PANEL, NARROW_PANEL = 68, 48  # the usual and the least width of the sets
BESIDE_TILES = 23  # the part of that width that the die face and the margins take
LARGEST_PICTURE = 4.6  # of a cell in the pictures of tiles
LEAST_CUBE = 3.2  # smaller pictures of blocks are hard to tell from their mirror images
LEAST_SAVANNA = 4  # the least height at which the savanna is drawn below the outline
RULE_HEIGHT = 8  # the room that a twist's rule needs above the outline


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Frame(NamedTuple):
    """One way to divide a card."""

    height: float
    header_width: float
    sets: Area
    columns: int  # of sets
    outline: Area

    def largest_scale(self, down: float, across: float) -> float:
        """Return the largest scale at which an outline of this height and width fits."""
        room = self.outline
        return min((room.width - 2 * MARGIN) / across, (room.height - 2 * MARGIN) / down)


def _half_page(panel: float) -> Frame:
    """Return the frame of half a page, with the sets in a panel to the left of the outline."""
    sets = Area(0, HEADER, panel, len(SYMBOLS) * PITCH)
    return Frame(HALF_PAGE, panel, sets, 1, Area(panel, 0, WIDTH - panel, HALF_PAGE))


def _sets_above(columns: int) -> Frame:
    """Return the frame of a whole page, with the sets above the outline."""
    sets = Area(0, HEADER, WIDTH, len(SYMBOLS) / columns * PITCH)
    top = HEADER + sets.height
    return Frame(USABLE_HEIGHT, WIDTH, sets, columns, Area(0, top, WIDTH, USABLE_HEIGHT - top))


def _sets_beside() -> Frame:
    """Return the frame of a whole page, with the sets to the left of a tall outline."""
    height = USABLE_HEIGHT - HEADER
    outline = Area(NARROW_PANEL, HEADER, WIDTH - NARROW_PANEL, height)
    return Frame(USABLE_HEIGHT, WIDTH, Area(0, HEADER, NARROW_PANEL, height), 1, outline)


TWO_COLUMNS, ONE_COLUMN, BESIDE = _sets_above(2), _sets_above(1), _sets_beside()


def largest_scale(grid: Grid, board: Board) -> float:
    """Return the largest scale at which a board fits on a card."""
    sizes = [grid.size(each.outline) for each in _turns(grid, board)]
    return max(frame.largest_scale(*size) for frame in (TWO_COLUMNS, BESIDE) for size in sizes)


def arranged(grid: Grid, board: Board, scale: float) -> tuple[Board, Frame]:
    """Return the board, turned if that helps, and the smallest frame that holds it.

    The scale must be no more than the board's `largest_scale`.
    """
    turns = _turns(grid, board)
    halves = [(each, _half_page(_panel_for(grid, each, scale))) for each in turns]
    frames = [TWO_COLUMNS, BESIDE]
    if _least_panel(grid, board) > WIDTH / 2:
        frames.insert(0, ONE_COLUMN)
    wholes = [(each, frame) for frame in frames for each in turns]
    return next(
        (each, frame)
        for each, frame in halves + wholes
        if scale <= frame.largest_scale(*grid.size(each.outline))
    )


def _turns(grid: Grid, board: Board) -> list[Board]:
    """Return the board as it was dealt, and then each of its turns through less than 180°."""
    poses = range(1, grid.turns // 2)
    return [board, *(replace(board, outline=grid.posed(board.outline, pose)) for pose in poses)]


def _panel_for(grid: Grid, board: Board, scale: float) -> float:
    """Return the width of the sets on half a page: what the outline leaves, within limits."""
    left_over = int(WIDTH - grid.size(board.outline)[1] * scale - 4 * MARGIN)
    best = PANEL if grid.is_flat else _panel_with(board, LARGEST_PICTURE)
    return max(_least_panel(grid, board), min(left_over, best))


def _least_panel(grid: Grid, board: Board) -> float:
    return NARROW_PANEL if grid.is_flat else _panel_with(board, LEAST_CUBE)


def _panel_with(board: Board, edge: float) -> float:
    """Return the width of a panel that shows a board's blocks with cubes of this size."""
    return max(PANEL, *(BESIDE_TILES + pictures(tiles, edge).width for tiles in board.sets))


def card(
    grid: Grid, board: Board, frame: Frame, scale: float, title: str, words: Words, *, colour: str
) -> Graphic:
    """Draw a board in a frame, with its outline at this scale, and ornaments where they fit."""
    plan = grid.floor_plan(board.outline)
    down, across = grid.size(board.outline)
    room = frame.outline
    left, top = (room.width - across * scale) / 2, (room.height - down * scale) / 2
    parts = [
        border(WIDTH, frame.height, colour),
        at(1.5, 1.5, title_tab(frame.header_width - 3, HEADER - 2.5, colour)),
        _header(grid, board, frame.header_width, title, words, colour),
        at(room.left + left, room.top + top, empty_outline(grid.floor, plan, scale)),
        *_sets(board, frame),
    ]
    if rule := words.rules.get(board.twist, TWISTS[board.twist].rule):
        parts.append(_rule(rule, frame, top))
    inner_left, inner_width = room.left + 4, room.width - 9
    if not rule and top >= BUNTING_HEIGHT + 4:
        parts.append(at(inner_left, room.top + 3, bunting(inner_width, colour)))
    if top >= LEAST_SAVANNA + 6:
        parts.append(at(inner_left, frame.height - 3.5, savanna(inner_width, top - 6, colour)))
    return Graphic(WIDTH, frame.height, "".join(parts))


def _rule(rule: str, frame: Frame, room_above_outline: float) -> str:
    """Draw a twist's rule wherever the card has room for it."""
    if frame.height > HALF_PAGE:
        return text(rule, 98, 10.5, 4, 90, text_anchor="middle", fill=ACCENT)
    if room_above_outline >= RULE_HEIGHT:
        room = frame.outline.width - 8
        return text(rule, WIDTH - 4, 6.5, 4, room, text_anchor="end", fill=ACCENT)
    return text(rule, 4, 4.4, 3, frame.header_width - 7, fill=ACCENT)


def _header(grid: Grid, board: Board, width: float, title: str, words: Words, colour: str) -> str:
    """Draw a card's title and level. For blocks, a tower of cubes shows how high to build."""
    style = {"font_weight": "bold", "fill": colour}
    if grid.is_flat:
        level = text(words.level, width - 5, 9.8, 4, min(21, width / 4), text_anchor="end")
        return text(title, 5, 9.8, 6, min(max(width - 30, width / 2), TITLE_WIDTH), **style) + level
    layers = layers_in(board.outline)
    sign = tower(layers, lambda _layer: SAND, 3.2)
    left = width - 34
    return "".join(
        [
            text(title, 5, 9.8, 6, min(left - 6, TITLE_WIDTH), **style),
            at(left, (HEADER + 0.5 - sign.height) / 2, sign.drawing),
            text(words.height or f"{layers} layers", left + 7, 7.4, 4.2, 24, font_weight="bold"),
            text(words.level, left + 7, 11.4, 3.2, 24),
        ]
    )


def _sets(board: Board, frame: Frame) -> Iterator[str]:
    """Yield a drawing of each of a board's sets with its die face, all at one scale.

    The face stands beside the tiles, or above them if the panel is narrow.
    """
    rows = len(SYMBOLS) // frame.columns
    width, height = frame.sets.width / frame.columns, frame.sets.height / rows
    if width < PANEL:
        face_top, face_height, room = 0.7, 5, Area(0, 5.7, width - 7, height - 6.2)
    else:
        face_top, face_height, room = 4.5, 7, Area(16, 1, width - BESIDE_TILES, height - 2)
    sets = [_in_rows(tiles, 2 if height >= 2 * PITCH else 1) for tiles in board.sets]
    row_height = room.height / max(map(len, sets))
    every_row = [tiles for rows_of_set in sets for tiles in rows_of_set]
    cell = min(LARGEST_PICTURE, cell_within(every_row, room.width, row_height))
    for index, (symbol, rows_of_set) in enumerate(zip(SYMBOLS, sets, strict=True)):
        column, row = divmod(index, rows)
        parts = [
            line(0, 0, width - 7) if row else "",
            at(0, face_top, die_face(symbol, face_height)),
        ]
        for number, tiles in enumerate(rows_of_set):
            shown = pictures(tiles, cell)
            top = room.top + row_height * (number + 0.5) - shown.height / 2
            parts.append(at(room.left, top, shown.drawing))
        yield at(4 + width * column, frame.sets.top + height * row, *parts)


def _in_rows(tiles: Sequence[Tile], rows: int) -> list[Sequence[Tile]]:
    """Return the tiles split evenly into this many rows."""
    each = ceil(len(tiles) / rows)
    return [tiles[first : first + each] for first in range(0, len(tiles), each)]
