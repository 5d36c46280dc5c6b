"""The replies to the requests for printing. Lengths are in millimetres."""

from typing import TypedDict

from ..dealing.boards import Level
from ..printing.faults import PrintFaultCode
from ..printing.lengths import Unit
from ..tiling.shapes import Cell


class PrintFault(TypedDict):
    code: PrintFaultCode
    limit: float | None  # `printing/faults.py` says which codes have one
    levels: list[Level]  # for "no-cards", the levels that the same tiles can make


class Printed(TypedDict):
    sheets: list[str]  # pages to print, as SVG; none if there is a fault
    fewer_cards: int | None  # how many cards there are, if the tiles make fewer than were asked for
    fault: PrintFault | None


class Amount(TypedDict):
    number: float
    unit: Unit


class Measured(TypedDict):
    tile: str | None  # the name of the tile to measure, unless all are lost
    colour: str
    cells: list[Cell]  # that tile seen from above, with its length from left to right
    sides: float  # that tile's length, in sides of a cell
    cell: float | None  # the side of a cell, if a usable length was typed
    named: Amount | None  # the typed length, if its text names a unit
    likely: Amount | None  # what was probably meant, if the length is too short or too long
    fault: PrintFault | None
