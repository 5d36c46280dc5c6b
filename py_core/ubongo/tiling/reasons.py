"""Finds what a player should think about next, in a position that can still be completed.

A question asks what covers one cell, or where one tile goes. It is "settled" if a short reason
answers it: few of its ways are wrong, and each wrong way leaves a visible flaw.

A block cannot be laid in mid-air. So a question is only asked if the player could lay each of its
ways now, apart from those that leave a visible flaw.
"""

from contextlib import suppress
from functools import cache
from math import inf
from typing import NamedTuple

from .bitboard import Mask, single_cells
from .budget import Budget, SearchLimit
from .checker import Position, covered, empty_position, is_filled, with_tile
from .dead_ends import Flaw, Prospect
from .laying import footholds
from .puzzle import Puzzle
from .shapes import Cell, Shape
from .solver import complete

MOST_WRONG = 3  # the most wrong ways that a settled question may have
FEW_WAYS = 5  # the most ways, right and wrong together, in a puzzle that needs no guess

Move = tuple[int, Mask]  # a tile's index, and the cells to place it on


class Way(NamedTuple):
    """One possible answer to a question: a tile on some cells."""

    tile: int
    cells: Shape
    flaw: Flaw | None  # what is plainly wrong once the tile lies there


class Question(NamedTuple):
    """A question for a hint to ask: what covers this cell, or where does this tile go?"""

    cell: Cell | None
    tile: int | None
    ways: tuple[Way, ...]  # all that there are
    is_settled: bool  # a short reason: few ways are wrong, and each of those plainly


class _Subject(NamedTuple):
    """A cell or a tile to ask about, with every move that would answer the question."""

    cell: Mask  # 0 if the subject is a tile
    tile: int | None
    moves: list[Move]


def best_question(puzzle: Puzzle, position: Position, budget: Budget | None = None) -> Question:
    """Return the settled question with the fewest ways.

    If none is found within the budget, return the question with the fewest ways that have no
    visible flaw.
    """
    analysis = _Analysis(puzzle, position, budget)
    with suppress(SearchLimit):
        if subject := analysis.settled():
            return analysis.question(subject, is_settled=True)
    return analysis.question(analysis.cheapest(), is_settled=False)


def needs_no_guess(puzzle: Puzzle, position: Position | None = None) -> bool:
    """Return whether settled questions with few ways lead all the way to a solution.

    That must hold whichever right way the player takes.
    """
    position = position or empty_position(puzzle)
    if is_filled(puzzle, position):
        return True
    analysis = _Analysis(puzzle, position, None)
    subject = analysis.settled(FEW_WAYS)
    return subject is not None and all(
        needs_no_guess(puzzle, analysis.after(move))
        for move in subject.moves
        if not analysis.has_flaw(move)
    )


class _Analysis:
    """The possible questions in one position, and what is known about each move."""

    def __init__(self, puzzle: Puzzle, position: Position, budget: Budget | None) -> None:
        self.position = position
        self.prospect = prospect = Prospect.of(puzzle, position)
        self.subjects = sorted(_subjects(prospect), key=lambda each: len(each.moves))
        self.footholds = prospect.raster.mask(footholds(puzzle, covered(position)))
        self.has_flaw = cache(lambda move: prospect.is_dead_after(*move))
        self.is_right = cache(lambda move: complete(puzzle, self.after(move), budget) is not None)

    def after(self, move: Move) -> Position:
        """Return the position after a move."""
        tile, mask = move
        return with_tile(self.position, tile, self.prospect.raster.cells(mask))

    def settled(self, most_ways: float = inf) -> _Subject | None:
        """Return the settled subject with the fewest moves, or None if none has few enough."""
        short = (each for each in self.subjects if len(each.moves) <= most_ways)
        settled = (each for each in short if self._is_settled(each.moves))
        return next(filter(self._can_be_asked, settled), None)

    def _can_be_asked(self, subject: _Subject) -> bool:
        """Return whether each of a subject's moves can be made now, or has a visible flaw."""
        return all(move[1] & self.footholds or self.has_flaw(move) for move in subject.moves)

    def _is_settled(self, moves: list[Move]) -> bool:
        """Return whether few moves have a visible flaw, and all the others lead to a solution."""
        dead = 0
        for move in moves:
            dead += self.has_flaw(move)
            if dead > MOST_WRONG:
                return False
        return all(self.has_flaw(move) or self.is_right(move) for move in moves)

    def cheapest(self) -> _Subject:
        """Return the subject with the fewest moves that have no visible flaw."""
        best = next(filter(self._can_be_asked, self.subjects))
        fewest = len(best.moves) + 1
        for subject in self.subjects:
            to_try = 0
            for move in subject.moves:
                to_try += not self.has_flaw(move)
                if to_try == fewest:
                    break
            if to_try < fewest and self._can_be_asked(subject):
                best, fewest = subject, to_try
        return best

    def question(self, subject: _Subject, *, is_settled: bool) -> Question:
        """Return the question about a subject, with each way's cells and flaw."""
        prospect = self.prospect
        ways = tuple(
            Way(tile, prospect.raster.cells(mask), prospect.after(tile, mask).flaw())
            for tile, mask in subject.moves
        )
        cell = min(prospect.raster.cells(subject.cell), default=None)
        return Question(cell, subject.tile, ways, is_settled)


def _subjects(prospect: Prospect) -> list[_Subject]:
    """Return a subject for each needed tile and each free cell.

    Of several tiles that fit in exactly the same places, only the first is considered.
    """
    moves: list[Move] = []
    tiles: list[_Subject] = []
    all_places = list(prospect.places.values())
    for index, (tile, masks) in enumerate(prospect.places.items()):
        if masks in all_places[:index]:
            continue
        tile_moves = [(tile, mask) for mask in masks]
        moves += tile_moves
        if prospect.needs(tile):
            tiles.append(_Subject(0, tile, tile_moves))
    cells = [
        _Subject(cell, None, [(tile, mask) for tile, mask in moves if mask & cell])
        for cell in single_cells(prospect.free)
    ]
    return tiles + cells
