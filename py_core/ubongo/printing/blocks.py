"""Drawings of known size, set in rows, columns and pages. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .layout import HEIGHT, WIDTH
from .packing import first_fit
from .svg import at

ROOM = HEIGHT - 10  # above the footer
GAP = 3


class Block(NamedTuple):
    width: float
    height: float
    drawing: str


def row(blocks: Sequence[Block]) -> Block:
    left, drawing = 0.0, ""
    for block in blocks:
        drawing += at(left, 0, block.drawing)
        left += block.width + GAP
    return Block(left - GAP, max(block.height for block in blocks), drawing)


def column(blocks: Sequence[Block]) -> Block:
    top, drawing = 0.0, ""
    for block in blocks:
        drawing += at(0, top, block.drawing)
        top += block.height + GAP
    return Block(max(block.width for block in blocks), top - GAP, drawing)


def rows(blocks: Iterable[Block], width: float = WIDTH) -> list[Block]:
    """In their order, side by side for as long as they fit."""
    found: list[Block] = []
    for block in blocks:
        if found and found[-1].width + GAP + block.width <= width:
            found[-1] = row([found[-1], block])
        else:
            found.append(block)
    return found


def shelves(blocks: Iterable[Block]) -> list[Block]:
    """In whatever order takes little room: the tallest first, each in the first row with a gap."""
    tallest_first = sorted(blocks, key=lambda each: (-each.height, -each.width))
    return [row(shelf) for shelf in first_fit(tallest_first, lambda each: each.width, WIDTH, GAP)]


def pages(blocks: Iterable[Block]) -> list[Block]:
    found: list[Block] = []
    for block in blocks:
        if found and found[-1].height + GAP + block.height <= ROOM:
            last = found[-1]
            drawing = last.drawing + at(0, last.height + GAP, block.drawing)
            found[-1] = Block(WIDTH, last.height + GAP + block.height, drawing)
        else:
            found.append(Block(WIDTH, block.height, at(0, 0, block.drawing)))
    return found
