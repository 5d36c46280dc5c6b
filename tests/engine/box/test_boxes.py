"""The three boxes, and which of their blocks have a mirror image."""

import pytest

from ubongo.box.boxes import BOXES, MIRROR_IMAGES
from ubongo.tiling.grids import GRIDS
from ubongo.tiling.tiles import known_tiles, named_tiles

BLOCKS = GRIDS["blocks"]


@pytest.mark.parametrize(
    ("name", "tiles", "cells"), [("flat", 12, 48), ("blocks", 16, 73), ("family", 8, 32)]
)
def test_a_box_has_its_tiles_once_each(name, tiles, cells):
    box = BOXES[name]
    shapes = {tile.shape for tile in named_tiles(box.grid, box.tiles)}
    assert (len(box.tiles), len(shapes), sum(map(len, shapes))) == (tiles, tiles, cells)


@pytest.mark.parametrize("name", known_tiles(BLOCKS))
def test_a_block_in_a_mirror_is_its_listed_mirror_image_or_else_itself(name):
    blocks = known_tiles(BLOCKS)
    seen = BLOCKS.normalised((row, -column, layer) for row, column, layer in blocks[name].shape)
    matches = [other for other in blocks if seen in BLOCKS.orientations(blocks[other].shape)]
    assert matches == [MIRROR_IMAGES.get(name, name)]
