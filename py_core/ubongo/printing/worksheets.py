"""Lays out a teacher's puzzles for printing: a pupil's sheets, tiles to cut out, and answers.

Lengths are in millimetres. `cell` is always the scale: the length of a square's side.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..teaching.examining import some_solutions
from ..tiling.left_over import twist_words
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape, extent
from ..tiling.tiles import Tile
from .cut_outs import lying_flat, tile_to_cut
from .figures import CELL, empty_outline, miniature, solved
from .graphics import GAP, USABLE_HEIGHT, Graphic, column, packed_rows, pages, row, rows
from .layout import HEADING_HEIGHT, WIDTH, Paper, footer, heading, page
from .sizes import scale_for
from .svg import ACCENT, INK, SOFT_INK, at, element, line, text

PUPILS_PAGES = 2  # the scale shrinks until a pupil's sheets fit on this many pages
LEAST_CELL = 11  # smaller tiles are too fiddly to cut out
USUAL_SIDE = 7  # cells; a puzzle that is longer has a scale and tiles of its own
PADDING = 3  # inside a task's frame
TITLE_WIDTH, TITLE_HEIGHT = 22, 5
MINIATURE_CELLS = (2.2, 3.6)  # the least and the most for the small pictures of tiles
CODE_SIDES = (26, 56)  # the least and the most for a QR code
MODULE = 0.5  # the smallest square of a QR code that a phone reads off paper


class Words(NamedTuple):
    """The texts on a worksheet, in the teacher's language."""

    name: str
    date: str
    puzzle: str
    scan: str
    task: str
    may_flip: str
    no_flip: str
    some_flip: str
    tiles: str
    answers: str
    unsolved: str
    scale: str


class Task(NamedTuple):
    """One puzzle on a worksheet."""

    title: str
    puzzle: Puzzle
    rule: str  # the sentence that explains the puzzle's twist, if it has one

    @property
    def size(self) -> tuple[float, float]:
        """Return the outline's height and width, in cells."""
        return self.puzzle.grid.size(self.puzzle.outline)

    @property
    def is_large(self) -> bool:
        """Return whether the puzzle is so long that it needs a scale and tiles of its own."""
        return max(self.size) * scale_for(self.puzzle.grid, None) > USUAL_SIDE * CELL


def worksheets(
    puzzles: Sequence[Puzzle],
    qr: Shape,
    paper: Paper,
    words: Words,
    rules: Mapping[str, str],
    *,
    answers: bool = True,
) -> list[str]:
    """Return an `<svg>` for each page: the puzzles with tiles to cut out, and then the answers.

    `qr` has the dark squares of the QR code for the header. `rules` has each twist's rule, by the
    key that `twist_words` gives.
    """
    tasks = [
        Task(f"{words.puzzle} {n}", each, _rule(each, rules))
        for n, each in enumerate(puzzles, start=1)
    ]
    large = [task for task in tasks if task.is_large]
    usual = [task for task in tasks if task not in large]
    header = [_header(qr, words, _flipping(puzzles, words))]
    sheets = _fit_on_pages(header, usual, words.tiles, PUPILS_PAGES) if usual else []
    for task in large:
        sheets += _fit_on_pages([] if sheets else header, [task], f"{words.tiles}: {task.title}", 1)
    if answers:
        title = Graphic(WIDTH, HEADING_HEIGHT - GAP, heading(words.answers))
        sheets += pages(
            [title, *rows(_answer(task.title, task.puzzle, words.unsolved) for task in tasks)]
        )
    return [
        page(paper, sheet.drawing, footer(f"Ubongo · {number}/{len(sheets)}", words.scale))
        for number, sheet in enumerate(sheets, start=1)
    ]


def _rule(puzzle: Puzzle, rules: Mapping[str, str]) -> str:
    """Return the sentence that explains a puzzle's twist, or "" if `rules` has none for it."""
    key, count = twist_words(puzzle)
    return rules.get(key, "").replace("{count}", str(count))


def _flipping(puzzles: Sequence[Puzzle], words: Words) -> str:
    """Return the sentence on turning and flipping that is true of all these puzzles."""
    allowed = [puzzle.grid.floor.flipped(0) in puzzle.poses for puzzle in puzzles]
    if all(allowed):
        return words.may_flip
    return words.some_flip if any(allowed) else words.no_flip


def _fit_on_pages(
    top: list[Graphic], tasks: list[Task], tiles_title: str, most_pages: int
) -> list[Graphic]:
    """Return the pages for some tasks and their tiles, below the graphics in `top`.

    The scale is the largest that needs at most `most_pages`, or else that needs the fewest pages.
    """
    widest = max(task.size[1] for task in tasks)
    largest = min(CELL, int((WIDTH - 2 * PADDING) / widest))
    smallest = min(largest, LEAST_CELL)
    tiles = _tiles_needed(task.puzzle for task in tasks)
    layouts = (
        pages([*top, *_task_rows(tasks, cell), *_to_cut_out(tiles, cell, tiles_title)])
        for cell in range(largest, smallest - 1, -1)
    )

    def cost(sheets: list[Graphic]) -> tuple[bool, int]:
        overflows = any(sheet.height > USABLE_HEIGHT for sheet in sheets)
        return overflows, max(len(sheets), most_pages)

    return min(layouts, key=cost)  # the first of equals, which has the largest scale


