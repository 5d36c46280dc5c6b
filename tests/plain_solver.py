"""A slow solver on sets of cells, which shares no code with the engine's."""

from functools import cache
from itertools import combinations


def ways(shape, *, flip=True):
    found, cells = set(), list(shape)
    for _ in range(4):
        cells = [(-column, row) for row, column in cells]
        for each in [cells, [(row, -column) for row, column in cells]][: 1 + flip]:
            top, left = min(each)
            found.add(frozenset((row - top, column - left) for row, column in each))
    return found


_ways = cache(ways)


def places(shape, free, *, flip=True):
    moved = (
        frozenset((row + top, column + left) for row, column in way)
        for way in _ways(shape, flip=flip)
        for top, left in free
    )
    return {cells for cells in moved if cells <= free}


def fillings(free, shapes, *, flip=True, spare=False):
    """Each as a mapping from a tile's number to its cells. `shapes` is one to their shapes."""
    if not free:
        return [{}] if spare or not shapes else []
    top, left = min(free)
    found = []
    for tile, shape in shapes.items():
        others = {other: each for other, each in shapes.items() if other != tile}
        for way in _ways(shape, flip=flip):
            cells = frozenset((row + top, column + left) for row, column in way)
            if cells <= free:
                rests = fillings(free - cells, others, flip=flip, spare=spare)
                found += [{tile: cells, **rest} for rest in rests]
    return found


def rules_of(puzzle):
    return {"flip": puzzle.twist != "one-side", "spare": puzzle.twist == "spare"}


def shapes_of(puzzle):
    return {index: tile.shape for index, tile in enumerate(puzzle.tiles)}


def solve(puzzle, **rules):
    return fillings(puzzle.outline, shapes_of(puzzle), **rules_of(puzzle) | rules)


def count(puzzle):
    """Equal tiles may be swapped."""
    return len({frozenset(filling.values()) for filling in solve(puzzle)})


def pockets(cells):
    found = []
    for row, column in cells:
        beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        touching = [pocket for pocket in found if pocket & beside]
        found = [pocket for pocket in found if pocket not in touching]
        found.append(frozenset({(row, column)}).union(*touching))
    return found


def choices_of_area(shapes, area):
    some = (each for size in range(len(shapes) + 1) for each in combinations(shapes, size))
    return [each for each in some if sum(len(shapes[tile]) for tile in each) == area]
