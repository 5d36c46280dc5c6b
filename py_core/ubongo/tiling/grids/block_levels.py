"""The four levels of blocks. A frame's cells are those of the floor plan, so each is two cubes.

The sizes, numbers of solutions and efforts of `easy` and `hard` follow the boxed 3D game.
Every level matches sets by their mean effort, because too few are close in each order of blocks.
"""

from dataclasses import replace

from .recipe import Recipe, weighted

# From `easy` on, a level of blocks takes as much effort as flat tiles do two rungs higher.
LADDER = (2, 2.5, 3.6, 4.7, 6.2, 7.4, 8.9, 10.7, 12.8, 15.4, 18.5, 22, 27, 32, 38, 46, 55)

# No block fills an island alone, so two islands take at least four blocks. For children, two of
# them start on the board.
ISLANDS = Recipe(
    tiles=4,
    frames=weighted({(3, 4, 8): 2, (3, 4, 9): 2, (4, 4, 9): 1, (3, 5, 9): 1, (3, 4, 10): 1}),
    thin_cells=9,
    sets=6,
)
SMALL_ISLANDS = replace(
    ISLANDS,
    frames=weighted({(3, 4, 8): 4, (4, 4, 8): 2, (2, 5, 8): 1, (3, 5, 8): 2, (4, 4, 9): 1}),
    sets=2,
)
# Five blocks can rarely be placed without a guess, except in outlines that are one cell wide.
NARROW_PATHS = Recipe(tiles=5, frames=((4, 5, 11),), thin_cells=11, is_narrow=True, sets=6)

RECIPES = {
    "kids": Recipe(
        tiles=2,
        # Two blocks fill only twelve floor plans. These frames give all but the hardest, `###/##.`.
        # Once those eleven are used, their seven mirror images come. Most have fewer than six sets,
        # so sets repeat on a board.
        frames=weighted({(1, 4, 4): 1, (2, 2, 4): 1, (2, 3, 4): 3, (2, 4, 5): 4, (3, 3, 5): 8}),
        thin_cells=5,
        sets=1,
        symmetry_odds=1,
        efforts=(2.0, 2.0, 2.0, 2.0, 2.0, 2.2, 2.5),
        matches_mean_effort=True,
        for_islands=SMALL_ISLANDS,
    ),
    "easy": Recipe(
        tiles=3,
        frames=weighted(
            {(3, 3, 6): 1, (3, 4, 6): 1, (2, 4, 6): 1, (3, 3, 7): 3, (2, 4, 7): 1, (2, 5, 7): 1}
            | {(3, 4, 7): 10, (4, 4, 7): 2, (3, 5, 7): 1}
        ),
        thin_cells=7,
        sets=6,
        favour=(100, 0),
        efforts=(4.3, 4.9, 5.6, 6.2, 7.0, 8.0, 9.3),
        attempts=10,
        matches_mean_effort=True,
        tolerance=1.1,
        can_lower_targets=True,  # only about 25 compact outlines have enough unique sets
        unique_sets=4,
        for_islands=ISLANDS,
    ),
    "hard": Recipe(
        tiles=4,
        frames=weighted(
            {(3, 3, 8): 1, (3, 4, 8): 4, (4, 4, 8): 1, (3, 4, 9): 6, (4, 4, 9): 6, (3, 5, 9): 5}
            | {(3, 5, 10): 1, (4, 4, 10): 1}
        ),
        thin_cells=4,
        sets=6,
        favour=(60, 100, 100, 100, 40),
        efforts=(6.6, 7.8, 9.3, 11.8, 14.0, 15.5, 19.0),
        attempts=3,
        matches_mean_effort=True,
        no_guess_thin_cells=range(4, 10),
        for_islands=ISLANDS,
    ),
    "expert": Recipe(
        tiles=5,
        frames=weighted({(4, 4, 11): 1, (3, 5, 11): 1}),
        thin_cells=5,
        least_thin_cells=2,
        sets=6,
        efforts=(19.0, 23.0, 27.0, 32.0, 38.0, 46.0, 56.0),
        attempts=2,
        matches_mean_effort=True,
        sampled_tiles=11,  # an outline has about 750 sets
        for_no_guess=NARROW_PATHS,
    ),
}
