"""How a teacher's work is stored: the maker's draft, the class game, and each table of results."""

from ..dealing.boards import LEVELS
from ..game.settings import Player
from ..game.solo.forms.classroom import COUNTS, Classroom
from ..game.solo.forms.puzzle_set import MAX_PUZZLES
from ..teaching.easel import easel_cells
from ..tiling.grids import FLAT_GRIDS, SQUARES, FlatGrid
from ..tiling.playable import MAX_TILES
from ..tiling.twists import TWISTS
from .layout import Layout, choice_of, list_of, number_in, object_of, text_of

DRAFT_FORMAT = 3
CLASS_FORMAT = 1  # of the class game and of the tables of results
USUAL_COUNT = 5  # puzzles in a class game
MOST_SHOWN = 30  # class games that are remembered


def _drawing_on(grid: FlatGrid) -> dict[str, Layout]:
    """Return the members of a sketch whose limits depend on its grid."""
    tile: dict[str, Layout] = {
        "name": {"kind": "text", "usual": ""},
        "pose": number_in((0, len(grid.poses()) - 1)),
        "spot": {"kind": "cell", "usual": None},
    }
    return {
        "painted": list_of({"kind": "cell"}, len(easel_cells(grid))),
        "tiles": list_of(object_of(tile), MAX_TILES),
    }


# One puzzle in the maker, finished or not.
_SKETCH: Layout = {
    "kind": "object",
    "members": {
        **_drawing_on(SQUARES),
        "grid": {"kind": "choice", "options": list(FLAT_GRIDS)},
        "twist": {"kind": "choice", "options": list(TWISTS)},
    },
    "by": "grid",
    "cases": {name: _drawing_on(grid) for name, grid in FLAT_GRIDS.items() if grid is not SQUARES},
}
DRAFT_LAYOUT = object_of(
    {"sketches": list_of(_SKETCH, MAX_PUZZLES), "current": number_in((0, MAX_PUZZLES - 1))}
)
CLASS_LAYOUT = object_of(
    {
        "level": choice_of(LEVELS, Player.level),
        "count": choice_of(COUNTS, USUAL_COUNT),
        "chance": text_of(Classroom.max_value_length),  # a random word, which picks the puzzles
        "given": text_of(Classroom.max_value_length),  # a game that replaces the three above
        "shown": list_of(text_of(Classroom.max_value_length)),  # the latest games, oldest first
    }
)
RESULTS_LAYOUT = object_of(
    {
        "day": {"kind": "text", "pattern": "([0-9]{4}-[0-9]{2}-[0-9]{2})?", "usual": ""},
        "codes": list_of({"kind": "text"}),
    }
)
