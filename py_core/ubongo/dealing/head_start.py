"""Prepares a board so that it is easier: with tiles already laid, or with none left to flip."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from ..tiling.checker import Laid, Stack
from ..tiling.laying import can_land
from ..tiling.puzzle import Puzzle
from ..tiling.solver import solutions
from .boards import Board, Symbol

LEAST_TO_LAY = 2  # a head start always leaves the player this many tiles to lay


def with_head_start(board: Board, symbol: Symbol, tiles: int) -> Board:
    """Return the board with up to this many tiles already laid.

    The tiles are chosen so that the empty cells form as few separate areas as possible.
    """
    puzzle = board.puzzle(symbol)
    solution = next(_solutions(puzzle))

    def areas_left(laid: Stack) -> int:
        empty = puzzle.outline.difference(*(cells for _, cells in laid))
        return len(puzzle.grid.parts(empty))

    count = min(tiles, len(solution) - LEAST_TO_LAY)
    given = min(combinations(_standing(puzzle, solution), count), key=areas_left)
    return with_given(board, puzzle, given)


def for_a_child(board: Board, symbol: Symbol) -> Board:
    """Return a board of the level `kids` with only two tiles to lay, and none to flip.

    No block fills an island alone. So two islands take four blocks, and each starts with one laid.
    """
    puzzle = board.puzzle(symbol)
    solution = next(_solutions(puzzle))
    if len(solution) > LEAST_TO_LAY:
        standing, islands = _standing(puzzle, solution), puzzle.grid.parts(puzzle.outline)
        given = (next(laid for laid in standing if laid.cells <= island) for island in islands)
        board = with_given(board, puzzle, tuple(given))
    return right_side_up(board, symbol)


def right_side_up(board: Board, symbol: Symbol) -> Board:
    """Return the board with starting poses from which the rolled puzzle needs only turns.

    As few tiles as possible are flipped over, and any that are already laid stay where they are.
    """
    puzzle, poses = board.puzzle(symbol), list(board.starting_poses(symbol))
    shapes = [tile.shape for tile in puzzle.tiles]

    def needs_flip(laid: Laid) -> bool:
        return puzzle.grid.needs_flip(shapes[laid.tile], poses[laid.tile], laid.cells)

    possible = (each for each in _solutions(puzzle) if set(board.given) <= set(each))
    for laid in min(possible, key=lambda solution: sum(map(needs_flip, solution))):
        while needs_flip(laid):
            poses[laid.tile] = puzzle.grid.next_side(shapes[laid.tile], poses[laid.tile])
    return replace(board, poses=tuple(poses))


def _solutions(puzzle: Puzzle) -> Iterator[Stack]:
    """Yield the solutions of a dealt puzzle, whose tiles all differ."""
    for solution in solutions(puzzle):
        yield tuple(Laid(puzzle.tiles.index(tile), cells) for tile, cells in solution)


def _standing(puzzle: Puzzle, solution: Stack) -> Stack:
    """Return the tiles of a solution that need no other tile under them.

    A head start gives only such tiles, so a saved deal needs no layers.
    """
    return tuple(laid for laid in solution if can_land(puzzle, (), *laid))


def with_given(board: Board, puzzle: Puzzle, given: Stack) -> Board:
    """Return the board with these tiles already laid, each in the pose of its place."""
    poses = list(board.poses)
    for tile, cells in given:
        poses[tile] = puzzle.grid.pose_of(puzzle.tiles[tile].shape, cells)
    return replace(board, poses=tuple(poses), given=given)
