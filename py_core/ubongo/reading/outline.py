"""Chooses the drawing that is the outline. The tiles' area decides, and then custom."""

from ..tiling.grids import SQUARES
from ..tiling.limits import PuzzleError, puzzle_error, quoted
from ..tiling.obstacles import obstacle
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape, extent
from ..tiling.tiles import Tile
from .drawings import Block, Drawing, drawings_in
from .grid import shape_of
from .leftovers import refuse_lost_rows, refuse_second_drawing
from .marks import CROSSES, FILLED, GAPS, HOLLOW, PLAIN, PLAIN_CELLS, RINGS, are_two_kinds, weight
from .mixed_marks import refuse_mixed_marks
from .tiles_line import area_of

_ADVICE = "use '#' for a cell and '.' for none"


def outline_in(blocks: list[Block], tiles: tuple[Tile, ...]) -> Shape:
    area = area_of(tiles)
    drawings = _contenders(blocks, area)
    plain = max((each for each in drawings if each.is_plain), key=_custom, default=None)
    fitting = [
        each
        for each in drawings
        if each.area == area
        and are_two_kinds(each.marks.keys())
        and (plain is None or _holds_against(plain, each, tiles))
    ]
    if fitting:
        drawing = _heaviest(fitting)
    else:
        drawing = max(drawings, key=_custom)
        _refuse_unless_customary(drawing, area)
    refuse_second_drawing(drawing, blocks, area)
    shape = shape_of(drawing, tiles)
    refuse_lost_rows(drawing, missing=area - drawing.area)
    return shape


def customary_outline(blocks: list[Block], tiles: tuple[Tile, ...]) -> Shape:
    """Where tiles may be left over, their area says nothing, so the marks must leave no doubt."""
    area = area_of(tiles)
    drawing = max(_contenders(blocks, area), key=_custom)
    _refuse_unless_customary(drawing, area)
    refuse_mixed_marks(drawing.rows, _ADVICE, is_area_right=False)
    refuse_second_drawing(drawing, blocks, drawing.area)
    refuse_lost_rows(drawing, missing=area - drawing.area)
    return shape_of(drawing, tiles)


def _contenders(blocks: list[Block], area: int) -> list[Drawing]:
    """The drawings of those blocks that look most like an outline."""
    by_block = [drawings for block in blocks if (drawings := list(drawings_in(block, area)))]
    standings = [max(drawing.standing for drawing in drawings) for drawings in by_block]
    if not standings:
        raise puzzle_error("no-cells", f"there is no outline: draw its rows, and {_ADVICE}")
    best = max(standings)
    return [
        drawing
        for drawings, standing in zip(by_block, standings, strict=True)
        if standing == best
        for drawing in drawings
    ]


def _custom(drawing: Drawing) -> tuple[object, ...]:
    is_plain = drawing.is_plain and drawing.standing == 2
    return is_plain, drawing.cells <= FILLED, weight(drawing.cells), drawing.is_plain, drawing.area


def _holds_against(plain: Drawing, drawing: Drawing, tiles: tuple[Tile, ...]) -> bool:
    """Whether a drawing with the right area beats '#' and '.' in their usual sense.

    A plain puzzle may simply lack a tile, so a chance count of dots must not turn it inside out.
    """
    if drawing.cells >= drawing.marks.keys() & PLAIN_CELLS > set() or drawing.cells == {"#"}:
        return True
    if not drawing.marks.keys() <= PLAIN:
        return len(drawing.rows) > 1 or bool(drawing.marks.keys() & PLAIN_CELLS)
    try:
        shape, rest = shape_of(drawing, tiles), shape_of(plain, tiles)
    except PuzzleError:
        return False
    overhang = {outer - own for outer, own in zip(extent(rest), extent(shape), strict=True)}
    if max(overhang) > 0 and overhang != {2}:  # an outline spans its drawing, or is walled in
        return False
    is_striking = len(tiles) > 1 or 2 * drawing.area > plain.marks.total()
    return is_striking and SQUARES.is_connected(shape) and not obstacle(Puzzle(shape, tiles))


def _heaviest(fitting: list[Drawing]) -> Drawing:
    def rank(drawing: Drawing) -> tuple[object, ...]:
        is_clean = drawing.marks.keys() - drawing.cells <= {"."}
        return drawing.is_plain and is_clean, weight(drawing.cells)

    first, *others = sorted(fitting, key=rank, reverse=True)
    for other in others:
        if rank(other) == rank(first) and other.cells.isdisjoint(first.cells):
            raise _unclear(first, min(first.cells), min(other.cells), "both cover")
    return first


def _refuse_unless_customary(drawing: Drawing, area: int) -> None:
    """With the wrong area, only marks that leave no doubt are read."""
    cells, top = drawing.cells, drawing.rows[0]
    others = [mark for mark in drawing.marks if mark not in cells]
    odd = [mark for mark in others if mark not in GAPS | (HOLLOW if cells <= FILLED else GAPS)]
    if "#" in cells and cells & CROSSES:
        raise _unclear(drawing, "#", min(cells & CROSSES), "neither covers")
    if cells <= GAPS and not others:
        raise top.error("no-cells", "the outline has no cells")
    if odd and (cells <= PLAIN_CELLS or len(others) > 1):
        mark = min(odd, key=lambda mark: drawing.marks[mark])
        row = next(row for row in drawing.rows if mark in row.text)
        raise row.error("odd-mark", f"unexpected {quoted(mark)} in the outline: {_ADVICE}", mark)
    is_usual = cells <= FILLED | HOLLOW | RINGS and not odd
    is_ragged = len({len(row.text.strip(" ")) for row in drawing.rows} - {0}) > 1
    if others and not drawing.is_plain and (is_ragged or not is_usual):
        raise _unclear(drawing, min(cells), others[0], "neither covers")
    if not is_usual or (not drawing.is_plain and drawing.area == 2 * area):  # two marks to a cell?
        cause = f"the tiles cover {area} cells, but {quoted(min(cells))} marks {drawing.area}"
        raise top.error("areas", cause, area, drawing.area)


def _unclear(drawing: Drawing, one: str, other: str, verdict: str) -> PuzzleError:
    row = next((row for row in drawing.rows if other in row.text), drawing.rows[0])
    cause = f"is {quoted(one)} a cell, or {quoted(other)}? {verdict.capitalize()} the tiles' area"
    return row.error("unclear-marks", f"{cause}: {_ADVICE}", one, other)
