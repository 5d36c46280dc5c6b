"""The puzzles beside the journey's path, which are the same for everyone in every release."""

from functools import cache
from typing import NamedTuple

from ..tiling.checker import Laid, Stack
from ..tiling.notation import from_code
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Pose, shifted

DETOURS = 60
LAND_DETOURS = 5  # in each land; the last of them is a picture of an animal

# The animal that each land's picture shows.
PICTURES: tuple[str, ...] = (
    *("giraffe", "duck", "snake", "fish", "flamingo", "turtle"),
    *("snail", "camel", "rabbit", "cat", "butterfly", "elephant"),
)


class Detour(NamedTuple):
    """Holds an optional puzzle beside the journey's path."""

    kind: str  # "spare", "islands", "one-side", "hexagons", "triangles", "grow" or "picture"
    stages: tuple[Puzzle, ...]  # one puzzle, or three for "grow"
    poses: tuple[Pose, ...]  # how the first stage's tiles start, or lie if they are given
    given: Stack  # a picture's tiles that lie in place already
    effort: float  # without the given tiles, and summed over the stages


@cache  # every view of a run, and every card, asks again
def detour(number: int) -> Detour:
    """Return the detour with this number, counting from 1."""
    if not 1 <= number <= DETOURS:
        raise ValueError(f"the journey has detours 1 to {DETOURS}, not {number}")
    from .journey_detours import TABLE  # noqa: PLC0415 (most visits never need the table)

    kind, codes, pose_digits, given_spots, effort = TABLE[number - 1]
    stages = tuple(map(from_code, codes.split()))
    poses = tuple(int(digit, 16) for digit in pose_digits)
    given = tuple(
        Laid(tile, shifted(stages[0].tiles[tile].posed(poses[tile]), spot))
        for tile, spot in given_spots.items()
    )
    return Detour(kind, stages, poses, given, effort)
