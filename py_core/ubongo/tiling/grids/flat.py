"""The base class of the flat grids: the data that each supplies, and the geometry that follows.

A cell is a row and a column of a drawing. Squares have one kind of position. Triangles have two
(pointing up and down), and so do hexagons (a cell and a gap). Two kinds alternate like a
chessboard's colours, so a shape can only be shifted by rows and columns whose sum is even.

With n turns to a circle, poses 0 to n - 1 are that many turns clockwise. Poses n to 2n - 1 are the
same turns, followed by a mirroring from left to right.
"""

from functools import lru_cache
from typing import ClassVar

from ..shapes import Cell, Pose, Shape
from .grid import NO_CELL, Grid

Corner = tuple[int, int]  # across and down, in steps of `FlatGrid.step`

PALETTE = (
    *("#a06cd5", "#5bc0f0", "#1fb5a3", "#b07a4f", "#e8483f", "#f3e04d"),
    *("#4272e0", "#a5d443", "#e055a8", "#35a854", "#f5862b", "#f2b72e"),
)


class FlatGrid(Grid):
    """A way to divide the plane into polygons, with twelve tiles that turn and flip over."""

    faces = 2
    mirrors = True
    layers = 0
    palette = PALETTE

    # Geometry. These two have an entry for each kind of position.
    sides: ClassVar[tuple[tuple[Cell, ...], ...]]  # the offset to each neighbour
    polygons: ClassVar[tuple[tuple[Corner, ...], ...]]  # clockwise, from the cell's row and column

    # The width and height of a polygon's unit, set so that a cell is as easy to grab as a square.
    step: ClassVar[tuple[float, float]]
    rise: ClassVar[int] = 1  # steps from row to row; from column to column it is one
    cells_at_a_corner: ClassVar[int]  # how many cells meet at each corner
    half_bits: ClassVar[int]  # twice the bits from one position to the next; see `bitboard`

    # Dealing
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

    @property
    def floor(self) -> "FlatGrid":
        return self

    def on_floor(self, row: int, column: int) -> Cell:
        return row, column

    def cells_in(self, rows: range, columns: range) -> list[Cell]:
        """Return the cells in a box, in reading order, without the gaps between hexagons."""
        places = ((row, column) for row in rows for column in columns)
        return [place for place in places if self.marks[self.kind(place)] != NO_CELL]

    @lru_cache(maxsize=2048)
    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        row, column = cell
        return tuple((row + down, column + across) for down, across in self.sides[self.kind(cell)])

    @lru_cache(maxsize=2048)
    def corners(self, cell: Cell) -> tuple[Corner, ...]:
        """Return the corners of a cell's polygon, clockwise."""
        row, column = cell
        return tuple((column + x, row * self.rise + y) for x, y in self.polygons[self.kind(cell)])

    # Shapes

    def floor_plan(self, shape: Shape) -> Shape:
        return shape

    def outline_on(self, plan: Shape, _layers: int | None = None) -> Shape:
        return plan

    def spot(self, shape: Shape) -> Cell:
        top, left = min([row for row, _ in shape]), min([column for _, column in shape])
        return top, left - self.kind((top, left))

    def picture(self, shape: Shape) -> str:
        return "/".join(self.rows(shape))

    # Poses

    def moved_to_pose(self, cells: list[Cell], pose: Pose) -> list[Cell]:
        for _ in range(pose % self.turns):
            cells = list(map(self.turn, cells))
        return [(row, -column) for row, column in cells] if pose >= self.turns else cells

    def turned(self, pose: Pose) -> Pose:
        """Return the pose after one turn clockwise. Mirrored poses count their turns backwards."""
        turns = self.turns
        return (pose + 1) % turns if pose < turns else turns + (pose - 1) % turns

    def flipped(self, pose: Pose) -> Pose:
        """Return the pose after mirroring from left to right."""
        return (pose + self.turns) % (2 * self.turns)

    def next_side(self, _shape: Shape, pose: Pose) -> Pose:
        return self.flipped(pose)

    def sides_to_pick(self, _shape: Shape) -> tuple[Pose, ...]:
        return ()

    def resting(self, _shape: Shape, pose: Pose) -> Pose:
        return pose

    def is_chiral(self, shape: Shape) -> bool:
        """Return whether flipping a shape gives something that turning cannot."""
        return self.needs_flip(shape, 0, self.posed(shape, self.flipped(0)))
