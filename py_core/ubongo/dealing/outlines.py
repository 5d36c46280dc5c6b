"""Makes random outlines.

A game's outlines are made by removing cells from the edge of a rectangular frame. Outlines for
given tiles may also be grown from one cell, or joined together from the tiles themselves.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate

from ..tiling.grids import FlatGrid, Grid
from ..tiling.grids.recipe import Recipe
from ..tiling.shapes import Cell, Shape, extent, shifted
from .rng import Random


def draw_outline(grid: Grid, recipe: Recipe, rng: Random) -> Shape:
    """Return a random outline for a level.

    The outline is connected, and touches every side of one of the recipe's frames. Only a narrow
    outline can wind round a hole.
    """
    return grid.outline_on(_draw_floor_plan(grid.floor, recipe, rng))


@lru_cache(maxsize=256)
def lookalikes(grid: Grid, outline: Shape) -> tuple[Shape, ...]:
    """Return the outline in every way that it can be turned or mirrored, as seen from above."""
    plan = grid.floor_plan(outline)
    layers = len(outline) // len(plan)
    return tuple(grid.outline_on(each, layers) for each in grid.floor.orientations(plan))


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


def join_shapes(grid: FlatGrid, shapes: Sequence[Shape], rng: Random) -> Shape:
    """Return an outline made by sliding the shapes together at random. It may have a hole."""
    outline, *others = shapes
    for shape in others:
        edge = _edge(grid, outline)
        # For each shift of the shape, how many cells of the edge the shape then covers.
        contact = Counter((r - row, c - column) for r, c in edge for row, column in shape)
        lots = [
            by
            for by, cells in sorted(contact.items())
            if not grid.kind(by) and outline.isdisjoint(shifted(shape, by))
            for _ in range(cells**2)  # snug places are likelier
        ]
        outline |= shifted(shape, rng.choice(lots))
    return grid.normalised(outline)


def with_a_cell_moved(grid: FlatGrid, plan: Shape) -> Iterator[Shape]:
    """Yield each connected floor plan that comes from moving one of a plan's cells."""
    for moved in sorted(plan):
        rest = plan - {moved}
        if grid.is_connected(rest):
            for cell in sorted(_edge(grid, rest) - {moved}):
                yield grid.normalised({*rest, cell})


def has_hole(grid: FlatGrid, outline: Shape) -> bool:
    height, width = extent(outline)
    surroundings = frozenset(grid.cells_in(range(-1, height + 1), range(-2, width + 2)))
    return not grid.is_connected(surroundings - outline)


def _edge(grid: FlatGrid, plan: Shape) -> Shape:
    """Return the cells outside a plan that share a side with the plan."""
    return frozenset(beside for cell in plan for beside in grid.neighbours(cell)) - plan


def _draw_floor_plan(grid: FlatGrid, recipe: Recipe, rng: Random) -> Shape:
    while True:
        height, width, size = rng.choice(recipe.frames)
        # On hexagons and triangles, the frame's first column decides the shape of its edge.
        left = rng.below(len(grid.marks)) if len(grid.marks) > 1 else 0
        make = _branch_out if recipe.is_narrow else _cut_down
        outline = make(grid, range(height), range(left, left + width), size, rng)
        if len(outline) != size or not _spans(grid, outline, height, width):
            continue
        if not recipe.least_thin_cells <= grid.thin_cells(outline) <= recipe.thin_cells:
            continue
        is_symmetric = len(grid.orientations(outline)) < len(grid.poses())
        if not is_symmetric or rng.below(recipe.symmetry_odds) == 0:
            return outline


@lru_cache(maxsize=512)  # small frames have few outlines, which are drawn again and again
def _spans(grid: FlatGrid, outline: Shape, height: int, width: int) -> bool:
    """Return whether an outline is connected, and has cells in so many rows and columns."""
    rows, columns = map(set, zip(*outline, strict=True))
    return len(rows) == height and len(columns) == width and grid.is_connected(outline)


def _cut_down(grid: FlatGrid, rows: range, columns: range, size: int, rng: Random) -> Shape:
    """Return a frame's cells after removing random ones until only `size` are left.

    Only a cell with a side open to the outside can be removed, so no hole ever forms.
    """
    open_sides = dict(_open_sides(grid, rows, columns))
    weights = grid.removal_weights
    while len(open_sides) > size:
        running_totals = list(accumulate([weights[sides] for sides in open_sides.values()]))
        removed = list(open_sides)[bisect(running_totals, rng.below(running_totals[-1]))]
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
