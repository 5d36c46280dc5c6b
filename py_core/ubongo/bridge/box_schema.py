"""The shape of what the pages about a card of the real game are sent.

A slip's cells stay where they were painted. An answer's cells are pushed into the top left corner.
"""

from typing import TypedDict

from ..box.painted import VerdictStatus
from ..box.slips import SlipKind
from ..tiling.shapes import Cell
from .board_schema import Picture
from .hint_schema import HintView


class CardVerdict(TypedDict):
    """Whether a painted card has a solution, and why not."""

    status: VerdictStatus
    # A fault's name and its details, a line each. None if the card is solvable or a search gave up.
    fault: str | None
    outline_area: int  # in cells, or for blocks in cubes
    tile_area: int
    pieces: int  # how many separate pieces the outline has
    code: str | None  # the value of a link's `puzzle` parameter, if the card is solvable


class SlipView(TypedDict):
    """A mistake that the owner may have made in copying a card, and the card without it."""

    # The mended card. Its cells are shifted if they would leave the easel.
    cells: list[Cell]
    tiles: list[str]
    # The cells of the floor that go and that come.
    removed_cells: list[Cell]
    added_cells: list[Cell]
    removed_tile: str | None
    added_tile: str | None
    is_in_box: bool  # False if the added tile is a mirror image that the owner is not said to have


class GuessView(TypedDict):
    """Slips of one kind that are shown together, so that the owner can pick the true one."""

    kind: SlipKind
    is_likely: bool  # it is far likelier than all other guesses together
    slips: list[SlipView]


class CardAnswer(TypedDict):
    """The hints for a card, and the one solution to which they all lead."""

    outline: list[Cell]  # for blocks, the cubes of both layers
    tiles: list[Picture]  # the card's tiles, unturned; a hint's `tile` is an index into these
    # Each hint gives away more than the one before. Each "place" hint lays the next of `steps`.
    hints: list[HintView]
    steps: list[Picture]  # each tile where it lies, in the order of building
    can_be_lowered: bool  # if not, some blocks hook together, and real ones may be hard to join


class CardHelp(TypedDict):
    verdict: CardVerdict
    answer: CardAnswer | None  # if the card is solvable
    guesses: list[GuessView]  # if it is not: a few, the likeliest first; there may be none


class RatedSetView(TypedDict):
    tiles: list[str]
    is_on_card: bool  # these are the tiles that the request named as the card's own


class CardSets(TypedDict):
    """The sets of the owner's tiles that fill an outline, from easy to hard."""

    sets: list[RatedSetView]
    whole: bool  # the search was complete; if not, there may be more sets
    fault: str | None  # "no-cells" if nothing is painted
