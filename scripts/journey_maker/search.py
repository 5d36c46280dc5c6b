"""Finds the stops, the puzzles on the journey's path, land by land from a fixed seed."""

from collections.abc import Sequence
from math import fsum

from ubongo import Puzzle
from ubongo.dealing.effort import Gauge, effort
from ubongo.dealing.journey import LAND_STOPS, LANDS, Character, Stop
from ubongo.dealing.outlines import draw_outline
from ubongo.dealing.rng import Random, stream
from ubongo.dealing.sets import solvable_sets
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.grids.recipe import Recipe
from ubongo.tiling.shapes import Cell, Shape
from ubongo.tiling.tiles import tiles_of

from .characters import has_character, is_nearly_symmetric
from .climb import recipe, target_effort
from .poses import can_start, starting_poses

SEED = "journey"
CLOSE = 1.02  # the factor by which an effort may miss its target
EASING = 0.0002  # added with each outline tried, as small puzzles have few different efforts
ORDER_SPREAD = 2.0  # the most that effort may depend on which of equally big tiles goes first


def make_land(land: int, earlier: Sequence[Stop]) -> list[Stop]:
    """Return a land's stops by rising effort, given those of earlier lands. Lands count from 0."""
    puzzles = [stop.puzzle for stop in earlier]
    for step in range(LAND_STOPS):
        puzzles.append(_find_puzzle(land, step, puzzles))
    climb = sorted(puzzles[len(earlier) :], key=lambda each: (effort(each), len(each.outline)))
    return [_make_stop(puzzle, number) for number, puzzle in enumerate(climb, len(earlier) + 1)]


def _make_stop(puzzle: Puzzle, number: int) -> Stop:
    """Return stop `number`: the puzzle with its starting poses and its effort."""
    poses = starting_poses(puzzle, number, stream(SEED, "poses", number))
    return Stop(puzzle, poses, round(effort(puzzle), 2))


def _find_puzzle(land: int, step: int, earlier: list[Puzzle]) -> Puzzle:
    """Find a puzzle for stop `step` of a land, with the land's character and the target effort.

    Its outline is new to the journey, and its set of tiles is new to the land.
    """
    rng = stream(SEED, "puzzle", land, step)
    tiles, character, _ = LANDS[land]
    target = target_effort(land, step)
    used_outlines = {puzzle.outline for puzzle in earlier}
    used_sets = {puzzle.tiles for puzzle in earlier[land * LAND_STOPS :]}
    sizes, tolerance = recipe(land, step), CLOSE
    while True:
        outline = _random_outline(sizes, character, rng)
        if not used_outlines.isdisjoint(SQUARES.orientations(outline)):
            continue
        gauge = Gauge(outline, tiles_of(SQUARES).values())
        for chosen in rng.shuffled(solvable_sets(SQUARES, outline, tiles)):
            puzzle = Puzzle(outline, chosen)
            if (
                chosen not in used_sets
                and has_character(puzzle, character)
                and _is_near(list(gauge.efforts(chosen)), target, tolerance)
                and can_start(puzzle, land)
            ):
                return puzzle
        tolerance += EASING


def _is_near(efforts: list[float], target: float, factor: float) -> bool:
    """Return whether the efforts agree with each other, and their mean is near the target.

    `efforts` are one puzzle's, for each order in which its tiles may be tried.
    """
    mean = fsum(efforts) / len(efforts)
    is_on_target = target / factor <= mean <= target * factor
    return is_on_target and max(efforts) <= ORDER_SPREAD * min(efforts)


def _random_outline(sizes: Recipe, character: Character, rng: Random) -> Shape:
    """Draw a random outline, with a hole or nearly symmetric if the character asks for that."""
    while True:
        outline = draw_outline(SQUARES, sizes, rng)
        if character == "hole":
            if inner := _inner_cells(outline):
                return outline - {rng.choice(inner)}
        elif character != "symmetric" or is_nearly_symmetric(outline):
            return outline


def _inner_cells(outline: Shape) -> list[Cell]:
    """Return the cells that have all eight neighbours, where a hole cannot pass for a notch."""
    return [
        (row, column)
        for row, column in sorted(outline)
        if all(
            (row + down, column + along) in outline for down in (-1, 0, 1) for along in (-1, 0, 1)
        )
    ]
