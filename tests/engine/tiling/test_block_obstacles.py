"""A reason why a puzzle of blocks plainly has no solution is true in three dimensions."""

from collections import Counter
from random import Random

import pytest

from breadth import tries
from ubongo import Puzzle, solutions
from ubongo.tiling.grids import BLOCKS
from ubongo.tiling.notation import from_code
from ubongo.tiling.obstacles import obstacle
from ubongo.tiling.validation import tiles_from


@pytest.mark.parametrize(
    ("code", "fault", "details"),
    [
        ("BL4-BV3_xx.xx_blocks", "cubes", (7, 8)),
        ("BL4-BA4_xx.xx_blocks", "misfit", ("BL4",)),
        ("BA4_xx.xx_blocks1", "misfit", ("BA4",)),
        ("BV3-BV3_xxox_blocks", "bare-cube", (1, 4, 1)),
        ("BI2-BI2-BI2_xox_blocks3", "lone-part", (3,)),
        ("BT4-BL4-BS4_xxx.xxx_blocks", None, None),
        ("BI2-BI2-BI2_xox.oxo_blocks", None, None),  # seen from above, all on one colour
        ("BI2-BI2-BI2-BI2-BI2-BI2_xxx.oxo_blocks3", "chessboard", ()),
    ],
)
def test_the_reason_is_about_cubes(code, fault, details):
    reason = obstacle(from_code(code))
    assert (reason and reason.fault, reason and reason.details) == (fault, details)


def test_no_puzzle_with_a_reason_has_a_solution():
    rng, faults = Random(31), Counter()
    blocks = tiles_from([*BLOCKS.tiles, "##", "##", "##", "###", "#|#|#", "##/#.|#./.."], BLOCKS)
    box = [(row, column) for row in range(3) for column in range(3)]
    for _ in range(tries(400)):
        layers = rng.randint(1, 3)
        plan = BLOCKS.floor.normalised(rng.sample(box, rng.randint(2, 5)))
        outline, tiles = BLOCKS.outline_on(plan, layers), []
        while sum(len(tile.shape) for tile in tiles) < len(outline):
            tiles.append(rng.choice(blocks))
        puzzle = Puzzle(outline, tuple(tiles), rng.choice(["none", "spare"]))
        if reason := obstacle(puzzle):
            faults[reason.fault] += 1
            assert next(solutions(puzzle), None) is None, reason
    assert faults.keys() >= {"cubes", "misfit", "bare-cube"}
