"""Chooses the pose in which a block is pictured, on the screen and on paper alike.

The viewer looks from above, from the front and a little from one side. Later rows are nearer. The
pictures of a block and of its mirror image are mirror images of each other.
"""

from functools import cache
from operator import add
from typing import NamedTuple

from ..tiling.grids import BLOCKS
from ..tiling.grids.blocks import layers_in
from ..tiling.shapes import Cell, Shape, extent

# For the top, the front and the right face of a cube that is seen from the right: the step to the
# cube that would cover the face, and the step to the cube that would stand before most of it.
OBSTACLES = (((0, 0, 1), (1, 0, 1)), ((1, 0, 0), (1, 0, 1)), ((0, 1, 0), (1, 1, 0)))


class Portrait(NamedTuple):
    cubes: Shape
    is_from_left: bool


@cache
def portrait(shape: Shape) -> Portrait:
    """Return the pose and the side that show a block's cubes best."""
    # A view from the left is as clear as the view of the mirror image from the right.
    views = [(cubes, True) for cubes in BLOCKS.orientations(mirrored(shape))]
    views += [(cubes, False) for cubes in BLOCKS.orientations(shape)]
    cubes, is_from_left = min(views, key=lambda view: (_flaws(view[0]), sorted(view[0])))
    return Portrait(mirrored(cubes) if is_from_left else cubes, is_from_left)


def mirrored(cubes: Shape) -> Shape:
    """Return the cubes with left and right swapped."""
    return frozenset((row, -column, layer) for row, column, layer in cubes)


def _flaws(cubes: Shape) -> tuple[int, ...]:
    """Return what makes a pose hard to read, with the worst kind of flaw first."""
    in_sight = [_faces_in_sight(cube, cubes) for cube in cubes]
    rows, _columns = extent(cubes)
    raised_rows = sum(row for row, _column, layer in cubes if layer > 0)  # the back is best
    return in_sight.count(0), layers_in(cubes), _overhangs(cubes), rows, raised_rows, -sum(in_sight)


def _overhangs(cubes: Shape) -> int:
    """Return how many cubes have nothing to rest on."""
    return sum(layer > 0 and (row, column, layer - 1) not in cubes for row, column, layer in cubes)


def _faces_in_sight(cube: Cell, cubes: Shape) -> int:
    """Return how many of a cube's faces are mostly in sight."""
    return sum(
        cubes.isdisjoint(tuple(map(add, cube, step)) for step in steps) for steps in OBSTACLES
    )
