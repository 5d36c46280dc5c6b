"""Lays tiles over one another in such a way that none is ever completely hidden."""

from .checker import Laid, Stack


def lifted(stack: Stack, tile: int) -> Stack:
    """Return the stack without this tile."""
    return tuple(laid for laid in stack if laid.tile != tile)


def laid_on(stack: Stack, new: Laid) -> Stack:
    """Return the stack with a tile laid on top, or moved there.

    If the tiles are then heaped so that no drawing order shows them all, earlier tiles of the heap
    leave the board until some order does.
    """
    stack = (*lifted(stack, new.tile), new)
    while heap := _drawing_order(stack)[1]:
        stack = lifted(stack, heap[-2].tile)  # the last tile is the new one, which stays
    return stack


def layers(stack: Stack) -> Stack:
    """Return the tiles in drawing order, bottom first. A tile that would be hidden moves up."""
    return _drawing_order(stack)[0]


def _drawing_order(stack: Stack) -> tuple[Stack, Stack]:
    """Return a drawing order, bottom first, and the remaining tiles that no order would show.

    The next tile to draw is always the earliest that would show from under all the remaining tiles.
    """
    shown: Stack = ()
    while bottom := next((laid for laid in stack if _has_uncovered_cell(laid, stack)), None):
        shown, stack = (*shown, bottom), lifted(stack, bottom.tile)
    return shown, stack


def _has_uncovered_cell(laid: Laid, stack: Stack) -> bool:
    """Return whether a tile has a cell that no other tile of the stack covers."""
    return bool(laid.cells.difference(*(other.cells for other in lifted(stack, laid.tile))))
