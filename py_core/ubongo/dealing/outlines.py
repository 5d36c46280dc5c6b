"""Makes outlines, most of them compact, by removing cells from the edge of a rectangular frame."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from ..tiling.grids import FlatGrid, Grid
from ..tiling.grids.recipe import Recipe
from ..tiling.shapes import Cell, Shape, extent
from .rng import Random


def draw_outline(grid: Grid, recipe: Recipe, rng: Random) -> Shape:
    """Return a random outline for a level.

    The outline is connected, and touches every side of one of the recipe's frames. Only a narrow
    outline can wind round a hole.
    """
    return grid.outline_on(_draw_floor_plan(grid.floor, recipe, rng))


def lookalikes(grid: Grid, outline: Shape) -> Iterator[Shape]:
    """Yield the outline in every way that it can be turned or mirrored, as seen from above."""
    return map(grid.outline_on, grid.floor.orientations(grid.floor_plan(outline)))


def copies(grid: Grid, outline: Shape) -> Iterable[Shape]:
    """Return the lookalikes that a player can fill just as they filled the outline.

    Flat tiles flip over, so a mirror image is a copy. Blocks would have to be built upside down.
    """
    return grid.orientations(outline, grid.outline_poses())


def grow_floor_plan(grid: FlatGrid, size: int, weights: Sequence[int], rng: Random) -> Shape:
    """Return a random connected floor plan of any size, grown from one cell. It may have a hole.

    `weights` gives a cell's chance of being added, by how many sides it shares with the plan.
    """
    plan: set[Cell] = set()
    shared_sides: dict[Cell, int] = {(0, 0): 1}  # for each cell at the plan's edge
    while len(plan) < size:
        lots = [cell for cell, sides in shared_sides.items() for _ in range(weights[sides])]
        added = rng.choice(lots)
        plan.add(added)
        del shared_sides[added]
        for cell in grid.neighbours(added):
            if cell not in plan:
                shared_sides[cell] = shared_sides.get(cell, 0) + 1
    return grid.normalised(plan)


def has_hole(grid: FlatGrid, outline: Shape) -> bool:
    height, width = extent(outline)
    surroundings = frozenset(grid.cells_in(range(-1, height + 1), range(-2, width + 2)))
    return not grid.is_connected(surroundings - outline)


def _draw_floor_plan(grid: FlatGrid, recipe: Recipe, rng: Random) -> Shape:
    while True:
        height, width, size = rng.choice(recipe.frames)
        # On hexagons and triangles, the frame's first column decides the shape of its edge.
        left = rng.below(len(grid.marks)) if len(grid.marks) > 1 else 0
        make = _branch_out if recipe.is_narrow else _cut_down
        outline = make(grid, range(height), range(left, left + width), size, rng)
        is_usable = (
            len(outline) == size
            and len({row for row, _ in outline}) == height
            and len({column for _, column in outline}) == width
            and recipe.least_thin_cells <= grid.thin_cells(outline) <= recipe.thin_cells
            and grid.is_connected(outline)
        )
        if not is_usable:
            continue
        is_symmetric = len(grid.orientations(outline)) < len(grid.poses())
        if not is_symmetric or rng.below(recipe.symmetry_odds) == 0:
            return outline


def _cut_down(grid: FlatGrid, rows: range, columns: range, size: int, rng: Random) -> Shape:
    """Return a frame's cells after removing random ones until only `size` are left.

    Only a cell with a side open to the outside can be removed, so no hole ever forms.
    """
    open_sides = dict(_open_sides(grid, rows, columns))
    weights = grid.removal_weights
    while len(open_sides) > size:
        lots = [cell for cell, sides in open_sides.items() for _ in range(weights[sides])]
        removed = rng.choice(lots)
        del open_sides[removed]
        for cell in grid.neighbours(removed):
            if cell in open_sides:
                open_sides[cell] += 1
    return frozenset(open_sides)


def _branch_out(grid: FlatGrid, rows: range, columns: range, size: int, rng: Random) -> Shape:
    """Return up to `size` of a frame's cells that form branching paths, one cell wide.

    Cutting a frame down gives such an outline only once in hundreds of tries.
    """
    frame = grid.cells_in(rows, columns)
    paths = {rng.choice(frame)}
    while len(paths) < size:
        free = (cell for cell in frame if cell not in paths)
        ends = [cell for cell in free if len(paths.intersection(grid.neighbours(cell))) == 1]
        if not ends:
            break
        paths.add(rng.choice(ends))
    return frozenset(paths)


@cache
def _open_sides(grid: FlatGrid, rows: range, columns: range) -> dict[Cell, int]:
    """Return for each cell of a frame how many of its sides have no neighbour in the frame."""
    cells = grid.cells_in(rows, columns)
    return {cell: len(set(grid.neighbours(cell)).difference(cells)) for cell in cells}
