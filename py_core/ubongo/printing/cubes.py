"""Draws shapes of cubes in three dimensions, seen from above, the front and a little to the right.

Each direction of a face has a tone of its own, so a block and its mirror image look different in
black and white too. `edge` is always the length of a cube's edge, in millimetres.
"""

from collections.abc import Callable
from functools import cache
from itertools import permutations, product
from math import cos, radians, sin
from operator import add, sub
from typing import NamedTuple

from ..tiling.grids import BLOCKS
from ..tiling.grids.blocks import layers_in
from ..tiling.shapes import LAYER, Cell, Shape, extent
from .graphics import Graphic
from .paths import Point
from .svg import INK, at, element, short, tinted

# The angles are unequal, so that no edge hides exactly behind another.
YAW, PITCH = radians(24), radians(33)


class Face(NamedTuple):
    """One of the three faces of a cube that the viewer can see."""

    towards: Cell  # the step to the cube that would cover this face
    corners: tuple[Cell, ...]
    strength: float  # of the colour
    shadow: float  # how much darker the colour is made


FACES = (
    Face((0, 0, 1), ((0, 0, 1), (0, 1, 1), (1, 1, 1), (1, 0, 1)), 0.25, 0),
    Face((1, 0, 0), ((1, 0, 1), (1, 1, 1), (1, 1, 0), (1, 0, 0)), 0.7, 0.08),
    Face((0, 1, 0), ((1, 1, 1), (0, 1, 1), (0, 1, 0), (1, 1, 0)), 0.85, 0.36),
)


def block(shape: Shape, colour: str, edge: float) -> Graphic:
    """Draw a block, turned so that all its cubes can be seen."""
    return solid(_clearest_pose(shape), lambda _cube: colour, edge)


def tower(layers: int, colour_of: Callable[[int], str], edge: float) -> Graphic:
    """Draw a tower with one cube for each layer. `colour_of` gives a layer's colour."""
    cubes = frozenset((0, 0, layer) for layer in range(layers))
    return solid(cubes, lambda cube: colour_of(cube[LAYER]), edge)


def solid(cubes: Shape, colour_of: Callable[[Cell], str], edge: float) -> Graphic:
    """Draw cubes as they lie."""
    corners = (_point(cube, corner) for cube in cubes for corner in product((0, 1), repeat=3))
    across, down = zip(*corners, strict=True)
    left, top = min(across), min(down)
    # A cube can hide only those that come before it in this order.
    faces = (
        _face(cube, face, colour_of(cube))
        for cube in sorted(cubes)
        for face in FACES
        if tuple(map(add, cube, face.towards)) not in cubes
    )
    drawing = element("g", *faces, stroke=INK, stroke_width=0.06)
    return Graphic(
        (max(across) - left) * edge,
        (max(down) - top) * edge,
        at(-left * edge, -top * edge, drawing, scale=edge),
    )


def _face(cube: Cell, face: Face, colour: str) -> str:
    points = (_point(cube, corner) for corner in face.corners)
    path = "M" + "L".join(f"{short(x)} {short(y)}" for x, y in points) + "z"
    return element("path", d=path, fill=tinted(colour, face.strength, face.shadow))


def _point(cube: Cell, corner: tuple[int, ...]) -> Point:
    """Return where a cube's corner lies in the drawing. Later rows are nearer to the viewer."""
    row, column, layer = map(add, cube, corner)
    nearness = row * cos(YAW) + column * sin(YAW)
    return column * cos(YAW) - row * sin(YAW), nearness * sin(PITCH) - layer * cos(PITCH)


@cache
def _clearest_pose(shape: Shape) -> Shape:
    """Return the shape as it would lie on a table, turned to hide as little of itself as it can."""

    def faults(cubes: Shape) -> tuple[int, ...]:
        # Raised cubes and long rows are best at the back, where they hide nothing.
        rows, _columns = extent(cubes)
        raised_rows = sum(row for row, _column, layer in cubes if layer > 0)
        in_front = sum(row > 0 for row, _column, _layer in cubes)
        return layers_in(cubes), _overhangs(cubes), rows, raised_rows, in_front, _overlaps(cubes)

    return min(BLOCKS.orientations(shape), key=faults)


def _overhangs(cubes: Shape) -> int:
    """Return how many cubes have nothing to rest on."""
    return sum(layer > 0 and (row, column, layer - 1) not in cubes for row, column, layer in cubes)


def _overlaps(cubes: Shape) -> int:
    """Return how often a cube stands diagonally in front of another, and so hides a part of it."""
    steps = (tuple(map(sub, near, far)) for near, far in permutations(cubes, 2))
    return sum(min(step) >= 0 and step.count(0) < 2 for step in steps)
