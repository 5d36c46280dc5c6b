"""Lists the slips that an owner may have made in copying a card, each with the mended card.

Only slips are listed whose mended card has as many cells to fill as its tiles cover. Each has a
*chance*: how often people might slip in just this way. The chances are guesses, and only their
ratios matter.

Mirroring the whole outline, or every block, is no slip here, because the card stays solvable. A
solution that is reflected from top to bottom fills the same outline with the mirror images.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from ..tiling.shapes import Cell, Shape, shifted
from ..tiling.tiles import Tile, TileSet, named_tiles
from .boxes import MIRROR_IMAGES
from .painted import PaintedCard

SlipKind = Literal[
    "extra-cell",
    "missing-cell",
    "moved-cell",
    "stray-piece",  # several cells that do not touch the rest were painted by accident
    "moved-piece",  # a piece of the outline was painted one cell away from the rest
    "extra-tile",
    "missing-tile",
    "other-tile",
    "mirror-block",
]

# The chance of one particular slip. There are many ways to misplace a cell, so each is rare.
CHANCES: dict[SlipKind, float] = {
    "extra-cell": 1,
    "missing-cell": 1,
    "moved-cell": 0.2,
    "stray-piece": 1,
    "moved-piece": 1,
    "extra-tile": 1,
    "missing-tile": 3,
    "other-tile": 0.75,
    "mirror-block": 8,
}
# These factors lower a chance.
FAR_MOVE = 0.3  # the cell is further along its row or column, as when a whole row has slid
EACH_UNLIKE_CELL = 0.2  # for each cell in which two tiles differ, after the first
NOT_IN_BOX = 0.5  # the owner would also have picked the wrong picture for their box


class Slip(NamedTuple):
    """A mistake in copying a card."""

    kind: SlipKind
    mended: PaintedCard
    chance: float
    removed_tile: Tile | None = None  # the tile that mending takes off the card
    added_tile: Tile | None = None
    is_in_box: bool = True  # whether the owner has the added tile


def possible_slips(card: PaintedCard, owned: TileSet) -> Iterator[Slip]:
    """Yield each single slip after which the areas agree. The mended card may have no solution."""
    unused = list(Counter(owned) - Counter(card.tiles))
    yield from _cell_slips(card)
    yield from _piece_slips(card)
    yield from _tile_slips(card, unused)
    yield from _mirror_slips(card, unused)


def _cell_slips(card: PaintedCard) -> Iterator[Slip]:
    """Yield the slips with one cell too many, too few or misplaced."""
    plan, surplus = card.plan, _surplus_cells(card)
    rim = sorted({near for cell in plan for near in card.grid.floor.neighbours(cell)} - plan)
    if surplus == 1:
        yield from (_repainted(card, "extra-cell", plan - {cell}) for cell in sorted(plan))
    elif surplus == -1:
        yield from (_repainted(card, "missing-cell", plan | {cell}) for cell in rim)
    elif surplus == 0:
        for wrong, right in product(sorted(plan), rim):
            if factor := _move_factor(wrong, right):
                yield _repainted(card, "moved-cell", plan ^ {wrong, right}, factor)


def _move_factor(wrong: Cell, right: Cell) -> float:
    """Return how readily one cell is painted for another: 1 if they touch, and 0 if never."""
    rows, columns = abs(wrong[0] - right[0]), abs(wrong[1] - right[1])
    if rows <= 1 and columns <= 1:
        return 1
    return FAR_MOVE if rows == 0 or columns == 0 else 0


def _piece_slips(card: PaintedCard) -> Iterator[Slip]:
    """Yield the slips that leave several cells apart from the rest of the outline."""
    pieces, surplus = card.pieces, _surplus_cells(card)
    main, strays = pieces[0], card.plan - pieces[0]
    if len(strays) < 2:  # a single cell is one of `_cell_slips`
        return
    if surplus == len(strays):
        yield _repainted(card, "stray-piece", main)
    elif surplus == 0:
        for step in card.grid.floor.neighbours((0, 0)):
            yield _repainted(card, "moved-piece", main | shifted(strays, step))


def _repainted(card: PaintedCard, kind: SlipKind, plan: Shape, factor: float = 1) -> Slip:
    return Slip(kind, card._replace(plan=plan), CHANCES[kind] * factor)


def _surplus_cells(card: PaintedCard) -> float:
    """Return how many more cells are painted than the tiles can fill. Blocks may fill half one."""
    return len(card.plan) - card.tile_area / (card.grid.layers or 1)


def _tile_slips(card: PaintedCard, unused: list[Tile]) -> Iterator[Slip]:
    """Yield the slips with one tile too many, too few or mistaken for one of the `unused` tiles."""
    gap = card.outline_area - card.tile_area
    for right in unused:
        if len(right.shape) == gap:
            mended = card._replace(tiles=(*card.tiles, right))
            yield Slip("missing-tile", mended, CHANCES["missing-tile"], added_tile=right)
    for wrong in dict.fromkeys(card.tiles):
        if len(wrong.shape) == -gap:
            yield Slip("extra-tile", _swapped(card, wrong), CHANCES["extra-tile"], wrong)
        for right in unused:
            is_mirror_image = MIRROR_IMAGES.get(wrong.name) == right.name
            if len(right.shape) - len(wrong.shape) == gap and not is_mirror_image:
                factor = EACH_UNLIKE_CELL ** (unlike_cells(wrong, right) - 1)
                chance = CHANCES["other-tile"] * factor
                yield Slip("other-tile", _swapped(card, wrong, right), chance, wrong, right)


def _mirror_slips(card: PaintedCard, unused: list[Tile]) -> Iterator[Slip]:
    """Yield the slips in which a block stands for its mirror image, which need not be owned."""
    if card.outline_area != card.tile_area:
        return
    for wrong in dict.fromkeys(card.tiles):
        if wrong.name in MIRROR_IMAGES:
            (right,) = named_tiles(card.grid, [MIRROR_IMAGES[wrong.name]])
            is_in_box = right in unused
            chance = CHANCES["mirror-block"] * (1 if is_in_box else NOT_IN_BOX)
            # No box has a block twice, unless its owner has said so.
            if is_in_box or right not in card.tiles:
                mended = _swapped(card, wrong, right)
                yield Slip("mirror-block", mended, chance, wrong, right, is_in_box)


def _swapped(card: PaintedCard, wrong: Tile, *right: Tile) -> PaintedCard:
    """Return the card with the `right` tile, or with nothing, in the place of the wrong tile."""
    index = card.tiles.index(wrong)
    return card._replace(tiles=(*card.tiles[:index], *right, *card.tiles[index + 1 :]))


@lru_cache(maxsize=512)
def unlike_cells(first: Tile, second: Tile) -> int:
    """Return how many cells of the larger tile stick out, if two tiles overlap as best they can."""
    # Two cells coincide after one particular shift, so the commonest shift overlaps the most cells.
    shifts = Counter(
        (turned, *(here - there for here, there in zip(cell, other, strict=True)))
        for turned in second.grid.orientations(second.shape)
        for cell, other in product(first.shape, turned)
    )
    return max(len(first.shape), len(second.shape)) - max(shifts.values())