def _header(qr: Shape, words: Words, flipping: str) -> Graphic:
    """Draw the top of the first page: lines for a name and a date, the QR code and the task.

    `flipping` is the sentence that says whether tiles may be flipped.
    """
    modules = extent(qr)[0] if qr else 0
    side = min(max(CODE_SIDES[0], modules * MODULE), CODE_SIDES[1])
    room = WIDTH - side - 8
    parts = [heading("Ubongo")]
    for top, label in ((16, words.name), (25, words.date)):
        parts += [text(label, 0, top, 4, 20), line(21, top, room - 21)]
    if qr:
        squares = "".join(f"M{x} {y}h1v1h-1z" for y, x in sorted(qr))
        parts += [
            at(WIDTH - side, 0, element("path", d=squares, fill=INK), scale=side / modules),
            text(words.scan, room + 3, 5, 3, room - 40, text_anchor="end"),
        ]
    parts.append(text(f"{words.task} {flipping}", 0, side + 7, 4, WIDTH))
    return Graphic(WIDTH, side + 8, "".join(parts))


def _task_rows(tasks: Sequence[Task], cell: int) -> Iterator[Graphic]:
    """Yield rows of framed tasks. A row takes as many as fit, and they share its unused width."""
    lines: list[list[Task]] = [[]]
    for task in tasks:
        if lines[-1] and _unused_width([*lines[-1], task], cell) < 0:
            lines.append([])
        lines[-1].append(task)
    for line_of_tasks in lines:
        extra_width = _unused_width(line_of_tasks, cell) / len(line_of_tasks)
        insides = [
            _inside(task, cell, _least_width(task, cell) + extra_width) for task in line_of_tasks
        ]
        height = max(inside.height for inside in insides)
        yield row([_framed(inside, height) for inside in insides])


def _least_width(task: Task, cell: int) -> float:
    """Return the width that a task needs inside its frame."""
    return max(task.size[1] * cell, 2 * TITLE_WIDTH)


def _unused_width(tasks: Sequence[Task], cell: int) -> float:
    """Return the page's width that these tasks leave unused in one row; negative if too wide."""
    return WIDTH + GAP - sum(_least_width(task, cell) + 2 * PADDING + GAP for task in tasks)


def _inside(task: Task, cell: int, width: float) -> Graphic:
    """Draw what is inside a task's frame: title, tiles and rule, and below them the outline."""
    title = text(task.title, 0, TITLE_HEIGHT, 4.5, TITLE_WIDTH, font_weight="bold", fill=ACCENT)
    room = width - TITLE_WIDTH - GAP * len(task.puzzle.tiles)
    in_one_row = room / sum(tile.grid.size(lying_flat(tile))[1] for tile in task.puzzle.tiles)
    least, most = MINIATURE_CELLS
    tiles = [_miniature(tile, min(max(least, in_one_row), most)) for tile in task.puzzle.tiles]
    head = column(rows([Graphic(TITLE_WIDTH - GAP, TITLE_HEIGHT + 1, title), *tiles], width))
    if task.rule:
        head = column([head, Graphic(width, 3, text(task.rule, 0, 2.5, 3.2, width, fill=ACCENT))])
    down, across = task.size
    left, top = (width - across * cell) / 2, head.height + GAP
    outline = at(
        left, top, empty_outline(task.puzzle.grid, task.puzzle.outline, CELL), scale=cell / CELL
    )
    return Graphic(width, top + down * cell, head.drawing + outline)


def _framed(inside: Graphic, inner_height: float) -> Graphic:
    """Draw a frame round a graphic, with room inside for `inner_height`."""
    width, height = inside.width + 2 * PADDING, inner_height + 2 * PADDING
    frame = element("rect", width=width, height=height, rx=3, stroke=ACCENT, stroke_width=0.4)
    return Graphic(width, height, frame + at(PADDING, PADDING, inside.drawing))


def _to_cut_out(tiles: Iterable[Tile], cell: int, title: str) -> list[Graphic]:
    """Draw the tiles to cut out, below a dashed line and a title.

    They are one graphic if they fit on a page, so that they stay together. Otherwise each row is a
    graphic.
    """
    cut = element(
        "path", d=f"M0 1h{WIDTH}", stroke=SOFT_INK, stroke_width=0.3, stroke_dasharray="2 2"
    )
    head = Graphic(WIDTH, 7, cut + text(title, 0, 7, 4.5, WIDTH, font_weight="bold", fill=ACCENT))
    first, *rest = packed_rows(tile_to_cut(tile, cell) for tile in tiles)
    whole = column([head, first, *rest])
    return [whole] if whole.height <= USABLE_HEIGHT else [column([head, first]), *rest]


def _answer(title: str, puzzle: Puzzle, unsolved: str) -> Graphic:
    """Draw a puzzle's title and one solution, or the text `unsolved` if none is found quickly."""
    down, across = puzzle.grid.size(puzzle.outline)
    cell = min(7, 84 / across, 60 / down)
    width = max(across * cell + GAP, 40)
    found = [placement for solution in some_solutions(puzzle, 1) for placement in solution]
    picture = solved(puzzle.grid, puzzle.outline, found, cell) if found else ""
    drawing = text(title, 0, 4, 4, width, font_weight="bold")
    return Graphic(
        width, 10 + down * cell, drawing + at(0, 7, picture or text(unsolved, 0, 4, 3, width))
    )


def _tiles_needed(puzzles: Iterable[Puzzle]) -> list[Tile]:
    """Return enough copies of each tile to play any one of the puzzles."""
    needed = Counter[Tile]()
    for puzzle in puzzles:
        needed |= Counter(puzzle.tiles)
    return list(needed.elements())


def _miniature(tile: Tile, cell: float) -> Graphic:
    """Draw a small picture of one tile, lying flat."""
    shape = lying_flat(tile)
    down, across = tile.grid.size(shape)
    return Graphic(across * cell, down * cell, miniature(tile.grid, shape, tile.colour, cell))
