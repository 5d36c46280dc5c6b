"""Lands blocks on a board, and lets loose blocks fall. Blocks never overlap.

A block lands on the lowest layer at which it meets no other, so it may slide under an overhang.
A block that lies inside the outline then stays where it is, even if the block below is taken away.
Any other block is loose, and falls when nothing holds it up.
"""

from functools import lru_cache

from .checker import Laid, Stack
from .shapes import LAYER, Cell, Shape, shifted

UP, DOWN = (0, 0, 1), (0, 0, -1)


def with_block(outline: Shape, others: Stack, new: Laid) -> Stack:
    """Return the blocks once a new one, which is given as standing on the floor, has landed."""
    cubes = new.cells
    while any(not cubes.isdisjoint(other.cells) for other in others):
        cubes = shifted(cubes, UP)
    return settled(outline, (*others, Laid(new.tile, cubes)))


def settled(outline: Shape, stack: Stack) -> Stack:
    """Return the blocks after each loose one has fallen as far as it can."""
    falling = {tile: cubes for tile, cubes in stack if not cubes <= outline}
    still = {tile: cubes for tile, cubes in stack if tile not in falling}
    while falling:
        lower = {tile: shifted(cubes, DOWN) for tile, cubes in falling.items()}
        if stopped := [tile for tile, cubes in lower.items() if _is_blocked(cubes, still)]:
            still |= {tile: falling.pop(tile) for tile in stopped}
        else:  # they all fall together, because two blocks can be hooked over each other
            falling = lower
    return tuple(Laid(tile, still[tile]) for tile, _ in stack)


def _is_blocked(cubes: Shape, blocks: dict[int, Shape]) -> bool:
    """Return whether some of the cubes are below the floor, or inside one of the blocks."""
    is_below_floor = any(layer < 0 for _, _, layer in cubes)
    return is_below_floor or any(not cubes.isdisjoint(other) for other in blocks.values())


def supported(free: Shape, taken: Shape) -> Shape:
    """Return the free cubes that are on the floor, or straight above a taken cube."""
    return frozenset([cube for cube in free if cube[LAYER] == 0]) | free & shifted(taken, UP)


def raised_spots(outline: Shape, others: Stack, shape: Shape) -> list[Cell]:
    """Return each spot at which `with_block` leaves a shape above the floor, with its layer."""
    blocked = {
        (row - down, column - right, layer - up)
        for _, cubes in others
        for row, column, layer in cubes
        for down, right, up in shape
    }
    will_others_fall = _is_unsettled(outline, others)
    spots: list[Cell] = []
    for row, column in sorted([spot[:LAYER] for spot in blocked if not spot[LAYER]]):
        layer = 1
        while (row, column, layer) in blocked:
            layer += 1
        if will_others_fall:  # the shape may land on a falling block, and fall with it
            *_, new = settled(outline, (*others, Laid(-1, shifted(shape, (row, column, layer)))))
            layer = min(each for _, _, each in new.cells)
        if layer:
            spots.append((row, column, layer))
    return spots


@lru_cache(maxsize=64)
def _is_unsettled(outline: Shape, stack: Stack) -> bool:
    return settled(outline, stack) != stack
