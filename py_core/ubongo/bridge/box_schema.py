"""The shape of what the pages about a card of the real game are sent.

Cells stay where they were painted. Only a slip that adds a cell above the first row, or left of
the first column, moves all of its cells by one.
"""

from typing import Literal, TypedDict

from ..dealing.boards import Level
from ..tiling.shapes import Cell
from .board_schema import Picture
from .hint_schema import HintView

VerdictStatus = Literal[
    "unfinished",  # no cell is painted, or no tile is chosen
    "solvable",
    "unsolvable",
    "too-large",  # for the screen, or for a short search to decide
]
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


class CardVerdict(TypedDict):
    """Whether a painted card has a solution, and why not."""

    status: VerdictStatus
    fault: str | None  # unless it is solvable: a fault's name and its details, a line each
    outline_area: int  # in cells, or for blocks in cubes
    tile_area: int
    pieces: int  # how many separate pieces the outline has
    code: str | None  # the value of a link's `puzzle` parameter, if the card is solvable


class SlipView(TypedDict):
    """A mistake that the owner may have made in copying a card, and the card without it."""

    kind: SlipKind
    is_likely: bool  # it is far likelier than all other slips together; if not, it is one guess
    cells: list[str]  # the mended card, as a request takes it
    tiles: list[str]
    # The cells of the floor that stay, that go and that come.
    kept_cells: list[Cell]
    removed_cells: list[Cell]
    added_cells: list[Cell]
    removed_tile: str | None
    added_tile: str | None
    is_in_box: bool  # False if the added tile is a mirror image that the owner is not said to have


class CardAnswer(TypedDict):
    """The hints for a card, and the one solution to which they all lead."""

    outline: list[Cell]  # for blocks, the cubes of both layers
    tiles: list[Picture]  # the card's tiles, unturned; a hint's `tile` is an index into these
    # Each hint gives away more than the one before. The last shows the first of `steps` in place.
    hints: list[HintView]
    steps: list[Picture]  # each tile where it lies, in the order of building
    can_be_lowered: bool  # if not, some blocks must be hooked together before they are put down


class CardHelp(TypedDict):
    verdict: CardVerdict
    answer: CardAnswer | None  # if the card is solvable
    slips: list[SlipView]  # if it is not: a few slips, the likeliest first; there may be none
    has_more_slips: bool  # other small changes would also give a solution, or were not tried


class RatedSetView(TypedDict):
    tiles: list[str]
    level: Level
    solutions: int
    is_on_card: bool  # these are the tiles that the request named as the card's own


class CardSets(TypedDict):
    """The sets of the owner's tiles that fill an outline, from easy to hard."""

    sets: list[RatedSetView]
    whole: bool  # the search was complete; if not, there may be more sets
    fault: str | None  # why no set can fill the outline, if that is plain without a search
