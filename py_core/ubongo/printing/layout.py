"""Lays out the parts of a printed set's pages, as SVG. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence

from ..dealing.boards import SYMBOLS, Board
from ..tiling.grids import Grid
from ..tiling.solver import solutions
from ..tiling.tiles import Tile, tiles_of
from ..tiling.twists import TWISTS
from .figures import FACE_WIDTH, cut_out, die_face, empty_outline, miniature, solved, usual_cell
from .packing import first_fit
from .svg import ACCENT, INK, at, element, line, text

WIDTH, HEIGHT = 180, 236  # fits a sheet of either paper
CARD_HEIGHT, CARD_PITCH, CARDS_PER_PAGE = 112, 114.5, 2
ANSWER_PITCH, ANSWERS_PER_PAGE = 36, 6
HEADING_HEIGHT = 11
RULER = 50  # the length of the footer's ruler

_PANEL = 68  # the part of a card that holds the sets, unless the outline needs some of it
_RULE_HEIGHT = 8  # the room that a twist's rule needs above the outline
_GAP = 0.7  # cells between the tiles of a set
_CUTTING_GAP = 8  # between tiles in a row
# Tiles with these names keep these rows. Others are packed by their size.
_TILE_ROWS = (("L5", "Y5"), ("P5", "L4", "T4"), ("Z5", "S4", "O4"), ("I4", "I3"), ("L3", "I2"))


def heading(title: str) -> str:
    """Draw a page's title."""
    return text(title, 0, 6, 7, WIDTH, font_weight="bold", fill=ACCENT)


def card(grid: Grid, board: Board, title: str, level: str) -> str:
    """Draw one board: its title and six sets of tiles on the left, and its outline on the right."""
    cell = usual_cell(grid)
    height, width = (side * cell for side in grid.size(board.outline))
    panel, top = min(_PANEL, round(WIDTH - width - 4)), (CARD_HEIGHT - height) / 2
    parts = [
        element("rect", width=WIDTH, height=CARD_HEIGHT, rx=5, stroke=ACCENT, stroke_width=0.5),
        text(title, 4, 10.5, 6, panel - 30, font_weight="bold", fill=ACCENT),
        text(level, panel - 3, 10.5, 4, 21, text_anchor="end"),
        at((panel + WIDTH - width) / 2, top, empty_outline(grid, board.outline, cell)),
    ]
    if rule := TWISTS[board.twist].rule:
        parts.append(
            text(rule, WIDTH - 4, 6.5, 4, WIDTH - panel - 8, text_anchor="end", fill=ACCENT)
            if top >= _RULE_HEIGHT
            else text(rule, 4, 4.4, 3, panel - 7, fill=ACCENT)
        )
    return "".join([*parts, *_sets(board, panel)])


def _sets(board: Board, panel: float) -> Iterator[str]:
    """Yield a drawing of each of a board's sets with its die face, in a panel this wide.

    The face stands beside the set, or above it if the panel is narrow.
    """
    longest = max(_cells_across(tiles) for tiles in board.sets)
    is_narrow = panel < _PANEL
    cell = min(2.8, (panel - 7) / longest) if is_narrow else min(4.2, (panel - 21) / longest)
    for index, (symbol, tiles) in enumerate(zip(SYMBOLS, board.sets, strict=True)):
        if is_narrow:
            shown = at(0, 0.7, die_face(symbol, 5)), at(0, 10.5, *_row(tiles, cell))
        else:
            shown = at(0, 4.5, die_face(symbol, 7)), at(15, 8, *_row(tiles, cell))
        yield at(4, 15 + 16 * index, line(0, 0, panel - 7), *shown)


def tiles_to_cut(grid: Grid) -> str:
    """Draw the page with a grid's twelve tiles at full size, and the die's six faces below."""
    parts, top, cell = [], HEADING_HEIGHT + 2.0, usual_cell(grid)
    for tiles in _cutting_rows(grid, cell):
        left = 1.0
        for tile in tiles:
            parts.append(at(left, top, cut_out(grid, tile.shape, tile.colour, cell)))
            left += _width(tile) * cell + _CUTTING_GAP
        top += max(_height(tile) for tile in tiles) * cell + 4
    column = WIDTH / len(SYMBOLS)
    for index, symbol in enumerate(SYMBOLS):
        parts.append(at(column * (index + 0.5) - 5 * FACE_WIDTH, top + 1, die_face(symbol, 10)))
    return "".join(parts)


def _cutting_rows(grid: Grid, cell: float) -> list[list[Tile]]:
    """Return a grid's tiles in rows that fit the page at the scale `cell`."""
    named = tiles_of(grid)
    if named.keys() == {name for names in _TILE_ROWS for name in names}:
        return [[named[name] for name in names] for names in _TILE_ROWS]
    tallest_first = sorted(named.values(), key=lambda tile: (-_height(tile), -_width(tile)))
    return first_fit(tallest_first, lambda tile: _width(tile) * cell, WIDTH - 2, _CUTTING_GAP)


def answers(grid: Grid, board: Board, title: str) -> str:
    """Draw a strip with one solution for each of a board's six sets."""
    height, width = grid.size(board.outline)
    cell = min(26 / width, 21.5 / height, 6)
    parts = [line(0, 0, WIDTH), text(title, 0, 5, 4, WIDTH, font_weight="bold")]
    for index, symbol in enumerate(SYMBOLS):
        picture = solved(grid, board.outline, next(solutions(board.puzzle(symbol))), cell)
        parts.append(at(0.5 + 30.5 * index, 6.5, die_face(symbol, 5), at(0, 6.3, picture)))
    return "".join(parts)


def footer(source: str, note: str) -> str:
    """Draw a page's source and a note, with a ruler that shows if the printer kept the scale."""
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
    """Return the width of these tiles in a row, with gaps between them, in cells."""
    return sum(_width(tile) + _GAP for tile in tiles) - _GAP


def _row(tiles: Sequence[Tile], cell: float) -> Iterator[str]:
    """Yield small drawings of the tiles from left to right, centred on the line y = 0."""
    left = 0.0
    for tile in tiles:
        yield at(
            left, -_height(tile) * cell / 2, miniature(tile.grid, tile.shape, tile.colour, cell)
        )
        left += (_width(tile) + _GAP) * cell
