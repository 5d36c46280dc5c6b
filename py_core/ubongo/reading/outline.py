"""Chooses the drawing that is the outline: by the tiles' area first, and then by usual marks."""

from ..tiling.grids import SQUARES
from ..tiling.limits import PuzzleError, puzzle_error, quoted
from ..tiling.obstacles import obstacle
from ..tiling.shapes import Shape, extent
from .columns import shape_of
from .contents import Contents
from .drawings import Drawing, Paragraph, drawings_in
from .leftovers import refuse_lost_rows, refuse_second_drawing
from .marks import CROSSES, FILLED, GAPS, HOLLOW, PLAIN, PLAIN_CELLS, RINGS, are_two_kinds, weight
from .mixed_marks import refuse_mixed_marks
from .rings import with_dots_for_rings

_ADVICE = "use '#' for a cell and '.' for none"


def outline_in(paragraphs: list[Paragraph], contents: Contents) -> Shape:
    """Return the outline for tiles that must all be used, or raise PuzzleError if it is unclear.

    A drawing with the tiles' area is preferred. If there is none, the usual meaning of the marks
    decides.
    """
    area = contents.area
    drawings = _contenders(paragraphs, area)
    plain = max((each for each in drawings if each.is_plain), key=_usualness, default=None)
    fitting = [
        each
        for each in drawings
        if each.area == area
        and are_two_kinds(each.marks.keys())
        and (plain is None or _beats_plain_reading(plain, each, contents))
    ]
    if fitting:
        drawing = _most_cell_like(fitting)
    else:
        drawing = max(drawings, key=_usualness)
        _refuse_unusual_marks(drawing, area)
    refuse_second_drawing(drawing, paragraphs, area)
    shape = shape_of(drawing, contents.tiles)
    refuse_lost_rows(drawing, missing=area - drawing.area)
    return shape


def outline_by_usual_marks(paragraphs: list[Paragraph], contents: Contents) -> Shape:
    """Return the outline by the usual meaning of its marks, or raise PuzzleError if in doubt.

    This is for puzzles that may leave tiles over, where the tiles' area is no help.
    """
    area = contents.area
    paragraphs = [with_dots_for_rings(paragraph, area) for paragraph in paragraphs]
    drawing = max(_contenders(paragraphs, area), key=_usualness)
    _refuse_unusual_marks(drawing, area)
    refuse_mixed_marks(drawing.rows, _ADVICE, is_area_right=False)
    refuse_second_drawing(drawing, paragraphs, drawing.area)
    refuse_lost_rows(drawing, missing=area - drawing.area)
    return shape_of(drawing, contents.tiles)


def _contenders(paragraphs: list[Paragraph], area: int) -> list[Drawing]:
    """Return the drawings of the paragraphs that look most like an outline.

    Raises PuzzleError if there is no drawing at all.
    """
    by_paragraph = [
        drawings for paragraph in paragraphs if (drawings := list(drawings_in(paragraph, area)))
    ]
    likenesses = [max(drawing.likeness for drawing in drawings) for drawings in by_paragraph]
    if not likenesses:
        raise puzzle_error("no-cells", f"there is no outline: draw its rows, and {_ADVICE}")
    best = max(likenesses)
    return [
        drawing
        for drawings, likeness in zip(by_paragraph, likenesses, strict=True)
        if likeness == best
        for drawing in drawings
    ]


def _usualness(drawing: Drawing) -> tuple[object, ...]:
    """Return a sort key that is greatest for the drawing whose marks have their usual meaning."""
    is_plain = drawing.is_plain and drawing.likeness == 2
    return is_plain, drawing.cells <= FILLED, weight(drawing.cells), drawing.is_plain, drawing.area


