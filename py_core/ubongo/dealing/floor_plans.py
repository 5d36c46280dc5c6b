"""Draws floor plans for a few given tiles, which may fill none of a level's usual outlines.

A floor plan is an outline seen from above. The plans come in samples, and the best-looking sample
comes first. Every sample is finite, so a search through all of them ends.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..tiling.grids import FlatGrid
from ..tiling.shapes import Cell, Shape, extent, shifted
from ..tiling.tiles import TileSet
from ..tiling.twists import TWISTS
from .boards import Level
from .rng import Random, stream
from .twisted import Order, recipe_for, usual_outlines

SAMPLE_SIZE = 400


@dataclass(frozen=True)
class FloorPlans:
    """Draws samples of floor plans for one level.

    The methods take the plans' numbers of cells. A size that is listed twice comes twice as often.
    """

    seed: str
    level: Level
    order: Order
    draws: int  # how much of each sample to draw, up to `SAMPLE_SIZE`

    @property
    def _floor(self) -> FlatGrid:
        return self.order.grid.floor

    def usual(self, sizes: Sequence[int]) -> Iterator[Shape]:
        """Yield plans as the level usually has them, but only in these sizes."""
        recipe = recipe_for(self.level, self.order)
        if frames := tuple(frame for frame in recipe.frames if frame[-1] in sizes):
            rng = stream(self.seed, "usual plans", self.level, self.order.twist)
            outlines = usual_outlines(replace(recipe, frames=frames), self.order, self.draws, rng)
            yield from map(self.order.grid.floor_plan, outlines)

    def compact(self, sizes: Sequence[int]) -> Iterator[Shape]:
        """Yield plans with few arms and notches."""
        return self._grown(sizes, self._floor.growth_weights)

    def of_any_form(self, sizes: Sequence[int]) -> Iterator[Shape]:
        """Yield plans that may have long, thin arms."""
        even_weights = [1] * len(self._floor.growth_weights)
        return self._grown(sizes, even_weights)

    def made_of(self, tiles: TileSet) -> Iterator[Shape]:
        """Yield plans that are put together from flat tiles, and so are sure to have a set."""
        count = recipe_for(self.level, self.order).tiles
        poses = TWISTS[self.order.twist].poses(self._floor)
        return self._sample(
            lambda rng: _joined(self._floor, tuple(rng.shuffled(tiles)[:count]), poses, rng)
        )

    def variations_of(self, plans: Iterable[Shape]) -> Iterator[Shape]:
        """Yield each plan that comes from moving one cell of one of these plans."""
        moved = (each for plan in plans for each in _with_a_cell_moved(self._floor, plan))
        return self._printable(moved)

    def _grown(self, sizes: Sequence[int], weights: Sequence[int]) -> Iterator[Shape]:
        floor = self._floor
        return self._sample(lambda rng: grow_floor_plan(floor, rng.choice(sizes), weights, rng))

    def _sample(self, draw: Callable[[Random], Shape]) -> Iterator[Shape]:
        """Return a sample of the plans that a function draws.

        The seed only shuffles the sample, so that the seed hardly decides whether some tiles work.
        """
        rng = stream(self.seed, "sample", self.level, self.order.twist)
        numbers = rng.shuffled(range(SAMPLE_SIZE))[: self.draws]
        return self._printable(draw(stream("floor plan", number)) for number in numbers)

    def _printable(self, plans: Iterable[Shape]) -> Iterator[Shape]:
        """Yield the plans that are small enough to print, each lying on its long side."""
        floor = self._floor
        most_rows, most_columns = floor.room_to_grow
        for drawn in plans:
            plan = min(floor.orientations(drawn, floor.same_side(0)), key=floor.span)
            rows, columns = extent(plan)
            if rows <= most_rows and columns <= most_columns:
                yield plan


def grow_floor_plan(grid: FlatGrid, size: int, weights: Sequence[int], rng: Random) -> Shape:
    """Return a random connected plan that is grown from one cell. The plan may have a hole.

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


def _joined(grid: FlatGrid, tiles: TileSet, poses: range, rng: Random) -> Shape:
    """Return a plan that is made by pushing tiles together at random. The plan may have a hole."""
    first, *others = tiles
    plan = first.posed(rng.choice(poses))
    for tile in others:
        # On triangles, a tile in some poses has no side that could lie against the plan.
        for pose in rng.shuffled(poses):
            if lots := _shifts_to_touch(grid, tile.posed(pose), plan):
                plan |= shifted(tile.posed(pose), rng.choice(lots))
                break
    return grid.normalised(plan)


def _shifts_to_touch(grid: FlatGrid, shape: Shape, plan: Shape) -> list[Cell]:
    """Return the shifts that lay a shape against a plan. A snug shift is listed many times."""
    edge_cells_covered = Counter(
        (edge_row - row, edge_column - column)
        for edge_row, edge_column in _edge(grid, plan)
        for row, column in shape
    )
    shifts: list[Cell] = []
    for shift, covered in sorted(edge_cells_covered.items()):
        if not grid.kind(shift) and plan.isdisjoint(shifted(shape, shift)):
            shifts += [shift] * covered**2
    return shifts


def _with_a_cell_moved(grid: FlatGrid, plan: Shape) -> Iterator[Shape]:
    """Yield each connected plan that comes from moving one of a plan's cells."""
    for moved in sorted(plan):
        rest = plan - {moved}
        if grid.is_connected(rest):
            for cell in sorted(_edge(grid, rest) - {moved}):
                yield grid.normalised({*rest, cell})


def _edge(grid: FlatGrid, plan: Shape) -> Shape:
    """Return the cells outside a plan that share a side with the plan."""
    return frozenset(beside for cell in plan for beside in grid.neighbours(cell)) - plan
