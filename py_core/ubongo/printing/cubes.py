"""Draws shapes of cubes in three dimensions, seen from above, the front and a little to one side.

Each direction of a face has a tone of its own, so a shape is clear in black and white too.
`edge` is always the length of a cube's edge, in millimetres.
"""

from collections.abc import Callable, Iterable
from itertools import product
from math import cos, radians, sin
from operator import add
from typing import NamedTuple

from ..box.portraits import mirrored, portrait
from ..tiling.shapes import LAYER, Cell, Shape
from .graphics import Graphic
from .paths import Point
from .svg import INK, at, element, short, tinted

# These are the angles of the screen's camera, so that a block looks the same in both places.
YAW, PITCH = radians(27), radians(47)


class Face(NamedTuple):
    """One of the three faces of a cube that the viewer can see."""

    towards: Cell  # the step to the cube that would cover this face
    corners: tuple[Cell, ...]
    strength: float  # of the colour
    shadow: float  # how much darker the colour is made


CORNERS = tuple(product((0, 1), (0, 1), (0, 1)))
FACES = (
    Face((0, 0, 1), ((0, 0, 1), (0, 1, 1), (1, 1, 1), (1, 0, 1)), 0.33, 0),
    Face((1, 0, 0), ((1, 0, 1), (1, 1, 1), (1, 1, 0), (1, 0, 0)), 0.7, 0.08),
    Face((0, 1, 0), ((1, 1, 1), (0, 1, 1), (0, 1, 0), (1, 1, 0)), 0.85, 0.36),
)


def block(shape: Shape, colour: str, edge: float) -> Graphic:
    """Draw a block, in the pose and from the side that show its cubes best."""
    cubes, is_from_left = portrait(shape)
    drawn = mirrored(cubes) if is_from_left else cubes
    return _solid(drawn, lambda _cube: colour, edge, flip=is_from_left)


def tower(layers: int, colour_of: Callable[[int], str], edge: float) -> Graphic:
    """Draw a tower with one cube for each layer. `colour_of` gives a layer's colour."""
    cubes = frozenset((0, 0, layer) for layer in range(layers))
    return _solid(cubes, lambda cube: colour_of(cube[LAYER]), edge)


def _solid(
    cubes: Shape, colour_of: Callable[[Cell], str], edge: float, *, flip: bool = False
) -> Graphic:
    """Draw cubes as seen from the right. With `flip`, draw their mirror image from the left."""

    def outline(cube: Cell, corners: Iterable[Cell]) -> list[Point]:
        points = (_point(cube, corner) for corner in corners)
        return [(-x if flip else x, y) for x, y in points]

    corners = (point for cube in cubes for point in outline(cube, CORNERS))
    across, down = zip(*corners, strict=True)
    left, top = min(across), min(down)
    # A cube can hide only those that come before it in this order.
    faces = (
        _polygon(outline(cube, face.corners), tinted(colour_of(cube), face.strength, face.shadow))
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


def _polygon(points: Iterable[Point], colour: str) -> str:
    path = "M" + "L".join(f"{short(x)} {short(y)}" for x, y in points) + "z"
    return element("path", d=path, fill=colour)


def _point(cube: Cell, corner: Cell) -> Point:
    """Return where a cube's corner lies in the drawing. Later rows are nearer to the viewer."""
    row, column, layer = map(add, cube, corner)
    nearness = row * cos(YAW) + column * sin(YAW)
    return column * cos(YAW) - row * sin(YAW), nearness * sin(PITCH) - layer * cos(PITCH)
