"""Laying tiles over one another, so that none is ever lost from sight."""

from .checker import Laid, Stack


def lifted(stack: Stack, tile: int) -> Stack:
    return tuple(laid for laid in stack if laid.tile != tile)


def laid_on(stack: Stack, new: Laid) -> Stack:
    """Tiles can be heaped so that no order shows them all. Then one leaves the board."""
    stack = (*lifted(stack, new.tile), new)
    while heap := _peeled(stack)[1]:
        stack = lifted(stack, heap[-2].tile)  # the last is the new one, which stays
    return stack


def layers(stack: Stack) -> Stack:
    """From the bottom up, as they are shown: a tile that would be buried comes up on top."""
    return _peeled(stack)[0]


def _peeled(stack: Stack) -> tuple[Stack, Stack]:
    """Takes away the earliest tile that would show from under the rest, until none would."""
    shown: Stack = ()
    while bottom := next((laid for laid in stack if _peeps_out(laid, stack)), None):
        shown, stack = (*shown, bottom), lifted(stack, bottom.tile)
    return shown, stack


def _peeps_out(laid: Laid, stack: Stack) -> bool:
    return bool(laid.cells.difference(*(other.cells for other in lifted(stack, laid.tile))))
