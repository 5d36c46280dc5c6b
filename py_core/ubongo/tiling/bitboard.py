"""Shapes as integers, one bit to a cell.

Cell (row, column) is bit `row * stride + column`. The stride is at least one more than the
width, and that empty column keeps a shifted tile from wrapping round into the next row.
"""

from collections.abc import Iterable
from functools import lru_cache

from .shapes import POSES, Cell, Shape, extent, orientations, transposed

Mask = int


def to_mask(cells: Iterable[Cell], stride: int) -> Mask:
    return sum([1 << (row * stride + column) for row, column in cells])


def to_cells(mask: Mask, stride: int) -> Shape:
    return frozenset(divmod(bit, stride) for bit in range(mask.bit_length()) if mask >> bit & 1)


def anchored(mask: Mask) -> Mask:
    """The mask shifted down until its first cell is bit 0."""
    return mask // (mask & -mask)


@lru_cache(maxsize=512)
def anchored_masks(
    shape: Shape, stride: int, poses: range = POSES, by_columns: bool = False
) -> tuple[Mask, ...]:
    """Each way that the shape can lie. Sorted, so that equal shapes give equal tuples."""
    ways = (transposed(way) if by_columns else way for way in orientations(shape, poses))
    return tuple(
        sorted({anchored(to_mask(way, stride)) for way in ways if extent(way)[1] < stride})
    )


def placements(shape: Shape, free: Mask, stride: int, poses: range = POSES) -> list[Mask]:
    """Everywhere that the shape fits, in any of these poses."""
    return [
        placed
        for mask in anchored_masks(shape, stride, poses)
        for shift in range(free.bit_length() - mask.bit_length() + 1)
        if (placed := mask << shift) & free == placed
    ]


def single_cells(mask: Mask) -> list[Mask]:
    """A mask for each cell."""
    cells = []
    while mask:
        cell = mask & -mask
        cells.append(cell)
        mask ^= cell
    return cells


def beside(mask: Mask, stride: int) -> Mask:
    """The cells that share a side with one of the mask's."""
    return mask << 1 | mask >> 1 | mask << stride | mask >> stride


def has_lone_cell(free: Mask, stride: int) -> bool:
    return free & (free << 1 | free >> 1 | free << stride | free >> stride) != free


def pocket_sizes(free: Mask, stride: int) -> list[int]:
    """The number of cells in each connected part."""
    sizes = []
    while free:
        free //= free & -free  # anchored, since small integers are quicker
        pocket, grown = 0, 1
        while pocket != grown != free:
            pocket = grown
            grown = free & (grown | grown << 1 | grown >> 1)
            grown = free & (grown | grown << stride | grown >> stride)
        sizes.append(grown.bit_count())
        free ^= grown
    return sizes


def pocket_bits(free: Mask, stride: int) -> int:
    """An integer whose bit n is set if a connected part has n cells."""
    bits = 0
    for size in pocket_sizes(free, stride):
        bits |= 1 << size
    return bits


def subset_sums(sizes: Iterable[int]) -> int:
    """An integer whose bit n is set if some of the sizes add up to n."""
    sums = 1
    for size in sizes:
        sums |= sums << size
    return sums
