"""Answers the requests for printing. Lengths are in millimetres.

`tiles` names the tiles that the owner has, or is null for the grid's usual tiles. `cell` is the
side of a cell, or null for the usual size. `words` has the captions in the user's language, by the
names in `printing/words.py`. The code that draws is imported late, because few visits ever print.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import partial
from typing import Literal, get_args

from ..dealing.boards import Level
from ..dealing.twisted import CHOICES
from ..game.refusal import Refusal, choice
from ..printing.faults import PrintError
from ..printing.layout import Paper
from ..printing.lengths import UNITS, named_unit, read_length
from ..printing.words import Words
from ..tiling.grids import GRIDS, Grid
from ..tiling.limits import PuzzleError
from ..tiling.tiles import Tile, TileSet, named_tiles, tiles_of
from ..tiling.twists import TWISTS
from .flat_grid import read_flat_grid
from .print_schema import Amount, Measured, Printed, PrintFault

UsualUnit = Literal["", "mm", "cm", "in"]


class PrintRequests:
    def print(
        self,
        *,
        seed: str,
        level: Level,
        count: int,
        paper: str,
        words: dict[str, str],
        grid: str,
        tiles: list[str] | None,
        cell: float | None,
        layers: int | None,
        twist: str,
        cut_outs: bool,
    ) -> Printed:
        """Return `count` cards and their answers, and flat tiles to cut out if `cut_outs`."""
        from ..dealing.cannot_deal import CannotDeal  # noqa: PLC0415
        from ..dealing.stock import LAYERS  # noqa: PLC0415
        from ..printing.sheets import MAX_BOARDS, sheets  # noqa: PLC0415

        chosen_grid = _read_grid(grid)
        if layers is not None:
            choice("layers", str(layers), () if chosen_grid.is_flat else LAYERS)
        twist = choice("twist", twist, CHOICES)
        if twist in TWISTS and not TWISTS[twist].suits(chosen_grid):
            raise Refusal("flat-twist", "twist", twist)
        draw = partial(
            sheets,
            seed,
            level,
            choice("count", str(count), range(1, MAX_BOARDS + 1)),
            _read_paper(paper),
            _read_words(words),
            twist,
            grid=chosen_grid,
            tiles=_read_tiles(chosen_grid, tiles),
            layers=layers,
            side=cell,
            with_cut_outs=cut_outs,
        )
        try:
            pages, card_count = draw()
        except CannotDeal as error:
            return _not_printed(PrintFault(code="no-cards", limit=None, levels=list(error.levels)))
        except PrintError as error:
            return _not_printed(_fault_of(error))
        fewer_cards = card_count if card_count < count else None
        return Printed(sheets=pages, fewer_cards=fewer_cards, fault=None)

    def print_tile(
        self, grid: str, tile: str, cell: float | None, paper: str, words: dict[str, str]
    ) -> Printed:
        """Return a page with one flat tile, to replace a lost one."""
        from ..printing.lost_tile import lost_tile_sheet  # noqa: PLC0415

        (lost,) = _read_tiles(read_flat_grid(grid), [tile])
        captions = _read_words(words)
        return _printed(lambda: [lost_tile_sheet(lost, cell, _read_paper(paper), captions)])

    def print_scale(
        self, grid: str, tiles: list[str] | None, paper: str, words: dict[str, str]
    ) -> Printed:
        """Return a page with a scale, on which to measure the tile that `measure` names."""
        from ..printing.measuring import scale_sheet  # noqa: PLC0415
        from ..printing.sizes import tile_to_measure  # noqa: PLC0415

        owned, captions = _read_tiles(_read_grid(grid), tiles), _read_words(words)
        return _printed(lambda: [scale_sheet(tile_to_measure(owned), _read_paper(paper), captions)])

    def measure(self, grid: str, tiles: list[str] | None, text: str, unit: UsualUnit) -> Measured:
        """Return which tile to measure and, once its length is typed, the side of a cell.

        `unit` applies only if the text names none.
        """
        from ..printing.sizes import sides_long, tile_to_measure  # noqa: PLC0415

        reply = Measured(
            tile=None, colour="", cells=[], sides=0, cell=None, named=None, likely=None, fault=None
        )
        try:
            tile = tile_to_measure(_read_tiles(_read_grid(grid), tiles))
            reply["tile"], reply["colour"] = tile.name, tile.colour
            reply["cells"] = sorted(tile.grid.floor_plan(tile.shape))
            reply["sides"] = sides_long(tile)
            if text.strip():
                _add_length(reply, tile, text, unit)
        except PrintError as error:
            reply["fault"] = _fault_of(error)
        return reply


def _add_length(reply: Measured, tile: Tile, text: str, usual_unit: UsualUnit) -> None:
    """Add to a reply what follows from a typed length. Raise PrintError if it is unusable."""
    from ..printing.sizes import likeliest_unit, side_from  # noqa: PLC0415

    length, unit = read_length(text, usual_unit), named_unit(text)
    number = round(length / UNITS[unit or usual_unit], 4)
    if unit:
        reply["named"] = Amount(number=number, unit=unit)
    try:
        reply["cell"] = side_from(tile, length)
    except PrintError:
        if likely := likeliest_unit(tile, number):
            reply["likely"] = Amount(number=number, unit=likely)
        raise


def _printed(draw: Callable[[], list[str]]) -> Printed:
    """Return the sheets that a function draws, or else the fault that stops it."""
    try:
        return Printed(sheets=draw(), fewer_cards=None, fault=None)
    except PrintError as error:
        return _not_printed(_fault_of(error))


def _not_printed(fault: PrintFault) -> Printed:
    return Printed(sheets=[], fewer_cards=None, fault=fault)


def _fault_of(error: PrintError) -> PrintFault:
    return {"code": error.fault, "limit": error.limit, "levels": []}


def _read_grid(name: str) -> Grid:
    return GRIDS[choice("grid", name, list(GRIDS))]


def _read_paper(name: str) -> Paper:
    paper: Paper = choice("paper", name, get_args(Paper))
    return paper


def _read_tiles(grid: Grid, names: list[str] | None) -> TileSet:
    """Return the tiles with these names, or the grid's usual tiles. Refuse an unknown name."""
    if names is None:
        return tuple(tiles_of(grid).values())
    try:
        return named_tiles(grid, names)
    except PuzzleError as error:
        raise Refusal("bad-setting", "tiles", error) from error


def _read_words(words: dict[str, str]) -> Words:
    """Return the captions. A twist's rule comes under a key such as `rule.spare`."""
    names = {each.name for each in fields(Words)} - {"rules"}
    rules = {twist: words[f"rule.{twist}"] for twist in TWISTS if f"rule.{twist}" in words}
    return Words(rules=rules, **{name: words[name] for name in names & words.keys()})
