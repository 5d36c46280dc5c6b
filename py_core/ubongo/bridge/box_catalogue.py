"""What My box must know before Python has loaded. `scripts/generate.py` writes it out."""

from typing import Any, TypedDict

from ..box.boxes import BOXES, MIRROR_IMAGES, BoxName
from ..box.portraits import portrait
from ..dealing.stock import LAYERS
from ..storage import layout
from ..storage.box_layout import BOX_FORMAT, BOX_LAYOUT, MOST_OUTLINES
from ..tiling.shapes import Cell
from ..tiling.tiles import Tile, named_tiles


class BoxEntry(TypedDict):
    name: BoxName
    grid: str
    tiles: list[str]


class BoxTileEntry(TypedDict):
    grid: str
    colour: str
    cells: list[Cell]  # for a block, in the pose in which it is pictured
    is_from_left: bool  # whether a block is pictured from the left or from the right
    mirror_image: str | None  # the name of the block that this block may be swapped for


def box_catalogue() -> dict[str, tuple[Any, object]]:
    """Return the constants that only My box needs, each with its type and value."""
    boxes = [
        BoxEntry(name=box.name, grid=box.grid.name, tiles=list(box.tiles)) for box in BOXES.values()
    ]
    return {
        "BOXES": (list[BoxEntry], boxes),
        "BOX_TILES": (dict[str, BoxTileEntry], {tile.name: _entry(tile) for tile in _all_tiles()}),
        "BOX_FORMAT": (int, BOX_FORMAT),
        "BOX_LAYOUT": (layout.Layout, BOX_LAYOUT),
        "PRINT_LAYERS": (list[int], list(LAYERS)),
        "MOST_OUTLINES": (int, MOST_OUTLINES),
    }


def _all_tiles() -> list[Tile]:
    """Return the tiles of every box, and the mirror images that they may be swapped for."""
    tiles: list[Tile] = []
    for box in BOXES.values():
        mirror_images = [MIRROR_IMAGES[name] for name in box.tiles if name in MIRROR_IMAGES]
        tiles += named_tiles(box.grid, list(dict.fromkeys([*box.tiles, *mirror_images])))
    return tiles


def _entry(tile: Tile) -> BoxTileEntry:
    cells, is_from_left = (tile.shape, False) if tile.grid.is_flat else portrait(tile.shape)
    return BoxTileEntry(
        grid=tile.grid.name,
        colour=tile.colour,
        cells=sorted(cells),
        is_from_left=is_from_left,
        mirror_image=MIRROR_IMAGES.get(tile.name),
    )
