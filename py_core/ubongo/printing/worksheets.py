"""Given puzzles on paper: a pupil's sheets, the tiles to cut out, and the answers.

Lengths are in millimetres.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..teaching.examining import some_solutions
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape, extent
from ..tiling.tiles import Tile
from .figures import CELL, cut_out, field, miniature
from .layout import HEADING_HEIGHT, HEIGHT, WIDTH, footer, heading
from .sheets import Paper, page
from .svg import ACCENT, INK, at, element, line, text

ROOM = HEIGHT - 10  # above the footer
PANEL = 60  # the part of a task that shows its tiles
FIELD_WIDTH, FIELD_HEIGHT = WIDTH - PANEL - 8, 150
CODE_SIDES = (30, 56)  # the least and the most for a QR code
MODULE = 0.5  # the least that a phone reads off paper
GAP = 4


class Words(NamedTuple):
    name: str
    date: str
    puzzle: str
    scan: str
    task: str
    tiles: str
    answers: str
    unsolved: str
    scale: str


class Block(NamedTuple):
    width: float
    height: float
    drawing: str


def worksheets(
    puzzles: Sequence[Puzzle], qr: Shape, paper: Paper, words: Words, *, answers: bool = True
) -> list[str]:
    """`qr` is the dark modules of a code. All puzzles have the scale that the largest allows."""
    sizes = [extent(puzzle.outline) for puzzle in puzzles]
    cell = min(CELL, *(min(FIELD_HEIGHT / rows, FIELD_WIDTH / columns) for rows, columns in sizes))
    titled = [(f"{words.puzzle} {number}", each) for number, each in enumerate(puzzles, start=1)]
    parts = [
        [_header(qr, words), *(_task(title, puzzle, cell) for title, puzzle in titled)],
        [_heading(words.tiles), *_rows(_cut_out(tile, cell) for tile in _needed(puzzles))],
    ]
    if answers:
        solved = _rows(_answer(*each, words.unsolved) for each in titled)
        parts.append([_heading(words.answers), *solved])
    pages = [content for part in parts for content in _paged(part)]
    return [
        page(paper, content, footer(f"Ubongo · {number}/{len(pages)}", words.scale))
        for number, content in enumerate(pages, start=1)
    ]


def _header(qr: Shape, words: Words) -> Block:
    modules = extent(qr)[0] if qr else 0
    side = min(max(CODE_SIDES[0], modules * MODULE), CODE_SIDES[1])
    room = WIDTH - side - 8
    parts = [heading("Ubongo")]
    for top, label in ((18, words.name), (29, words.date)):
        parts += [text(label, 0, top, 4, 20), line(21, top, room - 21)]
    if qr:
        squares = "".join(f"M{column} {row}h1v1h-1z" for row, column in sorted(qr))
        parts += [
            at(WIDTH - side, 0, element("path", d=squares, fill=INK), scale=side / modules),
            text(words.scan, room + 3, 5, 3, room - 40, text_anchor="end"),
        ]
    parts.append(text(words.task, 0, side + 7, 4, WIDTH))
    return Block(WIDTH, side + 7, "".join(parts))


def _heading(title: str) -> Block:
    return Block(WIDTH, HEADING_HEIGHT - GAP, heading(title))


def _task(title: str, puzzle: Puzzle, cell: float) -> Block:
    rows, columns = extent(puzzle.outline)
    small = 5 if len(puzzle.tiles) <= 6 else 3
    tiles = _column(_rows((_miniature(tile, small) for tile in puzzle.tiles), PANEL - 4))
    height = max(rows * cell + 8, tiles.height + 18)
    return Block(
        WIDTH,
        height,
        element("rect", width=WIDTH, height=height, rx=5, stroke=ACCENT, stroke_width=0.5)
        + text(title, 4, 9.5, 6, PANEL - 8, font_weight="bold", fill=ACCENT)
        + at(4, 14, tiles.drawing)
        + at(
            (PANEL + WIDTH - columns * cell) / 2,
            (height - rows * cell) / 2,
            at(0, 0, field(puzzle.outline), scale=cell / CELL),
        ),
    )


def _answer(title: str, puzzle: Puzzle, unsolved: str) -> Block:
    rows, columns = extent(puzzle.outline)
    cell = min(7, 84 / columns, 60 / rows)
    width = max(columns * cell, 40)
    found = [placement for solution in some_solutions(puzzle, 1) for placement in solution]
    picture = "".join(miniature(cells, tile.colour, cell) for tile, cells in found)
    drawing = text(title, 0, 4, 4, width, font_weight="bold")
    return Block(
        width, 9 + rows * cell, drawing + at(0, 7, picture or text(unsolved, 0, 4, 3, width))
    )


def _needed(puzzles: Iterable[Puzzle]) -> list[Tile]:
    """Enough of each tile for any one of the puzzles, the tallest first."""
    needed = Counter[Tile]()
    for puzzle in puzzles:
        needed |= Counter(puzzle.tiles)
    return sorted(needed.elements(), key=lambda tile: -extent(tile.shape)[0])


def _cut_out(tile: Tile, cell: float) -> Block:
    rows, columns = extent(tile.shape)
    drawing = at(0.5, 0, cut_out(tile.shape, tile.colour), scale=cell / CELL)
    return Block(columns * cell + 1, rows * cell, drawing)


def _miniature(tile: Tile, cell: float) -> Block:
    rows, columns = extent(tile.shape)
    return Block(columns * cell, rows * cell, miniature(tile.shape, tile.colour, cell))


def _rows(blocks: Iterable[Block], width: float = WIDTH) -> list[Block]:
    """Side by side, for as long as they fit."""
    rows: list[Block] = []
    for block in blocks:
        if rows and (left := rows[-1].width + GAP) + block.width <= width:
            row = rows.pop()
            drawing = row.drawing + at(left, 0, block.drawing)
            rows.append(Block(left + block.width, max(row.height, block.height), drawing))
        else:
            rows.append(block)
    return rows


def _column(blocks: Iterable[Block]) -> Block:
    top, drawing = 0.0, ""
    for block in blocks:
        drawing += at(0, top, block.drawing)
        top += block.height + GAP
    return Block(WIDTH, top - GAP, drawing)


def _paged(blocks: Iterable[Block]) -> Iterator[str]:
    on_page: list[Block] = []
    for block in blocks:
        if on_page and _column([*on_page, block]).height > ROOM:
            yield _column(on_page).drawing
            on_page = []
        on_page.append(block)
    yield _column(on_page).drawing
