"""Reads printed pages as a person would, with no help from the engine's geometry."""

import re
from collections import Counter
from itertools import pairwise, product
from math import dist, sqrt
from typing import NamedTuple
from xml.etree import ElementTree

# From one row to the next and from one column to the next, in the units of a drawing.
STEPS = {"squares": (1, 1), "hexagons": (sqrt(3) / 2, 0.5), "triangles": (0.65 * sqrt(3), 0.65)}
OUTLINE_STROKE = 0.9  # mm


class Mark(NamedTuple):
    """An element, with its origin on the page and the length of its unit, in millimetres."""

    node: ElementTree.Element
    x: float
    y: float
    scale: float

    @property
    def tag(self):
        return self.node.tag.split("}")[1]

    def on_page(self, point):
        return self.x + point[0] * self.scale, self.y + point[1] * self.scale


def marks(pages):
    return [mark for page in pages for mark in _marks(ElementTree.fromstring(page), 0, 0, 1)]


def _marks(node, x, y, scale):
    if transform := node.get("transform"):
        right, down, factor = map(float, re.findall(r"-?[\d.]+", transform))
        x, y, scale = x + right * scale, y + down * scale, scale * factor
    yield Mark(node, x, y, scale)
    for child in node:
        yield from _marks(child, x, y, scale)


def texts(pages):
    return [mark.node.text for mark in marks(pages) if mark.tag == "text"]


def split(pages):
    """Return the pages of cards, of tiles to cut out, and of answers."""
    tiles = [page for page in pages if ">Tiles to cut out<" in page]
    answers = [page for page in pages if ">Answers<" in page]
    return pages[: len(pages) - len(tiles) - len(answers)], tiles, answers


def lines(node):
    """Return the points of each part of a path of straight lines."""
    found = []
    for command, numbers in re.findall(r"([MLlhv])([-\d. ]+)", node.get("d")):
        values = tuple(map(float, numbers.split()))
        if command == "M":
            found.append([values])
        elif command == "L":
            found[-1].append(values)
        else:
            right, down = {"h": (*values, 0), "v": (0, *values), "l": values}[command]
            x, y = found[-1][-1]
            found[-1].append((x + right, y + down))
    return found


def outlines(pages):
    """Return the thick border of each card's outline."""
    return [
        mark
        for mark in marks(pages)
        if mark.tag == "path"
        and abs(float(mark.node.get("stroke-width", 0)) * mark.scale - OUTLINE_STROKE) < 1e-3
        and mark.scale > 1
    ]


def flat_tiles(pages):
    return [mark for mark in marks(pages) if mark.node.get("fill-opacity")]


def sides(mark):
    """Return the different lengths of a path's strokes on the page, to a hundredth of a mm."""
    strokes = (stroke for points in lines(mark.node) for stroke in pairwise(points))
    return {round(dist(*stroke) * mark.scale, 2) for stroke in strokes}


def box(mark):
    """Return the left, top, right and bottom of a path on the page."""
    points = (mark.on_page(point) for each in lines(mark.node) for point in each)
    across, down = zip(*points, strict=True)
    return min(across), min(down), max(across), max(down)


def cells(mark, grid):
    """Return the row and column of each polygon of a flat tile."""
    down, across = STEPS[grid]
    return frozenset(
        (round(min(y for _, y in points) / down), round(min(x for x, _ in points) / across))
        for points in lines(mark.node)
    )


def _edge(start, end):
    return frozenset((round(x * 20), round(y * 100 / 7)) for x, y in (start, end))


def edges(border):
    return {_edge(*stroke) for stroke in lines(border.node)}


def border_round(tiles):
    """Return the edges that belong to just one cell of these flat tiles."""
    polygons = [points for tile in tiles for points in lines(tile.node)]
    counts = Counter(_edge(*side) for each in polygons for side in pairwise([*each, each[0]]))
    return {edge for edge, count in counts.items() if count == 1}


def solids(pages):
    """Return each drawing of cubes: the group that holds its faces."""
    return [mark for mark in marks(pages) if mark.tag == "g" and mark.node.get("stroke")]


def faces(solid):
    """Yield each face whose middle is in sight: its cube, the axis it looks along, and its fill."""
    polygons = [lines(node)[0] for node in solid.node]
    axes = _axes(polygons)
    places = list(product(range(4), repeat=3))
    for index, points in enumerate(polygons):
        middle = _middle(points)
        if any(_covers(later, middle) for later in polygons[index + 1 :]):
            continue
        spans = [_along(start, end) for start, end in pairwise(points)]
        (axis,) = (n for n, each in enumerate(axes) if all(dist(each, s) > 0.01 for s in spans))
        # A viewer takes later rows for nearer, and sees the faces that look along each axis.
        offset = [1 if n == axis else 0.5 for n in range(3)]
        cube = min(places, key=lambda place: dist(_project(axes, place, offset), middle))
        if axes[1][0] < 0:  # seen from the left, the columns were counted from right to left
            cube = (cube[0], -cube[1], cube[2])
        yield cube, axis, solid.node[index].get("fill")


def cubes(solid):
    return frozenset(cube for cube, _, _ in faces(solid))


def is_from_left(solid):
    _, along_row, _ = _axes([lines(node)[0] for node in solid.node])
    return along_row[0] < 0


def _along(start, end):
    """Return the step along an edge, pointing down the page."""
    right, down = end[0] - start[0], end[1] - start[1]
    return (right, down) if down > 0 else (-right, -down)


def _axes(polygons):
    """Return the steps to the next row, along a row, and to the layer below."""
    steps = [_along(*side) for points in polygons for side in pairwise(points)]
    steps.sort(key=lambda step: abs(step[0]))
    upright, along_row = steps[0], steps[-1]
    return next(step for step in steps if abs(step[0]) > 0.01), along_row, upright


def _project(axes, place, offset):
    row, column, layer = (a + b for a, b in zip(place, offset, strict=True))
    return [
        row * near + column * right - layer * down for near, right, down in zip(*axes, strict=True)
    ]


def _middle(points):
    return [sum(each) / len(points) for each in zip(*points, strict=True)]


def _covers(polygon, point):
    turns = {
        (b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0])
        for a, b in pairwise([*polygon, polygon[0]])
    }
    return len(turns) == 1


def plans(pages):
    """Return each layer's plan in the answers, with the number that stands in each cell."""
    found = []
    for mark in marks(pages):
        numbers = {
            (int(float(node.get("y"))), int(float(node.get("x")))): int(node.text)
            for node in mark.node
            if node.text and mark.scale > 1
        }
        if numbers:
            found.append((mark, numbers))
    return found
