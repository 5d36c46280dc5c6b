"""A slow solver for blocks, on sets of cubes. It shares no code and no geometry with the engine.

A cube is a row, a column and a layer. `shapes` always maps a block's number to its cubes.
"""

from functools import cache
from itertools import combinations, permutations, product
from math import prod

STEPS = [step for step in product((-1, 0, 1), repeat=3) if sum(map(abs, step)) == 1]


def _keeps_handedness(axes, signs):
    """Return whether reordering the axes and reversing some of them has the determinant 1."""
    swaps = sum(first > second for first, second in combinations(axes, 2))
    return (-1) ** swaps * prod(signs) == 1


ROTATIONS = [
    (axes, signs)
    for axes, signs in product(permutations(range(3)), product((1, -1), repeat=3))
    if _keeps_handedness(axes, signs)
]


def moved(cubes, by):
    return frozenset((row + by[0], column + by[1], layer + by[2]) for row, column, layer in cubes)


def from_first_cube(cubes):
    """Return the cubes, moved so that the first in reading order is at the origin."""
    return moved(cubes, [-each for each in min(cubes)])


def mirrored(cubes):
    return frozenset((row, -column, layer) for row, column, layer in cubes)


@cache
def ways(shape):
    """Return each different rotation of a shape, with its first cube at the origin."""
    return frozenset(
        from_first_cube(
            [tuple(cube[axis] * sign for axis, sign in zip(*each, strict=True)) for cube in shape]
        )
        for each in ROTATIONS
    )


def is_rotation_of(shape, cubes):
    return from_first_cube(cubes) in ways(frozenset(shape))


@cache
def _places_from(first, shape):
    return [moved(way, first) for way in ways(shape)]


def places(shape, free):
    """Return each set of the free cubes that a shape can fill."""
    return {cubes for first in free for cubes in _places_from(first, shape) if cubes <= free}


def fillings(free, shapes, *, spare=False):
    """Yield each way to fill the free cubes, as a mapping from a block's number to its cubes."""
    if not free:
        yield from [{}] if spare or not shapes else []
        return
    first = min(free)
    for block, shape in shapes.items():
        others = {other: each for other, each in shapes.items() if other != block}
        for cubes in _places_from(first, shape):
            if cubes <= free:
                for rest in fillings(free - cubes, others, spare=spare):
                    yield {block: cubes, **rest}


def solve(puzzle):
    """Yield each solution of one of the engine's puzzles."""
    shapes = {index: tile.shape for index, tile in enumerate(puzzle.tiles)}
    return fillings(puzzle.outline, shapes, spare=puzzle.twist == "spare")


def is_solvable(puzzle):
    return any(solve(puzzle))


def count(puzzle):
    """Return the number of solutions. Swapping equal blocks makes no new solution."""
    return len({frozenset(filling.values()) for filling in solve(puzzle)})


def pockets(cubes):
    """Return the connected parts of a set of cubes."""
    found = []
    for cube in cubes:
        beside = moved(STEPS, cube)
        touching = [pocket for pocket in found if pocket & beside]
        found = [pocket for pocket in found if pocket not in touching]
        found.append(frozenset({cube}).union(*touching))
    return found


def landed(cubes, taken):
    """Return where a block ends up over these rows and columns: the lowest place that is free."""
    cubes = moved(cubes, (0, 0, -min(layer for _, _, layer in cubes)))
    while cubes & taken:
        cubes = moved(cubes, (0, 0, 1))
    return cubes


def can_be_lowered(blocks):
    """Return whether each block in turn can come straight down to its cubes, and stops there."""
    taken = frozenset()
    for cubes in blocks:
        is_blocked = any(moved(cubes, (0, 0, up)) & taken for up in range(6))
        is_held = any(layer == 0 for _, _, layer in cubes) or moved(cubes, (0, 0, -1)) & taken
        if is_blocked or not is_held:
            return False
        taken |= cubes
    return True
