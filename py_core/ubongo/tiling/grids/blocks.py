"""Blocks made of cubes, which fill an outline two layers high.

A cell is a row, a column and a layer, with layer 0 at the bottom. A picture lists the layers from
the bottom up, separated by `|`. Pose `4 * side + turn` tips a block onto one of six sides, and then
turns it clockwise about the upright axis. No pose mirrors a block.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import add

from ..shapes import Cell, Pose, Shape, extent
from .block_levels import LADDER, RECIPES
from .grid import NO_CELL, FlatGrid, Grid
from .squares import SQUARES

NEXT_LAYER = "|"

# Each name has a picture and a colour. The last eight are four pairs of mirror images, and the two
# blocks of a pair differ in both hue and lightness.
LOOKS = {
    "BV3": ("##/#.", "#5bc0f0"),
    "BL4": ("###/#..", "#f3e04d"),
    "BT4": ("###/.#.", "#e055a8"),
    "BS4": ("##./.##", "#a5d443"),
    "BP5": ("###/##.", "#35a854"),
    "BU5": ("###/#.#", "#f5862b"),
    "BQ5": ("##/##|#./..", "#9a5fd6"),
    "BT5": ("###/.#.|#../...", "#b5834f"),
    "BA4": ("##/#.|.#/..", "#e8483f"),
    "BB4": ("##/#.|../#.", "#a4f0d2"),
    "BA5": ("###/#..|..#/...", "#4272e0"),
    "BB5": ("###/..#|#../...", "#ffb3b8"),
    "BL5": ("###/#..|.../#..", "#cdbdf7"),
    "BJ5": ("###/..#|.../..#", "#a82a52"),
    "BS5": (".##/##.|..#/...", "#0e9a9a"),
    "BZ5": ("##./.##|#../...", "#aab0b6"),
}
TILES = {name: picture for name, (picture, _) in LOOKS.items()}
OTHER_BLOCKS = {"BI2": "##", "BF5": "###/.#.|..#/..."}  # for people's own puzzles and boxes

# The rotation that puts each of a block's six sides down.
TIPS: tuple[Callable[[int, int, int], Cell], ...] = (
    lambda row, column, layer: (row, column, layer),
    lambda row, column, layer: (row, -column, -layer),
    lambda row, column, layer: (layer, column, -row),
    lambda row, column, layer: (-layer, column, row),
    lambda row, column, layer: (row, layer, -column),
    lambda row, column, layer: (row, -layer, column),
)
TO_NEIGHBOURS = ((-1, 0, 0), (0, -1, 0), (0, 0, -1), (0, 0, 1), (0, 1, 0), (1, 0, 0))


def layers_in(shape: Shape) -> int:
    """Return how many layers high a shape of cubes reaches."""
    top: int = max([layer for _, _, layer in shape])
    return top + 1


class Blocks(Grid):
    name = "blocks"
    order = 3

    marks = "#"
    turns = 4
    faces = len(TIPS)
    mirrors = False
    layers = 2

    colours = ("#5d4a44", "#3d2f2b")
    tiles = TILES
    palette = tuple(colour for _, colour in LOOKS.values())
    aliases = OTHER_BLOCKS
    alias_palette = ("#7f8c1f", "#2f3f94")
    recipes = RECIPES

    seconds = 120
    placement_percent = 150  # a block also needs the right side down
    ladder = LADDER

    # Cells and shapes

    @property
    def floor(self) -> FlatGrid:
        return SQUARES

    def floor_plan(self, shape: Shape) -> Shape:
        return frozenset([(row, column) for row, column, _ in shape])

    def outline_on(self, plan: Shape, layers: int | None = None) -> Shape:
        return frozenset(
            [(*cell, layer) for cell in plan for layer in range(layers or self.layers)]
        )

    def on_floor(self, row: int, column: int) -> Cell:
        return row, column, 0

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        return tuple([tuple(map(add, cell, step)) for step in TO_NEIGHBOURS])

    def spot(self, shape: Shape) -> Cell:
        return tuple(map(min, zip(*shape, strict=True)))

    def picture(self, shape: Shape) -> str:
        """Return a shape's drawing on one line, such as `##/#.|.#/..`."""
        height, width = extent(shape)

        def marks_of(row: int, layer: int) -> str:
            cubes = ((row, column, layer) for column in range(width))
            return "".join(self.marks if cube in shape else NO_CELL for cube in cubes)

        return NEXT_LAYER.join(
            "/".join(marks_of(row, layer) for row in range(height))
            for layer in range(layers_in(shape))
        )

    # Poses

    def moved_to_pose(self, cells: list[Cell], pose: Pose) -> list[Cell]:
        side, turns = divmod(pose, self.turns)
        cells = [TIPS[side](*cell) for cell in cells]
        for _ in range(turns):
            cells = [(column, -row, layer) for row, column, layer in cells]
        return cells

    def turned(self, pose: Pose) -> Pose:
        return self.same_side(pose)[(pose + 1) % self.turns]

    @lru_cache(maxsize=256)
    def sides_to_pick(self, shape: Shape) -> tuple[Pose, ...]:
        """Return a pose for each different way in which a block rests within the game's layers.

        A block that is too high on every side rests on its lowest sides.
        """
        heights = {pose: layers_in(self.posed(shape, pose)) for pose in self.poses()[:: self.turns]}
        limit = max(self.layers, min(heights.values()))
        return tuple(
            pose
            for pose, height in heights.items()
            if height <= limit and self.pose_of(shape, self.posed(shape, pose)) == pose
        )

    def next_side(self, shape: Shape, pose: Pose) -> Pose:
        """Return the pose on the block's next side, turned as far as `pose` is."""
        sides = self.sides_to_pick(shape)
        return next((side for side in sides if side > pose), sides[0]) + pose % self.turns

    @lru_cache(maxsize=1024)
    def resting(self, shape: Shape, pose: Pose) -> Pose:
        """Return `pose` if it is a turn of one of the block's sides.

        Otherwise return a pose that is such a turn, and that looks the same if there is one.
        """
        sides = self.sides_to_pick(shape)
        for candidate in (pose, self.pose_of(shape, self.posed(shape, pose))):
            if self.same_side(candidate)[0] in sides:
                return candidate
        return self.next_side(shape, pose)
