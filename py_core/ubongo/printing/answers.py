"""Draws one solution for each of a board's six sets. Lengths are in millimetres."""

from collections.abc import Sequence

from ..dealing.boards import SYMBOLS, Board
from ..tiling.grids import BLOCKS, Grid
from ..tiling.grids.blocks import layers_in
from ..tiling.lowering import Building, best_building
from ..tiling.shapes import LAYER
from ..tiling.solver import Placement, solutions
from .cubes import tower
from .figures import die_face, numbered_plan, solved
from .graphics import GAP, USABLE_HEIGHT, Graphic, pages, spread
from .layout import HEADING_HEIGHT, WIDTH, heading
from .pictures import cell_within, picture
from .svg import ACCENT, at, line, text
from .words import Words

FLAT_HEIGHT = 32.8  # of one board's answers on a flat grid; six fit on a page
# For blocks, each set has a row: the die face, the numbered blocks, and the plan of each layer.
TITLE_HEIGHT, ROW_HEIGHT = 9, 16
BLOCKS_LEFT = 13
NUMBER_WIDTH = 4.5  # the room for a block's number
PLANS_WIDTH = 100  # the most that the plans of all layers take
PLAN_CELLS = (3.6, 5)  # the least and the most, unless the plans would be too wide
LARGEST_CUBE = 4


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
    cell = min(max(least, (ROW_HEIGHT - 1.6) / down), most, (PLANS_WIDTH / layers - GAP) / across)
    pitch = max(across * cell, 20) + GAP + 1
    lefts = [WIDTH + GAP - pitch * (layers - layer) for layer in range(layers)]
    row_height = max(ROW_HEIGHT, down * cell + 1.6)

    buildings = [_building(board, index) for index in range(len(SYMBOLS))]
    sets = [[step.tile for step in building.steps] for building in buildings]
    room = lefts[0] - BLOCKS_LEFT - GAP - NUMBER_WIDTH * max(map(len, sets))
    edge = min(LARGEST_CUBE, cell_within(sets, room, ROW_HEIGHT - 2, gap=0))

    parts = [text(title, 0, 6.5, 4.5, 40, font_weight="bold")]
    parts += [at(left, 0, _layer_sign(layer, layers, words)) for layer, left in enumerate(lefts)]
    plan = BLOCKS.floor_plan(board.outline)
    for index, (symbol, building) in enumerate(zip(SYMBOLS, buildings, strict=True)):
        blocks = _numbered_blocks(building.steps, edge)
        row = [
            line(0, 0, WIDTH),
            at(0, row_height / 2 - 2.5, die_face(symbol, 5)),
            at(BLOCKS_LEFT, (row_height - blocks.height) / 2, blocks.drawing),
        ]
        for layer, left in enumerate(lefts):
            drawing = numbered_plan(BLOCKS.floor, plan, _in_layer(building.steps, layer), cell)
            row.append(at(left, (row_height - down * cell) / 2, drawing))
        if not building.can_be_lowered:
            row.append(text("*", 4, row_height - 0.5, 6, 6, font_weight="bold", fill=ACCENT))
        parts.append(at(0, TITLE_HEIGHT + row_height * index, *row))
    if not all(building.can_be_lowered for building in buildings):
        parts.append(text(words.slide, 0, 2, 2.8, lefts[0] - GAP, fill=ACCENT))
    return Graphic(WIDTH, TITLE_HEIGHT + row_height * len(SYMBOLS), "".join(parts))


def _building(board: Board, index: int) -> Building:
    building = best_building(board.puzzle(SYMBOLS[index]))
    assert building is not None  # every dealt set has a solution
    return building


def _numbered_blocks(steps: Sequence[Placement], edge: float) -> Graphic:
    """Draw the blocks in a row, in the order of building, each after its number."""
    graphics = []
    for number, step in enumerate(steps, start=1):
        label = text(str(number), NUMBER_WIDTH - 0.5, 3, 3.6, 3, text_anchor="end", font_weight="bold")
        graphics += [Graphic(NUMBER_WIDTH, 3.6, label), picture(step.tile, edge)]
    return spread(graphics, 0)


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
        text(names[layer], sign.width + 1.5, 6.5, 3.2, 16),
    )
    return "".join(picture_and_name)
