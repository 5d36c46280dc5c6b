"""What stands where on a page. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence

from ..dealing.boards import SYMBOLS, Board
from ..tiling.grids import SQUARES
from ..tiling.shapes import extent
from ..tiling.solver import solutions
from ..tiling.tiles import Tile, tiles_of
from ..tiling.twists import TWISTS
from .figures import CELL, FACE_WIDTH, cut_out, face, field, hatched_holes, miniature
from .svg import ACCENT, INK, at, element, line, text

WIDTH, HEIGHT = 180, 236  # fits a sheet of either paper
CARD_HEIGHT, CARD_PITCH, CARDS_PER_PAGE = 112, 114.5, 2
ANSWER_PITCH, ANSWERS_PER_PAGE = 36, 6
HEADING_HEIGHT = 11
RULER = 50

_PANEL = 68  # the part of a card that holds the sets
_GAP = 0.7  # cells between the tiles of a set
_TILE_ROWS = (("L5", "Y5"), ("P5", "L4", "T4"), ("Z5", "S4", "O4"), ("I4", "I3"), ("L3", "I2"))


def heading(title: str) -> str:
    return text(title, 0, 6, 7, WIDTH, font_weight="bold", fill=ACCENT)


def card(board: Board, title: str, level: str) -> str:
    height, width = extent(board.outline)
    parts = [
        element("rect", width=WIDTH, height=CARD_HEIGHT, rx=5, stroke=ACCENT, stroke_width=0.5),
        text(title, 4, 10.5, 6, 38, font_weight="bold", fill=ACCENT),
        text(level, _PANEL - 3, 10.5, 4, 21, text_anchor="end"),
        at(
            (_PANEL + WIDTH - width * CELL) / 2,
            (CARD_HEIGHT - height * CELL) / 2,
            field(board.outline),
        ),
    ]
    if rule := TWISTS[board.twist].rule:
        parts.append(
            text(rule, WIDTH - 4, 6.5, 4, WIDTH - _PANEL - 8, text_anchor="end", fill=ACCENT)
        )
    longest = max(_cells_across(tiles) for tiles in board.sets)
    cell = min(4.2, (_PANEL - 21) / longest)
    for index, (symbol, tiles) in enumerate(zip(SYMBOLS, board.sets, strict=True)):
        row = line(0, 0, _PANEL - 7), at(0, 4.5, face(symbol, 7)), at(15, 8, *_row(tiles, cell))
        parts.append(at(4, 15 + 16 * index, *row))
    return "".join(parts)


def tiles_to_cut() -> str:
    parts, top = [], HEADING_HEIGHT + 2
    for names in _TILE_ROWS:
        tiles, left = [tiles_of(SQUARES)[name] for name in names], 1
        for tile in tiles:
            parts.append(at(left, top, cut_out(tile.shape, tile.colour)))
            left += extent(tile.shape)[1] * CELL + 8
        top += max(extent(tile.shape)[0] for tile in tiles) * CELL + 4
    column = WIDTH / len(SYMBOLS)
    for index, symbol in enumerate(SYMBOLS):
        parts.append(at(column * (index + 0.5) - 5 * FACE_WIDTH, top + 1, face(symbol, 10)))
    return "".join(parts)


def answers(board: Board, title: str) -> str:
    height, width = extent(board.outline)
    cell = min(26 / width, 21.5 / height, 6)
    parts = [line(0, 0, WIDTH), text(title, 0, 5, 4, WIDTH, font_weight="bold")]
    for index, symbol in enumerate(SYMBOLS):
        solution = next(solutions(board.puzzle(symbol)))
        filled = (miniature(cells, tile.colour, cell) for tile, cells in solution)
        picture = at(0, 6.3, hatched_holes(board.outline, cell), *filled)
        parts.append(at(0.5 + 30.5 * index, 6.5, face(symbol, 5), picture))
    return "".join(parts)


def footer(source: str, note: str) -> str:
    """Where the page came from, and a ruler that shows whether the printer kept the scale."""
    ticks = "".join(f"M{x} 0v-1.8" for x in range(0, RULER + 1, 10))
    return at(
        0,
        HEIGHT - 1,
        element("path", d=f"M0 0h{RULER}{ticks}", stroke=INK, stroke_width=0.2),
        text(f"{RULER} mm", RULER + 2, 0, 2.8, 12),
        text(note, WIDTH, -4, 2.8, WIDTH, text_anchor="end"),
        text(source, WIDTH, 0, 2.8, WIDTH - RULER - 16, text_anchor="end"),
    )


def _cells_across(tiles: Sequence[Tile]) -> float:
    return sum(extent(tile.shape)[1] + _GAP for tile in tiles) - _GAP


def _row(tiles: Sequence[Tile], cell: float) -> Iterator[str]:
    left = 0.0
    for tile in tiles:
        height, width = extent(tile.shape)
        yield at(left, -height * cell / 2, miniature(tile.shape, tile.colour, cell))
        left += (width + _GAP) * cell