def _beats_plain_reading(plain: Drawing, drawing: Drawing, contents: Contents) -> bool:
    """Return whether `drawing`, which has the right area, is a better reading than `plain`.

    `plain` takes '#' and '.' in their usual sense. Such a puzzle may simply lack a tile, so a
    chance count of dots must not turn it inside out.
    """
    plain_cell_marks = drawing.marks.keys() & PLAIN_CELLS
    if (plain_cell_marks and plain_cell_marks <= drawing.cells) or drawing.cells == {"#"}:
        return True
    if not drawing.marks.keys() <= PLAIN:
        return len(drawing.rows) > 1 or bool(plain_cell_marks)
    try:
        shape, plain_shape = shape_of(drawing, contents.tiles), shape_of(plain, contents.tiles)
    except PuzzleError:
        return False
    sides = zip(extent(plain_shape), extent(shape), strict=True)
    overhang = {outer - inner for outer, inner in sides}
    if max(overhang) > 0 and overhang != {2}:  # an outline spans its drawing, or is walled in
        return False
    is_unlikely_by_chance = len(contents.tiles) > 1 or 2 * drawing.area > plain.marks.total()
    if not is_unlikely_by_chance:
        return False
    return SQUARES.is_connected(shape) and not obstacle(contents.puzzle_on(shape))


def _most_cell_like(fitting: list[Drawing]) -> Drawing:
    """Return the drawing whose marks look most like cells, of several with the right area.

    Raises PuzzleError if two opposite readings are equally likely.
    """

    def rank(drawing: Drawing) -> tuple[object, ...]:
        is_clean = drawing.marks.keys() - drawing.cells <= {"."}
        return drawing.is_plain and is_clean, weight(drawing.cells)

    first, *others = sorted(fitting, key=rank, reverse=True)
    for other in others:
        if rank(other) == rank(first) and other.cells.isdisjoint(first.cells):
            raise _unclear_marks_error(first, min(first.cells), min(other.cells), "both cover")
    return first


def _refuse_unusual_marks(drawing: Drawing, area: int) -> None:
    """Raise PuzzleError unless the drawing's marks leave no doubt which of them are cells.

    This is for drawings that the tiles' `area` does not confirm.
    """
    cells, top = drawing.cells, drawing.rows[0]
    others = [mark for mark in drawing.marks if mark not in cells]
    gap_marks = GAPS | HOLLOW if cells <= FILLED else GAPS
    odd = [mark for mark in others if mark not in gap_marks]
    if "#" in cells and cells & CROSSES:
        raise _unclear_marks_error(drawing, "#", min(cells & CROSSES), "neither covers")
    if cells <= GAPS and not others:
        raise top.error("no-cells", "the outline has no cells")
    if odd and (cells <= PLAIN_CELLS or len(others) > 1):
        mark = min(odd, key=lambda mark: drawing.marks[mark])
        row = next(row for row in drawing.rows if mark in row.text)
        raise row.error("odd-mark", f"unexpected {quoted(mark)} in the outline: {_ADVICE}", mark)
    is_usual = cells <= FILLED | HOLLOW | RINGS and not odd
    is_ragged = len({len(row.text.strip(" ")) for row in drawing.rows} - {0}) > 1
    if others and not drawing.is_plain and (is_ragged or not is_usual):
        raise _unclear_marks_error(drawing, min(cells), others[0], "neither covers")
    if not is_usual or (not drawing.is_plain and drawing.area == 2 * area):  # two marks to a cell?
        cause = f"the tiles cover {area} cells, but {quoted(min(cells))} marks {drawing.area}"
        raise top.error("areas", cause, area, drawing.area)


def _unclear_marks_error(drawing: Drawing, one: str, other: str, verdict: str) -> PuzzleError:
    """Return the error that asks which of two marks is the cell.

    `verdict` is "both cover" or "neither covers", and is said of the tiles' area.
    """
    row = next((row for row in drawing.rows if other in row.text), drawing.rows[0])
    cause = f"is {quoted(one)} a cell, or {quoted(other)}? {verdict.capitalize()} the tiles' area"
    return row.error("unclear-marks", f"{cause}: {_ADVICE}", one, other)
