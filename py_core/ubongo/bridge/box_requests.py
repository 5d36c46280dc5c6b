"""What the pages about a card of the real game can ask. None of it touches the game in progress."""

from ..box.boxes import BOXES
from ..box.painted import PaintedCard
from ..game.refusal import Refusal, choice
from ..teaching.easel import easel_cells
from ..tiling.grids import GRIDS, Grid
from ..tiling.tiles import TileSet, known_tiles, named_tiles
from .box_schema import CardHelp, CardSets, CardVerdict
from .box_view import help_view, sets_view, verdict_view

MOST_TILES = max(len(box.tiles) for box in BOXES.values())


class BoxRequests:
    """The requests about a card that its owner has painted.

    Each of `cells` is a row and a column, as in `2,5`. `tiles` are the names of the card's tiles,
    and `owned` are the names of all the owner's tiles.
    """

    def box_verdict(self, grid: str, cells: list[str], tiles: list[str]) -> CardVerdict:
        """Return whether a card has a solution. This is quick enough to ask after every stroke."""
        return verdict_view(_read_card(grid, cells, tiles))

    def box_help(self, grid: str, cells: list[str], tiles: list[str], owned: list[str]) -> CardHelp:
        """Return a card's hints and answer, or else the slips that may have made it unsolvable."""
        card = _read_card(grid, cells, tiles)
        return help_view(card, _read_tiles("owned", owned, card.grid))

    def box_sets(self, grid: str, cells: list[str], tiles: list[str], owned: list[str]) -> CardSets:
        """Return the sets of the owner's tiles that fill an outline. `tiles` may be empty."""
        card = _read_card(grid, cells, tiles)
        return sets_view(card, _read_tiles("owned", owned, card.grid))


def _read_card(grid_name: str, cells: list[str], tiles: list[str]) -> PaintedCard:
    """Return the card in a request. Raise Refusal for a grid, cell or tile that no box has."""
    grid = GRIDS[choice("grid", grid_name, [box.grid.name for box in BOXES.values()])]
    easel = easel_cells(grid)
    if strays := [name for name in cells if name not in easel]:
        raise Refusal("bad-command", "cells", strays[0])
    plan = frozenset(easel[name] for name in cells)
    return PaintedCard(grid, plan, _read_tiles("tiles", tiles, grid))


def _read_tiles(member: str, names: list[str], grid: Grid) -> TileSet:
    """Return the named tiles. Raise Refusal for an unknown name, or more tiles than a box has."""
    if len(names) > MOST_TILES:
        raise Refusal("too-long", member, len(names))
    if strays := [name for name in names if name not in known_tiles(grid)]:
        raise Refusal("bad-command", member, strays[0])
    return named_tiles(grid, names)
