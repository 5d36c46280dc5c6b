"""How My box is stored: the chosen box, the paper, and what the owner has said about each box."""

from ..box.boxes import BOXES, MIRROR_IMAGES, Box
from ..tiling.playable import MAX_COLUMNS, MAX_ROWS
from .layout import Layout, choice_of, list_of, number_in, object_of

BOX_FORMAT = 1
MOST_OUTLINES = 72  # for each box, which is enough for both sides of 36 cards
PAPERS = ("a4", "letter")
CELL_MICROMETRES = (1_000, 100_000)

_ROW = f"[#.]{{1,{MAX_COLUMNS}}}"
# A picture such as `###/.##`, with at least one cell.
_OUTLINE: Layout = {"kind": "text", "pattern": f"(?=.*#){_ROW}(/{_ROW}){{0,{MAX_ROWS - 1}}}"}


def _notes_on(box: Box) -> Layout:
    """Return the layout of what the owner has said about one box. Tiles have their usual names."""
    swappable = [name for name in box.tiles if name in MIRROR_IMAGES]
    members = {
        "lost": list_of({"kind": "choice", "options": list(box.tiles)}),
        "swapped": list_of({"kind": "choice", "options": swappable}),
        "cell": number_in(CELL_MICROMETRES, usual=None),
        "outlines": list_of(_OUTLINE, MOST_OUTLINES),  # the newest first
    }
    layout = object_of(members)
    layout["usual"] = {name: member["usual"] for name, member in members.items()}
    return layout


BOX_LAYOUT = object_of(
    {
        "chosen": choice_of(BOXES, None),
        "paper": choice_of(PAPERS, None),
        **{name: _notes_on(box) for name, box in BOXES.items()},
    }
)
