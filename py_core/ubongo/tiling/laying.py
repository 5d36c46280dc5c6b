"""Lays tiles on a board and takes them off, by the rules of the puzzle's grid.

Flat tiles may overlap, as `stack` describes. Blocks land on one another, as `gravity` describes.
An empty place may therefore be out of a block's reach until another block holds that block up.
"""

from collections.abc import Iterable
from typing import NamedTuple

from .checker import Laid, Stack, spots
from .gravity import raised_spots, settled, supported, with_block
from .puzzle import Puzzle
from .shapes import LAYER, Cell, Pose, Shape, shifted
from .stack import laid_on, lifted


class Landings(NamedTuple):
    """Where a tile in one pose can be laid."""

    fitting: list[Cell]  # each spot at which the tile lands inside the outline, and on no other
    raised: list[Cell]  # each spot at which the tile lands above the floor


def floor_cells(puzzle: Puzzle, tile: int, pose: Pose, row: int, column: int) -> Shape:
    """Return the cells that a tile covers if it stands on the floor at this row and column."""
    return shifted(puzzle.tiles[tile].posed(pose), puzzle.grid.on_floor(row, column))


def after_laying(puzzle: Puzzle, stack: Stack, tile: int, on_floor: Shape) -> Stack:
    """Return the tiles on the board once a tile is laid over the cells that `floor_cells` gives."""
    if puzzle.grid.is_flat:
        return laid_on(stack, Laid(tile, on_floor))
    return with_block(puzzle.outline, lifted(stack, tile), Laid(tile, on_floor))


def after_stowing(puzzle: Puzzle, stack: Stack, tile: int) -> Stack:
    """Return the tiles on the board once a tile has gone back to the tray."""
    others = lifted(stack, tile)
    return others if puzzle.grid.is_flat else settled(puzzle.outline, others)


def how_to_lay(puzzle: Puzzle, tile: int, goal: Shape) -> tuple[Pose, int, int]:
    """Return the pose, row and column with which a player lays a tile over the cells of `goal`."""
    row, column, *_ = puzzle.grid.spot(goal)
    return puzzle.grid.pose_of(puzzle.tiles[tile].shape, goal), row, column


def can_land(puzzle: Puzzle, stack: Stack, tile: int, goal: Shape) -> bool:
    """Return whether a tile can be laid now so that it covers `goal`, and meets no other tile."""
    if any(goal & cells for _, cells in lifted(stack, tile)):
        return False
    on_floor = floor_cells(puzzle, tile, *how_to_lay(puzzle, tile, goal))
    return Laid(tile, goal) in after_laying(puzzle, stack, tile, on_floor)


def in_order_of_laying(puzzle: Puzzle, stack: Stack, wanted: Iterable[Laid]) -> Stack:
    """Return the wanted tiles in an order in which each lands on its cells, the lowest first.

    A block that none of the others would hold up is left out.
    """

    def height(laid: Laid) -> int:
        return 0 if puzzle.grid.is_flat else puzzle.grid.spot(laid.cells)[LAYER]

    found: Stack = ()
    for laid in sorted(wanted, key=height):
        if can_land(puzzle, stack + found, *laid):
            found += (laid,)
    return found


def footholds(puzzle: Puzzle, taken: Shape) -> Shape:
    """Return the free cells that are on the floor, or straight above a taken cell.

    A tile can only land on a place that includes such a cell.
    """
    free = puzzle.outline - taken
    return free if puzzle.grid.is_flat else supported(free, taken)


def landings(puzzle: Puzzle, others: Stack, tile: int) -> list[Landings]:
    """Return a tile's landings among the other tiles, in each of the puzzle's poses.

    They are empty for a pose in which a player cannot put the tile.
    """
    grid, outline, shape = puzzle.grid, puzzle.outline, puzzle.tiles[tile].shape
    free = outline.difference(*(cells for _, cells in others))

    def landings_of(pose: Pose) -> Landings:
        if grid.resting(shape, pose) != pose:
            return Landings([], [])
        posed = grid.posed(shape, pose)
        inside = spots(grid, outline, posed)
        if grid.is_flat:
            return Landings([spot for spot, cells in inside if cells <= free], [])
        raised = raised_spots(outline, others, posed)
        layer_at = {spot[:LAYER]: spot[LAYER] for spot in raised}
        fitting = [spot for spot, _ in inside if spot[LAYER] == layer_at.get(spot[:LAYER], 0)]
        return Landings(fitting, raised)

    return list(map(landings_of, puzzle.poses))
