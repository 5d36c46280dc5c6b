"""What stands where on a page. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence

from ..dealing.boards import SYMBOLS, Board
from ..tiling.grids import Grid
from ..tiling.solver import solutions
from ..tiling.tiles import Tile, tiles_of
from ..tiling.twists import TWISTS
from .figures import FACE_WIDTH, cut_out, face, field, miniature, solved, usual_cell
from .packing import first_fit
from .svg import ACCENT, INK, at, element, line, text

WIDTH, HEIGHT = 180, 236  # fits a sheet of either paper
CARD_HEIGHT, CARD_PITCH, CARDS_PER_PAGE = 112, 114.5, 2
ANSWER_PITCH, ANSWERS_PER_PAGE = 36, 6
HEADING_HEIGHT = 11
RULER = 50

_PANEL = 68  # the part of a card that holds the sets, unless the outline needs some of it
_RULE_HEIGHT = 8
_GAP = 0.7  # cells between the tiles of a set
_CUTTING_GAP = 8  # between tiles in a row
# Tiles with these names keep these rows. Others are packed by their size.
_TILE_ROWS = (("L5", "Y5"), ("P5", "L4", "T4"), ("Z5", "S4", "O4"), ("I4", "I3"), ("L3", "I2"))


def heading(title: str) -> str:
    return text(title, 0, 6, 7, WIDTH, font_weight="bold", fill=ACCENT)


def card(grid: Grid, board: Board, title: str, level: str) -> str:
    cell = usual_cell(grid)
    height, width = (side * cell for side in grid.size(board.outline))
    panel, top = min(_PANEL, round(WIDTH - width - 4)), (CARD_HEIGHT - height) / 2
    parts = [
        element("rect", width=WIDTH, height=CARD_HEIGHT, rx=5, stroke=ACCENT, stroke_width=0.5),
        text(title, 4, 10.5, 6, panel - 30, font_weight="bold", fill=ACCENT),
        text(level, panel - 3, 10.5, 4, 21, text_anchor="end"),
        at((panel + WIDTH - width) / 2, top, field(grid, board.outline, cell)),
    ]
    if rule := TWISTS[board.twist].rule:
        parts.append(
            text(rule, WIDTH - 4, 6.5, 4, WIDTH - panel - 8, text_anchor="end", fill=ACCENT)
            if top >= _RULE_HEIGHT
            else text(rule, 4, 4.4, 3, panel - 7, fill=ACCENT)
        )
    return "".join([*parts, *_sets(board, panel)])


def _sets(board: Board, panel: float) -> Iterator[str]:
    """Each has its die face beside it, or in a narrow panel above it."""
    longest = max(_cells_across(tiles) for tiles in board.sets)
    is_narrow = panel < _PANEL
    cell = min(2.8, (panel - 7) / longest) if is_narrow else min(4.2, (panel - 21) / longest)
    for index, (symbol, tiles) in enumerate(zip(SYMBOLS, board.sets, strict=True)):
        if is_narrow:
            shown = at(0, 0.7, face(symbol, 5)), at(0, 10.5, *_row(tiles, cell))
        else:
            shown = at(0, 4.5, face(symbol, 7)), at(15, 8, *_row(tiles, cell))
        yield at(4, 15 + 16 * index, line(0, 0, panel - 7), *shown)


def tiles_to_cut(grid: Grid) -> str:
    parts, top, cell = [], HEADING_HEIGHT + 2.0, usual_cell(grid)
    for tiles in _cutting_rows(grid, cell):
        left = 1.0
        for tile in tiles:
            parts.append(at(left, top, cut_out(grid, tile.shape, tile.colour, cell)))
            left += _width(tile) * cell + _CUTTING_GAP
        top += max(_height(tile) for tile in tiles) * cell + 4
    column = WIDTH / len(SYMBOLS)
    for index, symbol in enumerate(SYMBOLS):
        parts.append(at(column * (index + 0.5) - 5 * FACE_WIDTH, top + 1, face(symbol, 10)))
    return "".join(parts)


def _cutting_rows(grid: Grid, cell: float) -> list[list[Tile]]:
    named = tiles_of(grid)
    if named.keys() == {name for names in _TILE_ROWS for name in names}:
        return [[named[name] for name in names] for names in _TILE_ROWS]
    tallest_first = sorted(named.values(), key=lambda tile: (-_height(tile), -_width(tile)))
    return first_fit(tallest_first, lambda tile: _width(tile) * cell, WIDTH - 2, _CUTTING_GAP)


def answers(grid: Grid, board: Board, title: str) -> str:
    height, width = grid.size(board.outline)
    cell = min(26 / width, 21.5 / height, 6)
    parts = [line(0, 0, WIDTH), text(title, 0, 5, 4, WIDTH, font_weight="bold")]
    for index, symbol in enumerate(SYMBOLS):
        picture = solved(grid, board.outline, next(solutions(board.puzzle(symbol))), cell)
        parts.append(at(0.5 + 30.5 * index, 6.5, face(symbol, 5), at(0, 6.3, picture)))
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


def _height(tile: Tile) -> float:
    return tile.grid.size(tile.shape)[0]


def _width(tile: Tile) -> float:
    return tile.grid.size(tile.shape)[1]


def _cells_across(tiles: Sequence[Tile]) -> float:
    return sum(_width(tile) + _GAP for tile in tiles) - _GAP


def _row(tiles: Sequence[Tile], cell: float) -> Iterator[str]:
    left = 0.0
    for tile in tiles:
        yield at(
            left, -_height(tile) * cell / 2, miniature(tile.grid, tile.shape, tile.colour, cell)
        )
        left += (_width(tile) + _GAP) * cell
