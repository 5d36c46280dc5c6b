"""Draws one solution for each of a board's six sets. Lengths are in millimetres."""

from collections.abc import Sequence

from ..dealing.boards import SYMBOLS, Board
from ..tiling.grids import BLOCKS, Grid
from ..tiling.grids.blocks import layers_in
from ..tiling.lowering import Building, best_building
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import LAYER
from ..tiling.solver import Placement, solutions
from .cubes import tower
from .figures import die_face, numbered_plan, solved
from .graphics import GAP, USABLE_HEIGHT, Graphic, pages
from .layout import HEADING_HEIGHT, WIDTH, heading
from .pictures import cell_within, picture
from .svg import ACCENT, CENTRED_BOLD, SOFT_INK, at, element, line, text
from .words import Words

FLAT_HEIGHT = 32.8  # of one board's answers on a flat grid; six fit on a page
# For blocks, each set has a row: the die face, the numbered blocks, and the plan of each layer.
TITLE_HEIGHT, ROW_HEIGHT = 9, 16
BLOCKS_LEFT = 13
BLOCK_PITCH = 24  # the most that a block and its number take
NUMBER_WIDTH = 3.3
PLANS_WIDTH = 100  # the most that the plans of all layers take
PLAN_CELLS = (3.6, 5)  # the least and the most, unless the plans would be too wide


def answer_pages(grid: Grid, boards: Sequence[Board], words: Words) -> list[str]:
    """Draw the pages of answers, each with a heading."""
    titled = [(board, f"{words.board} {n}") for n, board in enumerate(boards, start=1)]
    if grid.is_flat:
        top = heading(words.answers)
        strips = [_flat_answers(grid, board, title) for board, title in titled]
    else:
        top = heading(words.answers, 45) + text(words.order, WIDTH, 6, 3, 130, text_anchor="end")
        strips = [_block_answers(board, title, words) for board, title in titled]
    stacks = pages(strips, USABLE_HEIGHT - HEADING_HEIGHT)
    return [top + at(0, HEADING_HEIGHT, stack.drawing) for stack in stacks]


def _flat_answers(grid: Grid, board: Board, title: str) -> Graphic:
    """Draw a board's six solutions side by side."""
    height, width = grid.size(board.outline)
    cell = min(26 / width, 21 / height, 6)
    parts = [line(0, 0, WIDTH), text(title, 0, 5, 4, WIDTH, font_weight="bold")]
    for index, symbol in enumerate(SYMBOLS):
        filled = solved(grid, board.outline, next(solutions(board.puzzle(symbol))), cell)
        parts.append(at(0.5 + 30.5 * index, 6.5, die_face(symbol, 5), at(0, 6.3, filled)))
    return Graphic(WIDTH, FLAT_HEIGHT, "".join(parts))


def _block_answers(board: Board, title: str, words: Words) -> Graphic:
    """Draw a board's six solutions one below another, with a column for each layer's plan."""
    layers = layers_in(board.outline)
    down, across = BLOCKS.size(board.outline)
    least, most = PLAN_CELLS
    widest = (PLANS_WIDTH / layers - 2 * GAP) / across
    cell = min(max(least, (ROW_HEIGHT - 1.6) / down), most, widest)
    pitch = max(across * cell + 2 * GAP, 23)
    lefts = [WIDTH - pitch * (layers - layer) for layer in range(layers)]
    row_height = max(ROW_HEIGHT, down * cell + 1.6)

    buildings = [_building(board.puzzle(symbol)) for symbol in SYMBOLS]
    most_steps = max(len(building.steps) for building in buildings)
    block_pitch = min(BLOCK_PITCH, (lefts[0] - BLOCKS_LEFT - 1) / most_steps)
    blocks = [[step.tile] for building in buildings for step in building.steps]
    edge = cell_within(blocks, block_pitch - NUMBER_WIDTH - 1.5, ROW_HEIGHT - 2)

    height = TITLE_HEIGHT + row_height * len(SYMBOLS)
    parts = [text(title, 0, 6.5, 4.5, 34, font_weight="bold")]
    for layer, left in enumerate(lefts):
        divider = element("path", d=f"M0 1V{height:g}", stroke=SOFT_INK, stroke_width=0.15)
        parts.append(at(left, 0, divider, at(2, 0, _layer_sign(layer, layers, words))))
    plan = BLOCKS.floor_plan(board.outline)
    for index, (symbol, building) in enumerate(zip(SYMBOLS, buildings, strict=True)):
        row = [
            line(0, 0, WIDTH),
            at(0, row_height / 2 - 2.5, die_face(symbol, 5)),
            at(BLOCKS_LEFT, row_height / 2, _numbered_blocks(building.steps, edge, block_pitch)),
        ]
        for layer, left in enumerate(lefts):
            drawing = numbered_plan(BLOCKS.floor, plan, _in_layer(building.steps, layer), cell)
            row.append(
                at(left + (pitch - across * cell) / 2, (row_height - down * cell) / 2, drawing)
            )
        if not building.can_be_lowered:
            row.append(text("*", 4, row_height - 0.5, 6, 6, font_weight="bold", fill=ACCENT))
        parts.append(at(0, TITLE_HEIGHT + row_height * index, *row))
    if not all(building.can_be_lowered for building in buildings):
        parts.append(text(words.slide, 35, 6.5, 2.8, lefts[0] - 37, fill=ACCENT))
    return Graphic(WIDTH, height, "".join(parts))


def _building(puzzle: Puzzle) -> Building:
    building = best_building(puzzle)
    assert building is not None  # every dealt set has a solution
    return building


def _numbered_blocks(steps: Sequence[Placement], edge: float, pitch: float) -> str:
    """Draw the blocks in the order of building, each after its number, centred on y = 0."""
    drawing = ""
    for index, step in enumerate(steps):
        shown = picture(step.tile, edge)
        number = text(str(index + 1), 1.3, 1.3, 3.6, NUMBER_WIDTH, **CENTRED_BOLD)
        drawing += at(pitch * index, 0, number, at(NUMBER_WIDTH, -shown.height / 2, shown.drawing))
    return drawing


def _in_layer(steps: Sequence[Placement], layer: int) -> list[Placement]:
    """Return each block with the cells that it fills in one layer, which may be none."""
    return [
        Placement(tile, BLOCKS.floor_plan(frozenset(c for c in cubes if c[LAYER] == layer)))
        for tile, cubes in steps
    ]


def _layer_sign(layer: int, layers: int, words: Words) -> str:
    """Draw a tower in which one layer is dark, beside that layer's name."""
    names = [words.bottom, *[words.middle] * (layers - 2), words.top]
    sign = tower(layers, lambda each: ACCENT if each == layer else "#ffffff", 2.4)
    picture_and_name = (
        at(0, TITLE_HEIGHT - 1 - sign.height, sign.drawing),
        text(names[layer], sign.width + 1.5, 6.5, 3.2, 15),
    )
    return "".join(picture_and_name)
