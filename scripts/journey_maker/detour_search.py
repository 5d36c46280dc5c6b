"""Finds the detours, the puzzles beside each land's path, among boards dealt from fixed seeds."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import fsum

from ubongo import Puzzle
from ubongo.dealing.aimed import Aim
from ubongo.dealing.boards import SYMBOLS, Level
from ubongo.dealing.detours import LAND_DETOURS, Detour
from ubongo.dealing.effort import effort
from ubongo.dealing.growing import grown
from ubongo.dealing.journey import LANDS, STOPS, stop
from ubongo.dealing.rng import stream
from ubongo.dealing.twisted import Order, deal_twisted
from ubongo.tiling.grids import GRIDS, SQUARES
from ubongo.tiling.twists import PLAIN, TWISTS

from .climb import EFFORTS, miss_factor
from .pictures import make_picture
from .poses import detour_poses

# For each land, the kinds of its four dealt detours: a grid, a twist, both, or the game Grow.
# Any two lands in a row hold all six kinds. The meadow has none that is about flipping, nor Grow,
# whose later stages may need a flip. A twist joins a grid only where every player has met both.
PLANS = (
    ("spare", "hexagons", "islands", "triangles"),
    ("one-side", "islands", "hexagons", "grow"),
    ("triangles", "spare", "one-side", "islands"),
    ("hexagons", "one-side", "spare", "grow"),
    ("islands", "triangles spare", "hexagons islands", "one-side"),
    ("islands", "hexagons", "spare", "grow"),
    ("triangles", "one-side", "islands", "spare"),
    ("triangles islands", "one-side", "hexagons spare", "grow"),
    ("islands", "hexagons", "one-side", "spare"),
    ("islands", "one-side", "triangles", "grow"),
    ("hexagons", "spare", "islands", "triangles"),
    ("triangles spare", "hexagons islands", "one-side", "grow"),
)
STARTS = (0, 2, 5, 9)  # the lands in which a player may start
LEVELS: dict[int, Level] = {2: "kids", 3: "easy", 4: "hard", 5: "expert"}  # by number of tiles
CLOSE = 1.06  # an effort within this factor of its target needs no better
MOST_TRIED = 120  # candidates for one detour

Stages = tuple[Puzzle, ...]  # a detour's puzzles: three for Grow, and otherwise one


def make_detours(land: int, earlier: Sequence[Detour]) -> list[Detour]:
    """Return a land's five detours: four by rising effort, then the animal. Lands count from 0.

    `earlier` are the detours of the lands before, whose outlines are not used again.
    """
    taken = [stop(number).puzzle for number in range(1, STOPS + 1)]
    taken += [stage for each in earlier for stage in each.stages]
    made = []
    for step, plan in enumerate(PLANS[land]):
        stages = _find_stages(land, step, taken)
        taken += stages
        poses = detour_poses(stages[0], land, stream("detours", "poses", land, step))
        total = round(fsum(map(effort, stages)), 2)
        made.append(Detour(plan.split()[0], stages, poses, (), total))
    return [*sorted(made, key=lambda each: each.effort), make_picture(land)]


def _find_stages(land: int, step: int, taken: list[Puzzle]) -> Stages:
    """Return the puzzles for detour `step` of a land: new outlines, close to the target effort.

    Grow is measured by its hardest stage.
    """
    first, last = EFFORTS[land]
    target = first + (last - first) * (step + 0.5) / (LAND_DETOURS - 1)
    used = {(each.grid, each.outline) for each in taken}
    fresh = (
        stages
        for stages in _deal_candidates(land, step, target)
        if used.isdisjoint(
            (each.grid, orientation)
            for each in stages
            for orientation in each.grid.orientations(each.outline)
        )
    )
    misses: dict[Stages, float] = {}
    for stages in islice(fresh, MOST_TRIED):
        misses[stages] = miss_factor(max(map(effort, stages)), target)
        if misses[stages] <= CLOSE:
            break
    return min(misses, key=misses.__getitem__)


def _deal_candidates(land: int, step: int, target: float) -> Iterator[Stages]:
    """Yield endless candidates of the kind that PLANS gives for detour `step` of a land."""
    words = PLANS[land][step].split()
    grid, twist = GRIDS.get(words[0], SQUARES), TWISTS.get(words[-1], TWISTS[PLAIN])
    order = Order(twist.name, _is_first_meeting(land, words[0]), grid)
    is_grow, tiles = words == ["grow"], LANDS[land].tiles
    if is_grow:
        tiles, target = max(tiles - 1, 2), target / 3
    # The dealer scales an aim by the twist, which this undoes.
    aim = Aim(LEVELS[tiles], tiles + max(target - tiles, 0) / twist.wrong_tries_factor)
    for attempt in count():
        seed = f"detour {land} {step} {attempt}"
        dealt = deal_twisted(seed, 1, (aim,), (), order)
        (board,) = dealt.boards
        puzzle = Puzzle(board.outline, board.sets[SYMBOLS.index(dealt.symbol)], twist.name)
        if is_grow:
            second = grown(puzzle, seed)
            yield puzzle, second, grown(second, seed)
        else:
            yield (puzzle,)


def _is_first_meeting(land: int, kind: str) -> bool:
    """Return whether this kind of detour is new to a player from the nearest earlier start."""
    start = max(each for each in STARTS if each <= land)
    return all(plan.split()[0] != kind for plans in PLANS[start:land] for plan in plans)
