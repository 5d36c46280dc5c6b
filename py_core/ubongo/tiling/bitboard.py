"""Shapes as integers, one bit to a cell.

The places of a drawing are numbered line by line, with empty ones after each line that keep a
shifted tile from wrapping round. A grid spends `half_bits` on each place. Hexagons take every
second place, so half a bit packs them tightly. Triangles take one and a half, which leaves every
third bit empty: a shift that would put an upright triangle on a hanging one then puts its neighbour
on an empty bit. So on every grid, a tile fits wherever its bits fit.
"""

from collections.abc import Iterable
from functools import lru_cache

from .grids import Grid
from .shapes import Cell, Shape, extent

Mask = int


class Raster:
    """One numbering of a grid's cells. Equal ones share one object, which makes it a quick key."""

    def __init__(self, grid: Grid, line: int, by_columns: bool) -> None:
        self.grid, self._by_columns = grid, by_columns
        self._stride = stride = line + 1 if len(grid.marks) == 1 else line + 2 | 1
        self._half_bits = grid.half_bits
        self._down, self._across = (1, stride) if by_columns else (stride, 1)
        inner = self._bit((2, 2))
        self.steps = sorted({abs(self._bit(each) - inner) for each in grid.neighbours((2, 2))})
        self._three_steps = (*self.steps, 0)[:3]
        first, last = self.steps[0], self.steps[-1]
        # The cells after bit 0 that a tile on it most often covers as well.
        self.near = sum({1 << bit for bit in (*self.steps, 2 * first, last - first, last + first)})

    @staticmethod
    def of(grid: Grid, outline: Shape) -> "Raster":
        return _raster(grid, extent(outline)[1], False)

    @staticmethod
    def along_the_short_side(grid: Grid, outline: Shape) -> "Raster":
        """Dead ends show far sooner when a search fills that way."""
        rows, columns = zip(*outline, strict=True)
        height, width = max(rows) + 1, max(columns) + 1
        is_wide = width > height * len(grid.marks)
        return _raster(grid, height if is_wide else width, is_wide)

    def mask(self, cells: Iterable[Cell]) -> Mask:
        down, across = self._down * self._half_bits, self._across * self._half_bits
        return sum([1 << (row * down + column * across >> 1) for row, column in cells])

    def cells(self, mask: Mask) -> Shape:
        places = (
            -(-2 * bit // self._half_bits) for bit in range(mask.bit_length()) if mask >> bit & 1
        )
        cells = [divmod(place, self._stride) for place in places]
        return frozenset([(row, column) for column, row in cells] if self._by_columns else cells)

    @lru_cache(maxsize=1024)
    def anchored_masks(self, shape: Shape, poses: range) -> tuple[Mask, ...]:
        """Each way that the shape can lie. Sorted, so that equal shapes give equal tuples."""
        ways = self.grid.orientations(shape, poses)
        fitting = (way for way in ways if extent(way)[not self._by_columns] < self._stride)
        return tuple(sorted({anchored(self.mask(way)) for way in fitting}))

    def placements(self, shape: Shape, free: Mask, poses: range) -> list[Mask]:
        """Everywhere that the shape fits, in any of these poses."""
        return [
            placed
            for mask in self.anchored_masks(shape, poses)
            for shift in range(free.bit_length() - mask.bit_length() + 1)
            if (placed := mask << shift) & free == placed
        ]

    def beside(self, mask: Mask) -> Mask:
        """The cells that share a side with one of the mask's, and some bits that are no cells."""
        a, b, c = self._three_steps
        near = mask << a | mask >> a | mask << b | mask >> b
        return near | mask << c | mask >> c if c else near

    def has_lone_cell(self, free: Mask) -> bool:
        return free & self.beside(free) != free

    def pocket_sizes(self, free: Mask) -> list[int]:
        """The number of cells in each connected part."""
        sizes = []
        a, b, c = self._three_steps
        while free:
            free //= free & -free  # anchored, since small integers are quicker
            pocket, grown = 0, 1
            while pocket != grown != free:
                pocket = grown
                grown = free & (grown | grown << a | grown >> a)
                grown = free & (grown | grown << b | grown >> b)
                if c:
                    grown = free & (grown | grown << c | grown >> c)
            sizes.append(grown.bit_count())
            free ^= grown
        return sizes

    def pocket_bits(self, free: Mask) -> int:
        """An integer whose bit n is set if a connected part has n cells."""
        bits = 0
        for size in self.pocket_sizes(free):
            bits |= 1 << size
        return bits

    def _bit(self, cell: Cell) -> int:
        return self.mask([cell]).bit_length() - 1


_raster = lru_cache(maxsize=None)(Raster)


def anchored(mask: Mask) -> Mask:
    """The mask shifted down until its first cell is bit 0."""
    return mask // (mask & -mask)


def single_cells(mask: Mask) -> list[Mask]:
    """A mask for each cell."""
    cells = []
    while mask:
        cell = mask & -mask
        cells.append(cell)
        mask ^= cell
    return cells


def subset_sums(sizes: Iterable[int]) -> int:
    """An integer whose bit n is set if some of the sizes add up to n."""
    sums = 1
    for size in sizes:
        sums |= sums << size
    return sums
