"""What a grid answers for, and all that follows from that.

A cell is a row and a column of a drawing. Where there are two kinds of place, they alternate like
a chessboard's colours, and a shape can only be shifted by an even number of rows and columns.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import ClassVar

from ..shapes import Cell, Pose, Shape, extent, shifted
from ..variants import Variant
from .recipe import Recipe

Corner = tuple[int, int]  # across and down, in steps of `Grid.step`
NO_CELL = "."


class Grid(Variant):
    # For each kind of place
    marks: ClassVar[str]  # in a drawing
    sides: ClassVar[tuple[tuple[Cell, ...], ...]]  # the way to each neighbour
    polygons: ClassVar[tuple[tuple[Corner, ...], ...]]  # clockwise, from the cell's row and column

    step: ClassVar[tuple[float, float]]  # in sides of a square that is as easy to grab as a cell
    rise: ClassVar[int] = 1  # steps from row to row; from column to column it is one
    turns: ClassVar[int]  # to a circle
    round_a_corner: ClassVar[int]  # cells
    half_bits: ClassVar[int]  # for each place; see `bitboard`

    # Its edition
    colours: ClassVar[tuple[str, ...]] = ()  # of its card and the card's shade, if not of clay
    tiles: ClassVar[Mapping[str, str]]  # twelve names and pictures
    aliases: ClassVar[Mapping[str, str]] = {}  # more that a puzzle of one's own may name
    recipes: ClassVar[Mapping[str, Recipe]]  # by level
    bites: ClassVar[tuple[int, ...]]  # by open sides: how readily a cell goes from a frame
    buds: ClassVar[tuple[int, ...]]  # by shared sides: how readily a cell grows on an outline
    room_to_grow: ClassVar[tuple[int, int]]  # rows and columns
    slants: ClassVar[tuple[int, ...]] = (0,)  # of straight cuts, in columns for each row down

    @staticmethod
    def turn(cell: Cell) -> Cell:
        """One turn clockwise, about any point. The mirror is the same for all: columns reverse."""
        raise NotImplementedError

    # Cells

    def kind(self, cell: Cell) -> int:
        return (cell[0] + cell[1]) % len(self.marks)

    def cells_in(self, rows: range, columns: range) -> list[Cell]:
        places = ((row, column) for row in rows for column in columns)
        return [place for place in places if self.marks[self.kind(place)] != NO_CELL]

    @lru_cache(maxsize=2048)
    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        row, column = cell
        return tuple((row + down, column + across) for down, across in self.sides[self.kind(cell)])

    @lru_cache(maxsize=2048)
    def corners(self, cell: Cell) -> tuple[Corner, ...]:
        row, column = cell
        return tuple((column + x, row * self.rise + y) for x, y in self.polygons[self.kind(cell)])

    # Shapes

    def spot(self, shape: Shape) -> Cell:
        """The shift that has brought it here from the top left corner."""
        top, left = min(row for row, _ in shape), min(column for _, column in shape)
        return top, left - self.kind((top, left))

    def normalised(self, cells: Iterable[Cell]) -> Shape:
        """The same cells, pushed as far into the top left corner as the grid allows."""
        shape = frozenset(cells)
        top, left = self.spot(shape)
        return shifted(shape, (-top, -left))

    def shifts(self, shape: Shape, within: Shape) -> Iterator[Cell]:
        """Each way to push one shape into another, in reading order."""
        top, left = min(shape)
        for row, column in sorted(within):
            by = row - top, column - left
            if not self.kind(by) and all((r + by[0], c + by[1]) in within for r, c in shape):
                yield by

    def parts(self, shape: Shape) -> list[Shape]:
        """Its connected parts, in the order of their first cells."""
        found, unreached = [], set(shape)
        while unreached:
            part = [min(unreached)]
            unreached.remove(part[0])
            for cell in part:
                beside = unreached.intersection(self.neighbours(cell))
                unreached -= beside
                part += beside
            found.append(frozenset(part))
        return found

    def is_connected(self, shape: Shape) -> bool:
        return len(self.parts(shape)) == 1

    def thin_cells(self, shape: Shape) -> int:
        """How many cells have no corner inside the shape. Long thin arms give the answer away."""
        counts = Counter([corner for cell in shape for corner in self.corners(cell)])
        inner = {corner for corner, count in counts.items() if count == self.round_a_corner}
        return sum([inner.isdisjoint(self.corners(cell)) for cell in shape])

    def span(self, shape: Shape) -> tuple[int, int]:
        """Its rows, and the cells that a row of its width holds."""
        height, width = extent(shape)
        between = width - 1 - min(column for _, column in shape)
        return height, between // (1 + self.marks.count(NO_CELL)) + 1

    def size(self, shape: Shape) -> tuple[float, float]:
        """Its true height and width."""
        across, down = zip(*(each for cell in shape for each in self.corners(cell)), strict=True)
        return (max(down) - min(down)) * self.step[1], (max(across) - min(across)) * self.step[0]

    def rows(self, shape: Shape) -> list[str]:
        height, width = extent(shape)
        columns = range(min(column for _, column in shape), width)
        return [
            "".join(self.marks[self.kind((r, c))] if (r, c) in shape else NO_CELL for c in columns)
            for r in range(height)
        ]

    def picture(self, shape: Shape) -> str:
        """Such as `.##/##.`."""
        return "/".join(self.rows(shape))

    # Poses

    @cache
    def poses(self) -> range:
        return range(2 * self.turns)

    @lru_cache(maxsize=2048)
    def in_order(self, shape: Shape, pose: Pose) -> tuple[Cell, ...]:
        """Where each of a shape's cells lies in a pose. They keep their order from pose to pose."""
        cells = sorted(shape)
        for _ in range(pose % self.turns):
            cells = list(map(self.turn, cells))
        cells = [(row, -column if pose >= self.turns else column) for row, column in cells]
        top, left = self.spot(frozenset(cells))
        return tuple((row - top, column - left) for row, column in cells)

    @lru_cache(maxsize=2048)
    def posed(self, shape: Shape, pose: Pose) -> Shape:
        return frozenset(self.in_order(shape, pose))

    def turned(self, pose: Pose) -> Pose:
        """The pose after one turn clockwise. A mirror reverses the count of turns."""
        turns = self.turns
        return (pose + 1) % turns if pose < turns else turns + (pose - 1) % turns

    def flipped(self, pose: Pose) -> Pose:
        return (pose + self.turns) % (2 * self.turns)

    def same_side(self, pose: Pose) -> range:
        first = pose - pose % self.turns
        return range(first, first + self.turns)

    def orientations(self, shape: Shape, poses: range | None = None) -> tuple[Shape, ...]:
        """Every different way that the shape can lie."""
        return tuple(dict.fromkeys(self.posed(shape, pose) for pose in poses or self.poses()))

    def is_chiral(self, shape: Shape) -> bool:
        """Whether flipping gives something that turning cannot."""
        return self.posed(shape, self.turns) not in self.orientations(shape, self.same_side(0))

    def pose_of(self, shape: Shape, cells: Shape) -> Pose:
        """A pose in which the shape covers these cells."""
        lying = self.normalised(cells)
        return next(pose for pose in self.poses() if self.posed(shape, pose) == lying)
