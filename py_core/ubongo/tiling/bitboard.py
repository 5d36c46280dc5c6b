"""Stores shapes as integers, with one bit for each cell.

The positions of a drawing are numbered line by line. Empty positions after each line keep a shifted
tile from wrapping round. A grid says in `half_bits` how far apart its positions are. Hexagons use
every second position, so half a bit each packs them tightly. Triangles take one and a half, which
leaves every third bit empty: a shift that would put an upward triangle on a downward one then puts
its neighbour on an empty bit. So on every grid, a tile fits wherever its bits fit.

Cubes are numbered in the same way, with empty positions after each line and after each slice.

A mask is "anchored" if it has been shifted down until its first cell is bit 0.
"""

from collections.abc import Iterable
from functools import lru_cache

from .grids import FlatGrid, Grid
from .shapes import COLUMN, LAYER, ROW, Cell, Shape, extent, lengths_of

Mask = int


class Raster:
    """A numbering of a grid's cells as bits, which converts between shapes and masks.

    Equal rasters share one object, so a raster is a quick cache key.
    """

    def __init__(self, grid: Grid, steps: Iterable[int], near: Iterable[int]) -> None:
        self.grid = grid
        # How many bits lie between a cell and its neighbours. No grid has more than three steps.
        self.steps = sorted(steps)
        self._three_steps = (*self.steps, 0)[:3]
        # The cells that a tile on bit 0 most often covers as well.
        self.near = sum({1 << bit for bit in (*self.steps, *near)})

    @staticmethod
    def of(grid: Grid, outline: Shape) -> "Raster":
        """Return the raster that numbers an outline's cells row by row."""
        if isinstance(grid, FlatGrid):
            return _flat_raster(grid, extent(outline)[1], False)
        _, columns, layers = lengths_of(outline)
        return _solid_raster(grid, (LAYER, COLUMN, ROW), layers, columns)

    @staticmethod
    def along_the_short_side(grid: Grid, outline: Shape) -> "Raster":
        """Return the raster whose lines run along an outline's shortest side.

        A search that fills short lines meets its dead ends far sooner.
        """
        if isinstance(grid, FlatGrid):
            rows, columns = zip(*outline, strict=True)
            height, width = max(rows) + 1, max(columns) + 1
            is_wide = width > height * len(grid.marks)
            return _flat_raster(grid, height if is_wide else width, is_wide)
        lengths = lengths_of(outline)
        axes = tuple(sorted((LAYER, COLUMN, ROW), key=lambda axis: lengths[axis]))
        return _solid_raster(grid, axes, lengths[axes[0]], lengths[axes[1]])

    def mask(self, cells: Iterable[Cell]) -> Mask:
        """Return the integer that has a bit set for each of these cells."""
        raise NotImplementedError

    def cells(self, mask: Mask) -> Shape:
        """Return the cells whose bits are set in a mask. This is the inverse of `mask`."""
        raise NotImplementedError

    def has_room_for(self, shape: Shape) -> bool:
        """Return whether a shape in the top left corner ends before the raster wraps round."""
        raise NotImplementedError

    @lru_cache(maxsize=1024)
    def anchored_masks(self, shape: Shape, poses: range) -> tuple[Mask, ...]:
        """Return an anchored mask for each orientation of a shape that the raster has room for.

        The masks are sorted, so that equal shapes give equal tuples.
        """
        fitting = filter(self.has_room_for, self.grid.orientations(shape, poses))
        return tuple(sorted({anchored(self.mask(each)) for each in fitting}))

    def placements(self, shape: Shape, free: Mask, poses: range) -> list[Mask]:
        """Return a mask for each way that a shape fits into the free cells, in any of the poses."""
        cells = single_cells(free)  # multiplying by a cell moves an anchored mask onto that cell
        return [
            placed
            for mask in self.anchored_masks(shape, poses)
            for cell in cells
            if (placed := mask * cell) & free == placed
        ]

    def beside(self, mask: Mask) -> Mask:
        """Return the cells that share a side with a cell of the mask.

        The result may also have bits that are no cells, so intersect it with a mask of real cells.
        """
        a, b, c = self._three_steps
        near = mask << a | mask >> a | mask << b | mask >> b
        return near | mask << c | mask >> c if c else near

    def has_lone_cell(self, free: Mask) -> bool:
        """Return whether some free cell has no free neighbour."""
        return free & self.beside(free) != free

    def pocket_sizes(self, free: Mask) -> list[int]:
        """Return the number of cells in each pocket, a connected part of the free cells."""
        sizes = []
        a, b, c = self._three_steps
        while free:
            free //= free & -free  # anchored, since small integers are quicker
            pocket, grown = 0, 1
            while pocket != grown != free:  # flood fill, until it stops growing or has every cell
                pocket = grown
                grown = free & (grown | grown << a | grown >> a)
                grown = free & (grown | grown << b | grown >> b)
                if c:
                    grown = free & (grown | grown << c | grown >> c)
            sizes.append(grown.bit_count())
            free ^= grown
        return sizes

    def pocket_bits(self, free: Mask) -> int:
        """Return an integer whose bit n is set if a connected part of `free` has n cells."""
        bits = 0
        for size in self.pocket_sizes(free):
            bits |= 1 << size
        return bits


