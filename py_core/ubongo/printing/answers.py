"""Draws one solution for each of a board's six sets. Lengths are in millimetres."""

from collections.abc import Sequence

from ..dealing.boards import SYMBOLS, Board
from ..tiling.grids import BLOCKS, Grid
from ..tiling.grids.blocks import layers_in
from ..tiling.lowering import Building, best_building
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import LAYER, Shape
from ..tiling.solver import Placement, solutions
from .cubes import tower
from .figures import die_face, numbered_plan, solved
from .graphics import USABLE_HEIGHT, Graphic, pages
from .layout import HEADING_HEIGHT, WIDTH, heading
from .pictures import cell_within, picture
from .svg import ACCENT, CENTRED_BOLD, at, line, text
from .words import Words

FLAT_HEIGHT = 32.8  # of one board's answers on a flat grid; six fit on a page
# For blocks, the sets stand in two columns. Each has a line with the die face and the numbered
# blocks, above the plans of its layers.
COLUMN_GAP = 6
SET_WIDTH = (WIDTH - COLUMN_GAP) / 2
TITLE_HEIGHT, BLOCKS_HEIGHT = 8, 12
PLANS_HEIGHT = 20.5  # with this, two boards fit on a page
BLOCKS_LEFT = 13
BLOCK_PITCH = 22  # the most that a block and its number take
NUMBER_WIDTH = 3.3
SIGN_WIDTH = 5  # the room for the tower beside a plan
PLAN_CELLS = (4.5, 8)  # the least and the most, unless the plans would be too wide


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
    """Draw a board's six solutions, below its title and the names of its layers."""
    layers = layers_in(board.outline)
    down, across = BLOCKS.size(board.outline)
    least, most = PLAN_CELLS
    widest = (SET_WIDTH / layers - SIGN_WIDTH - 2.5) / across
    cell = min(max(least, (PLANS_HEIGHT - 1.5) / down), most, widest)
    set_height = BLOCKS_HEIGHT + down * cell + 1.5

    buildings = [_building(board.puzzle(symbol)) for symbol in SYMBOLS]
    most_steps = max(len(building.steps) for building in buildings)
    block_pitch = min(BLOCK_PITCH, (SET_WIDTH - BLOCKS_LEFT) / most_steps)
    blocks = [[step.tile] for building in buildings for step in building.steps]
    edge = cell_within(blocks, block_pitch - NUMBER_WIDTH - 1, BLOCKS_HEIGHT - 1.6)

    rows = len(SYMBOLS) // 2
    parts = [text(title, 0, 6, 4.5, 28, font_weight="bold"), _key_to_layers(layers, words)]
    for index, (symbol, building) in enumerate(zip(SYMBOLS, buildings, strict=True)):
        answer = [
            line(0, 0, SET_WIDTH),
            at(0, BLOCKS_HEIGHT / 2 - 2.5, die_face(symbol, 5)),
            at(BLOCKS_LEFT, BLOCKS_HEIGHT / 2, _numbered_blocks(building.steps, edge, block_pitch)),
            at(0, BLOCKS_HEIGHT, _plans(board.outline, building.steps, cell)),
        ]
        if not building.can_be_lowered:
            answer.append(text("*", 10.2, 7, 6, 6, font_weight="bold", fill=ACCENT))
        column, row = divmod(index, rows)
        parts.append(
            at((SET_WIDTH + COLUMN_GAP) * column, TITLE_HEIGHT + set_height * row, *answer)
        )
    height = TITLE_HEIGHT + set_height * rows
    if not all(building.can_be_lowered for building in buildings):
        parts.append(text(words.hooked, 0, height + 3, 3.2, WIDTH, fill=ACCENT))
        height += 4
    return Graphic(WIDTH, height, "".join(parts))


def _plans(outline: Shape, steps: Sequence[Placement], cell: float) -> str:
    """Draw the plans of a solution's layers side by side, each after the sign of its layer."""
    layers, plan = layers_in(outline), BLOCKS.floor_plan(outline)
    drawing = ""
    for layer in range(layers):
        numbered = numbered_plan(BLOCKS.floor, plan, _in_layer(steps, layer), cell)
        sign = _layer_sign(layer, layers).drawing
        drawing += at(SET_WIDTH / layers * layer, 0, sign, at(SIGN_WIDTH, 0, numbered))
    return drawing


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


def _key_to_layers(layers: int, words: Words) -> str:
    """Draw each layer's sign beside its name, at the right of a board's title."""
    names = [words.bottom, *[words.middle] * (layers - 2), words.top]
    drawing = ""
    for layer, name in enumerate(names):
        sign = _layer_sign(layer, layers)
        standing = at(0, TITLE_HEIGHT - 0.6 - sign.height, sign.drawing)
        label = text(name, SIGN_WIDTH, 6, 3.4, 15)
        drawing += at(WIDTH - 22 * (layers - layer), 0, standing, label)
    return drawing


def _layer_sign(layer: int, layers: int) -> Graphic:
    """Draw a tower in which one layer is dark."""
    return tower(layers, lambda each: ACCENT if each == layer else "#ffffff", 2.6)
