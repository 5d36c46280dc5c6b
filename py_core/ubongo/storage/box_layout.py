"""How My box is stored: the chosen box, the paper, and what the owner has said about each box.

A choice that has not been made is null, so that an import can tell it from a choice that must stay.
"""

from collections.abc import Sequence
from typing import get_args

from ..box.boxes import BOXES, MIRROR_IMAGES, Box
from ..printing.layout import Paper
from ..printing.sizes import LEAST_SIDE, MOST_SIDE
from ..tiling.playable import MAX_COLUMNS, MAX_ROWS
from .layout import Layout, choice_of, list_of, number_in, object_of

BOX_FORMAT = 1
MOST_OUTLINES = 72  # for each box, which is enough for both sides of 36 cards
CELL_MICROMETRES = (1000 * LEAST_SIDE, 1000 * MOST_SIDE)

_ROW = f"[#.]{{1,{MAX_COLUMNS}}}"
# A picture such as `###/.##`, with at least one cell.
_OUTLINE: Layout = {"kind": "text", "pattern": f"(?=.*#){_ROW}(/{_ROW}){{0,{MAX_ROWS - 1}}}"}


def _some_of(names: Sequence[str]) -> Layout:
    """Return the layout of a list with some of these names."""
    layout = list_of({"kind": "choice", "options": list(names)}, len(names))
    layout["usual"] = None
    return layout


def _notes_on(box: Box) -> Layout:
    """Return the layout of what the owner has said about one box. Tiles have their usual names."""
    swappable = [name for name in box.tiles if name in MIRROR_IMAGES]
    members = {
        "lost": _some_of(box.tiles),
        "swapped": _some_of(swappable),
        "cell": number_in(CELL_MICROMETRES, usual=None),
        "outlines": list_of(_OUTLINE, MOST_OUTLINES),  # the newest first
    }
    layout = object_of(members)
    layout["usual"] = {name: member["usual"] for name, member in members.items()}
    return layout


BOX_LAYOUT = object_of(
    {
        "chosen": choice_of(BOXES, None),
        "paper": choice_of(get_args(Paper), None),
        **{name: _notes_on(box) for name, box in BOXES.items()},
    }
)
