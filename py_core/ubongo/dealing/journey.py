"""The journey's puzzles, which are the same for everyone in every release, and their par."""

from typing import Literal, NamedTuple

from ..tiling.notation import from_code
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Pose

STOPS = 360
LAND_STOPS = 30

Character = Literal["no-flip", "plain", "one-solution", "symmetric", "hole", "tempting", "hardest"]


class Land(NamedTuple):
    tiles: int
    character: Character


class Stop(NamedTuple):
    puzzle: Puzzle
    poses: tuple[Pose, ...]  # how the tiles start in the tray
    effort: float


LANDS: tuple[Land, ...] = (
    Land(2, "no-flip"),
    Land(2, "plain"),
    Land(3, "plain"),
    Land(3, "symmetric"),
    Land(3, "tempting"),
    Land(4, "one-solution"),
    Land(4, "symmetric"),
    Land(4, "tempting"),
    Land(4, "hole"),
    Land(5, "hole"),
    Land(5, "one-solution"),
    Land(5, "hardest"),
)

FIRST_LOOK = 15_000
PAR_STEP = 5_000


def stop(number: int) -> Stop:
    """Stop 1 to 360."""
    if not 1 <= number <= STOPS:
        raise ValueError(f"the journey has stops 1 to {STOPS}, not {number}")
    from .journey_stops import TABLE  # noqa: PLC0415 (most visits never need the table)

    code, poses, effort = TABLE.splitlines()[number - 1].split()
    return Stop(from_code(code), tuple(map(int, poses)), float(effort))


def par(effort: float) -> int:
    """The milliseconds to beat. The pace quickens from the easy bot's to the hard bot's."""
    slow, brisk, quick = min(effort, 3), min(max(effort - 3, 0), 5), max(effort - 8, 0)
    allowed = FIRST_LOOK + 8500 * slow + 5200 * brisk + 3000 * quick
    return round(allowed / PAR_STEP) * PAR_STEP
