"""Sets how the journey gets harder: each stop's target effort, and the sizes of its outline."""

from dataclasses import replace

from ubongo.dealing.journey import LAND_STOPS, LANDS
from ubongo.tiling.grids.recipe import Recipe
from ubongo.tiling.grids.squares import RECIPES

# The effort of each land's first and last stop. A land starts below the last one's end, as a rest.
EFFORTS = (
    (2.0, 2.3),
    (2.0, 3.0),
    (3.0, 4.2),
    (3.7, 5.4),
    (4.8, 7.0),
    (6.0, 9.2),
    (8.0, 12.0),
    (10.5, 15.5),
    (13.5, 20.0),
    (17.0, 27.0),
    (23.0, 38.0),
    (33.0, 64.0),
)
PLAIN_RECTANGLE = (2, 3, 6)  # the rows, columns and cells of the very first outline


def target_effort(land: int, step: int) -> float:
    """Return the effort wanted for stop number `step` of a land. Both count from 0."""
    first, last = EFFORTS[land]
    return first + (last - first) * step / (LAND_STOPS - 1)


def recipe(land: int, step: int) -> Recipe:
    """Return the dealer's recipe for the land's number of tiles, with outlines sized for a stop."""
    level = next(each for each in RECIPES.values() if each.tiles == LANDS[land].tiles)
    frames = level.frames
    if (land, step) == (0, 0):
        frames = (PLAIN_RECTANGLE,)
    elif land == 0:  # two tiles hardly differ in effort, so here it is the outlines that grow
        cells = 6 + sum(step >= start for start in (4, 11, 20))
        frames = tuple(frame for frame in frames if frame[2] == cells)
    elif LANDS[land].character == "hole":  # one cell more, to be punched out
        frames = tuple((rows, columns, cells + 1) for rows, columns, cells in frames)
    return replace(level, frames=frames)


def miss_factor(effort: float, target: float) -> float:
    """Return the factor by which an effort misses its target, which is 1 for a hit."""
    return max(effort / target, target / effort)
