"""The boxed games, and the tiles that each gives a player."""

from typing import Literal, NamedTuple

from ..tiling.grids import GRIDS, SQUARES, Grid

BoxName = Literal["flat", "blocks", "family"]


class Box(NamedTuple):
    """One boxed game, with the names of one player's tiles."""

    name: BoxName
    grid: Grid
    tiles: tuple[str, ...]


_BLOCKS = GRIDS["blocks"]

BOXES: dict[BoxName, Box] = {
    box.name: box
    for box in (
        Box("flat", SQUARES, tuple(SQUARES.tiles)),
        Box("blocks", _BLOCKS, tuple(_BLOCKS.tiles)),  # the 3D box of 2009
        Box("family", _BLOCKS, ("BI2", "BV3", "BL4", "BA4", "BB4", "BT5", "BL5", "BS5")),
    )
}

# Published lists of a box's blocks disagree about left and right, so an owner may swap a block for
# the other one of its pair. Every block without a pair can be turned into its own mirror image.
MIRROR_PAIRS = (("BA4", "BB4"), ("BA5", "BB5"), ("BL5", "BJ5"), ("BS5", "BZ5"), ("BT5", "BF5"))
MIRROR_IMAGES = dict(MIRROR_PAIRS) | {second: first for first, second in MIRROR_PAIRS}