class _FlatRaster(Raster):
    """Numbers the cells of a flat grid, row by row or column by column."""

    def __init__(self, grid: FlatGrid, line_length: int, by_columns: bool) -> None:
        self._by_columns = by_columns
        # Where two kinds of position alternate, an odd stride keeps the pattern from line to line.
        self._stride = stride = line_length + 1 if len(grid.marks) == 1 else (line_length + 2) | 1
        self._half_bits = grid.half_bits
        self._down, self._across = (1, stride) if by_columns else (stride, 1)
        inner = self._bit((2, 2))
        steps = {abs(self._bit(each) - inner) for each in grid.neighbours((2, 2))}
        first, last = min(steps), max(steps)
        super().__init__(grid, steps, near=(2 * first, last - first, last + first))

    def mask(self, cells: Iterable[Cell]) -> Mask:
        down, across = self._down * self._half_bits, self._across * self._half_bits
        return sum([1 << (row * down + column * across >> 1) for row, column in cells])

    def cells(self, mask: Mask) -> Shape:
        half_bits, stride = self._half_bits, self._stride
        bits = [bit for bit in range(mask.bit_length()) if mask >> bit & 1]
        # `mask` rounds half bits down, so this division rounds up.
        cells = [divmod((2 * bit + half_bits - 1) // half_bits, stride) for bit in bits]
        return frozenset([(row, column) for column, row in cells] if self._by_columns else cells)

    def has_room_for(self, shape: Shape) -> bool:
        return extent(shape)[ROW if self._by_columns else COLUMN] < self._stride

    def _bit(self, cell: Cell) -> int:
        """Return the index of a cell's bit."""
        return self.mask([cell]).bit_length() - 1


class _SolidRaster(Raster):
    """Numbers cubes along the first of `axes`, then line by line, and then slice by slice."""

    def __init__(self, grid: Grid, axes: tuple[int, ...], line_length: int, lines: int) -> None:
        self._axes, self._line_length, self._lines = axes, line_length, lines
        line = line_length + 1
        slice_ = line * (lines + 1)
        self._strides = [(1, line, slice_)[axes.index(axis)] for axis in (ROW, COLUMN, LAYER)]
        super().__init__(grid, self._strides, near=(line + 1, slice_ + 1, slice_ + line))

    def mask(self, cells: Iterable[Cell]) -> Mask:
        down, across, up = self._strides
        return sum([1 << row * down + column * across + layer * up for row, column, layer in cells])

    def cells(self, mask: Mask) -> Shape:
        return frozenset(map(self._cube, single_cells(mask)))

    def has_room_for(self, shape: Shape) -> bool:
        lengths = lengths_of(shape)
        return lengths[self._axes[0]] <= self._line_length and lengths[self._axes[1]] <= self._lines

    @lru_cache(maxsize=1024)
    def _cube(self, cell: Mask) -> Cell:
        """Return the cube of a mask that has one bit set."""
        _, line, slice_ = self.steps
        bit = cell.bit_length() - 1
        along_axes = (bit % line, bit % slice_ // line, bit // slice_)
        row, column, layer = [along_axes[self._axes.index(axis)] for axis in (ROW, COLUMN, LAYER)]
        return row, column, layer


_flat_raster = lru_cache(maxsize=None)(_FlatRaster)
_solid_raster = lru_cache(maxsize=None)(_SolidRaster)


def anchored(mask: Mask) -> Mask:
    """Return the mask shifted down until its first cell is bit 0."""
    return mask // (mask & -mask)


def single_cells(mask: Mask) -> list[Mask]:
    """Split a mask into one mask for each set bit, the lowest first."""
    cells = []
    while mask:
        cell = mask & -mask
        cells.append(cell)
        mask ^= cell
    return cells


def subset_sums(sizes: Iterable[int]) -> int:
    """Return an integer whose bit n is set if some of the sizes add up to n."""
    sums = 1
    for size in sizes:
        sums |= sums << size
    return sums
