"""Builds outlines and tiles from pictures and names, and refuses those that are not valid."""

from collections.abc import Sequence

from .drawing import from_picture
from .grids import SQUARES, Grid
from .grids.blocks import NEXT_LAYER, layers_in
from .grids.grid import NO_CELL
from .limits import (
    MAX_CELLS,
    MAX_LAYERS,
    MAX_SIDE,
    MAX_TILES,
    PuzzleError,
    puzzle_error,
    quoted,
    refuse_past,
)
from .shapes import Shape
from .tiles import Tile, grid_of_tile, known_tiles, tiles_of


def shape_from(drawing: str, what: str, grid: Grid = SQUARES) -> Shape:
    """Return the shape in a picture such as `.##/##.`.

    Raises PuzzleError if the shape is empty, too large or off the grid. `what` names the shape in
    the message, as in "the outline".
    """
    cells = sum(drawing.count(mark) for mark in grid.marks if mark != NO_CELL)
    if not cells:
        raise puzzle_error("no-cells", f"{what} has no cells")
    refuse_past(MAX_CELLS, cells, f"cubes in {what}" if grid.layers else f"cells in {what}")
    try:
        shape = from_picture(drawing, grid)
    except PuzzleError as error:
        raise puzzle_error(error.fault, f"in {what} {error}", *error.details) from None
    refuse_past(MAX_SIDE, max(grid.span(shape)), f"rows or columns in {what}")
    if grid.layers:
        refuse_past(MAX_LAYERS, layers_in(shape), f"layers in {what}")
    return shape


def layers_from(text: str) -> int:
    """Return the number of layers that a text gives, or raise PuzzleError."""
    if text not in map(str, range(1, MAX_LAYERS + 1)):
        message = f"the layers must be a whole number from 1 to {MAX_LAYERS}, not {quoted(text)}"
        raise puzzle_error("bad-layers", message, text)
    return int(text)


def outline_from(plan: Shape, grid: Grid, layers: int) -> Shape:
    """Return the cells to fill over a floor plan, or raise PuzzleError if there are too many.

    `layers` is 0 on a flat grid, where the plan itself is the outline.
    """
    refuse_past(MAX_CELLS, len(plan) * layers, "cubes in the outline")
    return grid.outline_on(plan, layers)


def tiles_from(words: Sequence[str], grid: Grid = SQUARES) -> tuple[Tile, ...]:
    """Return a tile for each name or picture, or raise PuzzleError.

    Pictures first take the colours that none of the named tiles has.
    """
    if not words:
        raise puzzle_error("no-tiles", "no tiles are listed")
    refuse_past(MAX_TILES, len(words), "tiles")
    named = known_tiles(grid)
    taken = {named[word].colour for word in words if word in named}
    colours = sorted(grid.palette, key=lambda colour: colour in taken)
    drawn: dict[str, Tile] = {}

    def tile_from(word: str) -> Tile:
        if word in named:
            return named[word]
        shape = _tile_shape(word, grid)
        name = grid.picture(shape)
        colour = colours[len(drawn) % len(colours)]
        return drawn.setdefault(name, Tile(name, shape, colour, grid))

    return tuple(tile_from(word) for word in words)


def _tile_shape(word: str, grid: Grid) -> Shape:
    """Return the shape in a tile's picture. Raises PuzzleError unless it is one connected piece."""
    if not word or word.strip(f"{grid.marks}./{NEXT_LAYER if grid.layers else ''}"):
        raise _unknown_tile_error(word, grid)
    shape = shape_from(word, f"the tile {quoted(word)}", grid)
    if not grid.is_connected(shape):
        raise puzzle_error("broken-tile", f"the tile {quoted(word)} is not in one piece", word)
    return shape


def _unknown_tile_error(word: str, grid: Grid) -> PuzzleError:
    """Return the error for a word that is no tile of this grid, with advice on what to write."""
    example = grid.picture(list(tiles_of(grid).values())[-1].shape)
    advice = f"use one of {' '.join(known_tiles(grid))}, or a picture such as {example}"
    other = grid_of_tile(word.upper())
    if other and other is not grid:
        cause = f"the tile {word} is made of {other.name}, and the grid is {grid.name}"
        if grid is SQUARES:  # the default, so the grid may simply not have been named
            advice = f"that tile takes the line 'grid: {other.name}'; on squares, {advice}"
        return puzzle_error("other-grid", f"{cause}: {advice}", word)
    return puzzle_error("unknown-tile", f"unknown tile {quoted(word)}: {advice}", word)
