"""A slow solver on sets of cells, which shares no code with the engine's."""

from cmath import rect, tau
from functools import cache
from itertools import combinations
from math import sqrt

TURNS = {"squares": 4, "hexagons": 6, "triangles": 6}
NEAR = [(row, column) for row in range(-14, 15) for column in range(-28, 29)]


def centre(cell, grid):
    """In the complex plane, with neighbours 1 apart. Turning about 0 keeps the grid in place."""
    row, column = cell
    if grid == "squares":
        return complex(column, row)
    if grid == "hexagons":
        return complex(column / 2, row * sqrt(3) / 2)
    return complex(column * sqrt(3) / 2, row * 1.5 + (0.5 if (row + column) % 2 else 1))


def _key(point):
    return round(point.real, 4), round(point.imag, 4)


@cache
def _cells(grid):
    return {
        _key(centre(each, grid)): each for each in NEAR if grid != "hexagons" or sum(each) % 2 == 0
    }


def _kind(cell, grid):
    return sum(cell) % 2 if grid == "triangles" else 0


@cache
def ways(shape, *, flip=True, grid="squares"):
    """Each is the kind of its first cell, and the way from there to all its cells."""
    found = set()
    for turn in range(TURNS[grid]):
        points = [centre(cell, grid) * rect(1, tau * turn / TURNS[grid]) for cell in shape]
        for each in [points, [-point.conjugate() for point in points]][: 1 + flip]:
            cells = [_cells(grid)[_key(point)] for point in each]
            top, left = min(cells)
            way = frozenset((row - top, column - left) for row, column in cells)
            found.add((_kind((top, left), grid), way))
    return frozenset(found)


def _from(first, shape, free, flip, grid):
    top, left = first
    wanted_kind = _kind(first, grid)
    for kind, way in ways(shape, flip=flip, grid=grid):
        if kind != wanted_kind:
            continue
        for row, column in way:
            if (row + top, column + left) not in free:
                break
        else:
            yield frozenset((row + top, column + left) for row, column in way)


def places(shape, free, *, flip=True, grid="squares"):
    return {cells for first in free for cells in _from(first, shape, free, flip, grid)}


def fillings(free, shapes, **rules):
    """Each as a mapping from a tile's number to its cells. `shapes` is one to their shapes."""
    return list(_fillings(free, shapes, **rules))


def _fillings(free, shapes, *, flip=True, spare=False, grid="squares"):
    if not free:
        yield from [{}] if spare or not shapes else []
        return
    for tile, shape in shapes.items():
        others = {other: each for other, each in shapes.items() if other != tile}
        for cells in _from(min(free), shape, free, flip, grid):
            for rest in _fillings(free - cells, others, flip=flip, spare=spare, grid=grid):
                yield {tile: cells, **rest}


def rules_of(puzzle):
    return {
        "flip": puzzle.twist != "one-side",
        "spare": puzzle.twist == "spare",
        "grid": puzzle.grid.name,
    }


def shapes_of(puzzle):
    return {index: tile.shape for index, tile in enumerate(puzzle.tiles)}


def solve(puzzle, **rules):
    return fillings(puzzle.outline, shapes_of(puzzle), **rules_of(puzzle) | rules)


def is_solvable(puzzle):
    return any(_fillings(puzzle.outline, shapes_of(puzzle), **rules_of(puzzle)))


def count(puzzle):
    """Equal tiles may be swapped."""
    return len({frozenset(filling.values()) for filling in solve(puzzle)})


@cache
def neighbours(cell, grid):
    near = ((cell[0] + row, cell[1] + column) for row in (-1, 0, 1) for column in range(-2, 3))
    return {each for each in near if abs(abs(centre(each, grid) - centre(cell, grid)) - 1) < 0.01}


def pockets(cells, grid="squares"):
    found = []
    for row, column in cells:
        beside = neighbours((row, column), grid)
        touching = [pocket for pocket in found if pocket & beside]
        found = [pocket for pocket in found if pocket not in touching]
        found.append(frozenset({(row, column)}).union(*touching))
    return found


def choices_of_area(shapes, area):
    some = (each for size in range(len(shapes) + 1) for each in combinations(shapes, size))
    return [each for each in some if sum(len(shapes[tile]) for tile in each) == area]
