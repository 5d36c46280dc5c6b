"""The base class of the grids: the data that each grid supplies, and the geometry that follows.

A cell is a row and a column of a drawing. Squares have one kind of position. Triangles have two
(pointing up and down), and so do hexagons (a cell and a gap). Two kinds alternate like a
chessboard's colours, so a shape can only be shifted by rows and columns whose sum is even.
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
    """A way to divide the plane into cells, with the tiles and levels that are played on it."""

    # Geometry. These three have an entry for each kind of position.
    marks: ClassVar[str]  # the character in a drawing
    sides: ClassVar[tuple[tuple[Cell, ...], ...]]  # the offset to each neighbour
    polygons: ClassVar[tuple[tuple[Corner, ...], ...]]  # clockwise, from the cell's row and column

    # The width and height of a polygon's unit, set so that a cell is as easy to grab as a square.
    step: ClassVar[tuple[float, float]]
    rise: ClassVar[int] = 1  # steps from row to row; from column to column it is one
    turns: ClassVar[int]  # how many turns make a full circle
    cells_at_a_corner: ClassVar[int]  # how many cells meet at each corner
    half_bits: ClassVar[int]  # twice the bits from one position to the next; see `bitboard`

    # Looks and tiles
    colours: ClassVar[tuple[str, ...]] = ()  # the card's colour and shade; empty for the usual clay
    tiles: ClassVar[Mapping[str, str]]  # twelve names and pictures
    aliases: ClassVar[Mapping[str, str]] = {}  # further tiles that puzzle text may name

    # Dealing
    recipes: ClassVar[Mapping[str, Recipe]]  # by level
    # An outline is made by removing random cells from a box. This is a cell's weight in that draw,
    # by how many of its sides are on the edge.
    removal_weights: ClassVar[tuple[int, ...]]
    # The game Grow adds random cells to an outline. This is a cell's weight in that draw, by how
    # many sides it shares with the outline.
    growth_weights: ClassVar[tuple[int, ...]]
    room_to_grow: ClassVar[tuple[int, int]]  # the most rows and columns of a grown outline
    # The directions in which an outline can be cut into islands, in columns for each row down.
    slants: ClassVar[tuple[int, ...]] = (0,)

    @staticmethod
    def turn(cell: Cell) -> Cell:
        """Return where a cell goes when the plane makes one turn clockwise, about any point."""
        raise NotImplementedError

    # Cells

    def kind(self, cell: Cell) -> int:
        """Return a position's kind, as an index into `marks`, `sides` and `polygons`."""
        return (cell[0] + cell[1]) % len(self.marks)

    def cells_in(self, rows: range, columns: range) -> list[Cell]:
        """Return the cells in a box, in reading order, without the gaps between hexagons."""
        places = ((row, column) for row in rows for column in columns)
        return [place for place in places if self.marks[self.kind(place)] != NO_CELL]

    @lru_cache(maxsize=2048)
    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """Return the cells that share a side with this cell."""
        row, column = cell
        return tuple((row + down, column + across) for down, across in self.sides[self.kind(cell)])

    @lru_cache(maxsize=2048)
    def corners(self, cell: Cell) -> tuple[Corner, ...]:
        """Return the corners of a cell's polygon, clockwise."""
        row, column = cell
        return tuple((column + x, row * self.rise + y) for x, y in self.polygons[self.kind(cell)])

    # Shapes

    def spot(self, shape: Shape) -> Cell:
        """Return the shift that takes a shape from the top left corner to where it lies."""
        top, left = min(row for row, _ in shape), min(column for _, column in shape)
        return top, left - self.kind((top, left))

    def normalised(self, cells: Iterable[Cell]) -> Shape:
        """Return the cells, pushed as far into the top left corner as the grid allows."""
        shape = frozenset(cells)
        top, left = self.spot(shape)
        return shifted(shape, (-top, -left))

    def shifts(self, shape: Shape, within: Shape) -> Iterator[Cell]:
        """Yield each shift that puts `shape` wholly inside `within`, in reading order."""
        top, left = min(shape)
        for row, column in sorted(within):
            by = row - top, column - left
            if not self.kind(by) and all((r + by[0], c + by[1]) in within for r, c in shape):
                yield by

    def parts(self, shape: Shape) -> list[Shape]:
        """Return a shape's connected parts, in the order of their first cells."""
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
        """Return how many cells have all their corners on the shape's edge.

        Such cells form thin arms, which give the answer away.
        """
        counts = Counter([corner for cell in shape for corner in self.corners(cell)])
        inner = {corner for corner, count in counts.items() if count == self.cells_at_a_corner}
        return sum([inner.isdisjoint(self.corners(cell)) for cell in shape])

    def span(self, shape: Shape) -> tuple[int, int]:
        """Return a shape's height in rows and its width in cells. A hexagon takes two columns."""
        height, width = extent(shape)
        first_column = min(column for _, column in shape)
        columns_per_cell = 1 + self.marks.count(NO_CELL)
        return height, (width - 1 - first_column) // columns_per_cell + 1

    def size(self, shape: Shape) -> tuple[float, float]:
        """Return the height and width of a shape as it is drawn, in units of a square's side."""
        across, down = zip(*(each for cell in shape for each in self.corners(cell)), strict=True)
        return (max(down) - min(down)) * self.step[1], (max(across) - min(across)) * self.step[0]

    def rows(self, shape: Shape) -> list[str]:
        """Return a shape's drawing as one string for each row, such as `[".##", "##."]`."""
        height, width = extent(shape)
        columns = range(min(column for _, column in shape), width)
        return [
            "".join(self.marks[self.kind((r, c))] if (r, c) in shape else NO_CELL for c in columns)
            for r in range(height)
        ]

    def picture(self, shape: Shape) -> str:
        """Return a shape's drawing on one line, such as `.##/##.`."""
        return "/".join(self.rows(shape))

    # Poses

    @cache
    def poses(self) -> range:
        """Return every pose: each turn of the front side, and then each turn of the back."""
        return range(2 * self.turns)

    @lru_cache(maxsize=2048)
    def in_order(self, shape: Shape, pose: Pose) -> tuple[Cell, ...]:
        """Return where each of a shape's cells lies in a pose, pushed into the top left corner.

        The cells keep the order of `sorted(shape)`, so an index means the same cell in every pose.
        """
        cells = sorted(shape)
        for _ in range(pose % self.turns):
            cells = list(map(self.turn, cells))
        cells = [(row, -column if pose >= self.turns else column) for row, column in cells]
        top, left = self.spot(frozenset(cells))
        return tuple((row - top, column - left) for row, column in cells)

    @lru_cache(maxsize=2048)
    def posed(self, shape: Shape, pose: Pose) -> Shape:
        """Return a shape in a pose, pushed into the top left corner."""
        return frozenset(self.in_order(shape, pose))

    def turned(self, pose: Pose) -> Pose:
        """Return the pose after one turn clockwise. Mirrored poses count their turns backwards."""
        turns = self.turns
        return (pose + 1) % turns if pose < turns else turns + (pose - 1) % turns

    def flipped(self, pose: Pose) -> Pose:
        """Return the pose after mirroring from left to right."""
        return (pose + self.turns) % (2 * self.turns)

    def same_side(self, pose: Pose) -> range:
        """Return the poses that can be reached from this pose by turning alone."""
        first = pose - pose % self.turns
        return range(first, first + self.turns)

    def orientations(self, shape: Shape, poses: range | None = None) -> tuple[Shape, ...]:
        """Return each different shape that `shape` makes in these poses, or in all poses."""
        return tuple(dict.fromkeys(self.posed(shape, pose) for pose in poses or self.poses()))

    def is_chiral(self, shape: Shape) -> bool:
        """Return whether flipping a shape gives something that turning cannot."""
        return self.posed(shape, self.turns) not in self.orientations(shape, self.same_side(0))

    def pose_of(self, shape: Shape, cells: Shape) -> Pose:
        """Return a pose in which the shape can cover exactly these cells."""
        lying = self.normalised(cells)
        return next(pose for pose in self.poses() if self.posed(shape, pose) == lying)
