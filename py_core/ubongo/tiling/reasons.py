"""Where to think next in a position that can still be completed, and why."""

from contextlib import suppress
from functools import cache
from math import inf
from typing import NamedTuple

from .bitboard import Mask, single_cells
from .budget import Budget, SearchLimit
from .checker import Position, empty_position, is_filled, with_tile
from .dead_ends import Flaw, Prospect
from .puzzle import Puzzle
from .shapes import Cell, Shape
from .solver import complete

MOST_WRONG = 3  # ways that a short reason may have to rule out
FEW_WAYS = 5  # right and wrong together

Move = tuple[int, Mask]


class Way(NamedTuple):
    tile: int
    cells: Shape
    flaw: Flaw | None  # what is plainly wrong once it lies there


class Question(NamedTuple):
    """What covers this cell, or where does this tile go?"""

    cell: Cell | None
    tile: int | None
    ways: tuple[Way, ...]  # all that there are
    is_settled: bool  # a short reason: few ways are wrong, and each of those plainly


class _Subject(NamedTuple):
    cell: Mask
    tile: int | None
    moves: list[Move]


def best_question(puzzle: Puzzle, position: Position, budget: Budget | None = None) -> Question:
    """The settled one with the fewest ways, or else the one that leaves the fewest to try."""
    thinking = _Thinking(puzzle, position, budget)
    with suppress(SearchLimit):
        if subject := thinking.settled():
            return thinking.question(subject, is_settled=True)
    return thinking.question(thinking.cheapest(), is_settled=False)


def needs_no_guess(puzzle: Puzzle, position: Position | None = None) -> bool:
    """Whether short reasons with few ways lead to a solution, whichever right way is taken."""
    position = position or empty_position(puzzle)
    if is_filled(puzzle, position):
        return True
    thinking = _Thinking(puzzle, position, None)
    subject = thinking.settled(FEW_WAYS)
    return subject is not None and all(
        needs_no_guess(puzzle, thinking.after(move))
        for move in subject.moves
        if not thinking.is_dead(move)
    )


class _Thinking:
    def __init__(self, puzzle: Puzzle, position: Position, budget: Budget | None) -> None:
        self.position = position
        self.prospect = prospect = Prospect.of(puzzle, position)
        self.subjects = sorted(_subjects(prospect), key=lambda each: len(each.moves))
        self.is_dead = cache(lambda move: prospect.is_dead_after(*move))
        self.is_right = cache(lambda move: complete(puzzle, self.after(move), budget) is not None)

    def after(self, move: Move) -> Position:
        return with_tile(self.position, move[0], self.prospect.raster.cells(move[1]))

    def settled(self, most_ways: float = inf) -> _Subject | None:
        short = (each for each in self.subjects if len(each.moves) <= most_ways)
        return next((each for each in short if self._is_settled(each.moves)), None)

    def _is_settled(self, moves: list[Move]) -> bool:
        dead = 0
        for move in moves:
            dead += self.is_dead(move)
            if dead > MOST_WRONG:
                return False
        return all(self.is_dead(move) or self.is_right(move) for move in moves)

    def cheapest(self) -> _Subject:
        best, fewest = self.subjects[0], len(self.subjects[0].moves) + 1
        for subject in self.subjects:
            to_try = 0
            for move in subject.moves:
                to_try += not self.is_dead(move)
                if to_try == fewest:
                    break
            else:
                best, fewest = subject, to_try
        return best

    def question(self, subject: _Subject, *, is_settled: bool) -> Question:
        prospect = self.prospect
        ways = tuple(
            Way(tile, prospect.raster.cells(mask), prospect.after(tile, mask).flaw())
            for tile, mask in subject.moves
        )
        cell = min(prospect.raster.cells(subject.cell), default=None)
        return Question(cell, subject.tile, ways, is_settled)


def _subjects(prospect: Prospect) -> list[_Subject]:
    """Of equal tiles, the first stands for all."""
    moves: list[Move] = []
    tiles: list[_Subject] = []
    kinds = list(prospect.places.values())
    for index, (tile, masks) in enumerate(prospect.places.items()):
        if kinds.index(masks) == index:
            moves += (own := [(tile, mask) for mask in masks])
            tiles += [_Subject(0, tile, own)] if prospect.needs(tile) else []
    cells = [
        _Subject(cell, None, [move for move in moves if move[1] & cell])
        for cell in single_cells(prospect.free)
    ]
    return tiles + cells
