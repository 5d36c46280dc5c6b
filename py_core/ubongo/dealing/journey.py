"""The journey's puzzles, which are the same for everyone in every release, and their par."""

from functools import cache
from typing import Literal, NamedTuple

from ..tiling.notation import from_code
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Pose
from .boards import Level

STOPS = 360
LAND_STOPS = 30

# What a land's puzzles have in common.
Character = Literal["no-flip", "plain", "one-solution", "symmetric", "hole", "tempting", "hardest"]


class Land(NamedTuple):
    """Describes a stretch of `LAND_STOPS` stops with puzzles of one kind."""

    tiles: int  # in each puzzle
    character: Character
    colours: tuple[str, str]  # the colour of the land's boards, and a darker shade


class Stop(NamedTuple):
    """Holds one puzzle on the journey's path."""

    puzzle: Puzzle
    poses: tuple[Pose, ...]  # how the tiles start in the tray
    effort: float


LANDS: tuple[Land, ...] = (
    Land(2, "no-flip", ("#467d3c", "#2e5628")),
    Land(2, "plain", ("#3f6f90", "#294b63")),
    Land(3, "plain", ("#946b1c", "#654810")),
    Land(3, "symmetric", ("#2a66a8", "#1b4473")),
    Land(3, "tempting", ("#b4552b", "#7f3719")),
    Land(4, "one-solution", ("#6c6290", "#484066")),
    Land(4, "symmetric", ("#a33c66", "#712646")),
    Land(4, "tempting", ("#8566a3", "#5b4374")),
    Land(4, "hole", ("#33696b", "#204748")),
    Land(5, "hole", ("#9c3230", "#6a1f1f")),
    Land(5, "one-solution", ("#39438f", "#242b62")),
    Land(5, "hardest", ("#566bb0", "#39497e")),
)

# The stop at which a player of each level begins.
FIRST_STOPS: dict[Level, int] = {"kids": 1, "easy": 61, "hard": 151, "expert": 271}

FIRST_LOOK = 15_000  # milliseconds that par allows for looking at the puzzle
PAR_STEP = 5_000  # par is rounded to a multiple of this


@cache  # every view of a run, and every card, asks again
def stop(number: int) -> Stop:
    """Return the stop with this number, counting from 1."""
    if not 1 <= number <= STOPS:
        raise ValueError(f"the journey has stops 1 to {STOPS}, not {number}")
    from .journey_stops import TABLE  # noqa: PLC0415 (most visits never need the table)

    code, poses, effort = TABLE.splitlines()[number - 1].split()
    return Stop(from_code(code), tuple(map(int, poses)), float(effort))


def land_of(stop_number: int) -> int:
    """Return the index in `LANDS` of the land that a stop lies in."""
    return (stop_number - 1) // LAND_STOPS


def par(effort: float) -> int:
    """Return the time to beat, in milliseconds, for a puzzle that takes `effort` placements.

    The first placements are allowed the easy bot's pace, and later ones that of quicker bots.
    """
    first_three = min(effort, 3)
    next_five = min(max(effort - 3, 0), 5)
    beyond_eight = max(effort - 8, 0)
    allowed = FIRST_LOOK + 8500 * first_three + 5200 * next_five + 3000 * beyond_eight
    return round(allowed / PAR_STEP) * PAR_STEP
