"""The base classes of the grids: `Grid` for flat tiles and blocks alike, and `FlatGrid`.

Every grid has a *floor*, the flat grid on which its outlines are drawn. A shape's *floor plan* is
the shape seen from above. A flat grid is its own floor.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from operator import sub
from typing import ClassVar

from ..shapes import Cell, Pose, Shape, extent, shifted
from ..variants import Variant
from .recipe import Recipe

Corner = tuple[int, int]  # across and down, in steps of `FlatGrid.step`
NO_CELL = "."

PALETTE = (
    *("#a06cd5", "#5bc0f0", "#1fb5a3", "#b07a4f", "#e8483f", "#f3e04d"),
    *("#4272e0", "#a5d443", "#e055a8", "#35a854", "#f5862b", "#f2b72e"),
)


class Grid(Variant):
    """A way to divide the plane or space into cells, with the tiles and levels played on it."""

    marks: ClassVar[str]  # the character in a drawing, for each kind of position
    turns: ClassVar[int]  # how many turns make a full circle
    faces: ClassVar[int]  # how many sides of a tile can face the floor
    mirrors: ClassVar[bool]  # whether flipping a tile gives its mirror image
    layers: ClassVar[int]  # how many layers high a game is played; 0 on a flat grid

    colours: ClassVar[tuple[str, ...]] = ()  # the card's colour and shade; empty for the usual clay
    tiles: ClassVar[Mapping[str, str]]  # the names and pictures of the tiles that are dealt
    palette: ClassVar[tuple[str, ...]]  # a colour for each of `tiles`
    aliases: ClassVar[Mapping[str, str]] = {}  # further tiles that puzzle text may name
    alias_palette: ClassVar[tuple[str, ...]] = ()  # a colour for each of `aliases`
    recipes: ClassVar[Mapping[str, Recipe]]  # how to deal each level

    # Pace. The defaults are those of flat tiles.
    seconds: ClassVar[int] = 60  # the usual time for a round
    placement_percent: ClassVar[int] = 100  # how long it takes to turn and lay a tile
    # The effort of each rung, in games that adapt to their players; see `dealing/ladder.py`.
    ladder: ClassVar[tuple[float, ...]] = (
        (2, 2.5, 3, 3.6, 4.3, 5.2, 6.2, 7.4, 8.9, 10.7, 12.8, 15.4, 18.5, 22, 27, 32, 38)
    )  # fmt: skip

    @property
    def is_flat(self) -> bool:
        return self.floor is self

    # What each kind of grid supplies

    @property
    def floor(self) -> "FlatGrid":
        """Return the flat grid on which outlines are drawn."""
        raise NotImplementedError

    def floor_plan(self, shape: Shape) -> Shape:
        """Return the cells of the floor that a shape stands over."""
        raise NotImplementedError

    def outline_on(self, plan: Shape, layers: int | None = None, /) -> Shape:
        """Return the cells to fill over a floor plan. `layers` overrides the grid's own height."""
        raise NotImplementedError

    def on_floor(self, row: int, column: int) -> Cell:
        """Return the lowest cell in a row and column."""
        raise NotImplementedError

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """Return the cells that share a side with this cell."""
        raise NotImplementedError

    def spot(self, shape: Shape) -> Cell:
        """Return the shift that takes a shape from the top left corner to where it lies."""
        raise NotImplementedError

    def picture(self, shape: Shape) -> str:
        """Return a shape's drawing on one line, such as `.##/##.`."""
        raise NotImplementedError

    def moved_to_pose(self, cells: list[Cell], pose: Pose) -> list[Cell]:
        """Return where each cell goes when the whole grid takes a pose, about any point."""
        raise NotImplementedError

    def turned(self, pose: Pose) -> Pose:
        """Return the pose after one turn clockwise, as seen from above."""
        raise NotImplementedError

    def next_side(self, shape: Shape, pose: Pose, /) -> Pose:
        """Return the pose after the player flips a tile of this shape."""
        raise NotImplementedError

    def sides_to_pick(self, shape: Shape, /) -> tuple[Pose, ...]:
        """Return a pose for each side that the player can pick, or none if a tile only flips."""
        raise NotImplementedError

    def resting(self, shape: Shape, pose: Pose, /) -> Pose:
        """Return `pose` if a player can put a tile of this shape in it, or else a pose they can."""
        raise NotImplementedError

    # Shapes

    def kind(self, cell: Cell) -> int:
        """Return a position's kind, as an index into `marks`. Squares and cubes have only one."""
        return (cell[0] + cell[1]) % len(self.marks)

    def normalised(self, cells: Iterable[Cell]) -> Shape:
        """Return the cells, pushed as far into the top left corner as the grid allows."""
        shape = frozenset(cells)
        row, column, *layer = [-distance for distance in self.spot(shape)]
        return shifted(shape, (row, column, *layer))

    def shifts(self, shape: Shape, within: Shape) -> Iterator[Cell]:
        """Yield each shift that puts `shape` wholly inside `within`, in reading order."""
        first = min(shape)
        for cell in sorted(within):
            by = tuple(map(sub, cell, first))
            if not self.kind(by) and shifted(shape, by) <= within:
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

    # Shapes seen from above

    @lru_cache(maxsize=512)
    def thin_cells(self, shape: Shape) -> int:
        """Return how many cells of a shape's floor plan have all their corners on the plan's edge.

        Such cells form thin arms, which give the answer away.
        """
        floor, plan = self.floor, self.floor_plan(shape)
        counts = Counter([corner for cell in plan for corner in floor.corners(cell)])
        inner = {corner for corner, count in counts.items() if count == floor.cells_at_a_corner}
        return sum([inner.isdisjoint(floor.corners(cell)) for cell in plan])

    def span(self, shape: Shape) -> tuple[int, int]:
        """Return a shape's height in rows and its width in cells. A hexagon takes two columns."""
        height, width = extent(shape)
        first_column = min(cell[1] for cell in shape)
        columns_per_cell = 1 + self.marks.count(NO_CELL)
        return height, (width - 1 - first_column) // columns_per_cell + 1

    def size(self, shape: Shape) -> tuple[float, float]:
        """Return the height and width of a shape's drawn floor plan, in sides of a square."""
        floor, plan = self.floor, self.floor_plan(shape)
        across, down = zip(*(each for cell in plan for each in floor.corners(cell)), strict=True)
        return (max(down) - min(down)) * floor.step[1], (max(across) - min(across)) * floor.step[0]

    def rows(self, shape: Shape) -> list[str]:
        """Return a shape's floor plan as one string for each row, such as `[".##", "##."]`."""
        plan = self.floor_plan(shape)
        height, width = extent(plan)
        columns = range(min(column for _, column in plan), width)
        return [
            "".join(self.marks[self.kind((r, c))] if (r, c) in plan else NO_CELL for c in columns)
            for r in range(height)
        ]

    # Poses

    @cache
    def poses(self) -> range:
        """Return every pose: each turn of the first side, then each turn of the next, and so on."""
        return range(self.faces * self.turns)

    @lru_cache(maxsize=2048)
    def in_order(self, shape: Shape, pose: Pose) -> tuple[Cell, ...]:
        """Return where each of a shape's cells lies in a pose, pushed into the top left corner.

        The cells keep the order of `sorted(shape)`, so an index means the same cell in every pose.
        """
        cells = self.moved_to_pose(sorted(shape), pose)
        spot = self.spot(frozenset(cells))
        return tuple([tuple(map(sub, cell, spot)) for cell in cells])

    @lru_cache(maxsize=2048)
    def posed(self, shape: Shape, pose: Pose) -> Shape:
        """Return a shape in a pose, pushed into the top left corner."""
        return frozenset(self.in_order(shape, pose))

    def same_side(self, pose: Pose) -> range:
        """Return the poses that can be reached from this pose by turning alone."""
        first = pose - pose % self.turns
        return range(first, first + self.turns)

    def outline_poses(self) -> range:
        """Return the poses of an outline that leave its puzzles the same to solve."""
        return self.poses() if self.mirrors else self.same_side(0)

    @lru_cache(maxsize=512)
    def orientations(self, shape: Shape, poses: range | None = None) -> tuple[Shape, ...]:
        """Return each different shape that `shape` makes in these poses, or in all poses."""
        return tuple(dict.fromkeys(self.posed(shape, pose) for pose in poses or self.poses()))

    def needs_flip(self, shape: Shape, pose: Pose, goal: Shape) -> bool:
        """Return whether no turn of a shape in this pose can cover the cells of `goal`."""
        return self.normalised(goal) not in self.orientations(shape, self.same_side(pose))

    def pose_of(self, shape: Shape, cells: Shape) -> Pose:
        """Return the first pose in which the shape can cover exactly these cells."""
        lying = self.normalised(cells)
        return next(pose for pose in self.poses() if self.posed(shape, pose) == lying)


class FlatGrid(Grid):
    """A way to divide the plane into polygons, with twelve tiles that turn and flip over.

    A cell is a row and a column of a drawing. Squares have one kind of position. Triangles have two
    (pointing up and down), and so do hexagons (a cell and a gap). Two kinds alternate like a
    chessboard's colours, so a shape can only be shifted by rows and columns whose sum is even.

    With n turns to a circle, poses 0 to n - 1 are that many turns clockwise. Poses n to 2n - 1 are
    the same turns, followed by a mirroring from left to right.
    """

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
