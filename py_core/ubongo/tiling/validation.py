"""Checked outlines and tiles, for both puzzle text and link codes."""

from collections.abc import Sequence

from .limits import MAX_CELLS, MAX_SIDE, MAX_TILES, puzzle_error, quoted, refuse_past
from .shapes import Shape, extent, from_picture, is_connected, picture
from .tiles import MIRRORED, TILES, Tile

PALETTE = tuple(tile.colour for tile in TILES.values())


def shape_from(drawing: str, what: str) -> Shape:
    """The shape in a picture such as `.##/##.`, if it is within the limits."""
    if "#" not in drawing:
        raise puzzle_error("no-cells", f"{what} has no cells")
    refuse_past(MAX_CELLS, drawing.count("#"), f"cells in {what}")
    shape = from_picture(drawing)
    refuse_past(MAX_SIDE, max(extent(shape)), f"rows or columns in {what}")
    return shape


def tiles_from(words: Sequence[str]) -> tuple[Tile, ...]:
    """The tile for each name or picture. Pictures take the colours that no named tile has."""
    if not words:
        raise puzzle_error("no-tiles", "no tiles are listed")
    refuse_past(MAX_TILES, len(words), "tiles")
    taken = {TILES[word].colour for word in words if word in TILES}
    colours = sorted(PALETTE, key=lambda colour: colour in taken)
    drawn: dict[str, Tile] = {}

    def tile_from(word: str) -> Tile:
        if word in TILES:
            return TILES[word]
        shape = _tile_shape(MIRRORED.get(word, word))
        name = word if word in MIRRORED else picture(shape)
        colour = colours[len(drawn) % len(colours)]
        return drawn.setdefault(name, Tile(name, shape, colour))

    return tuple(tile_from(word) for word in words)


def _tile_shape(word: str) -> Shape:
    if not word or word.strip("#./"):
        raise puzzle_error(
            "unknown-tile",
            f"unknown tile {quoted(word)}: use one of {' '.join([*TILES, *MIRRORED])}, "
            "or a picture such as .#./###/.#.",
            word,
        )
    shape = shape_from(word, f"the tile {quoted(word)}")
    if not is_connected(shape):
        raise puzzle_error("broken-tile", f"the tile {quoted(word)} is not in one piece", word)
    return shape
