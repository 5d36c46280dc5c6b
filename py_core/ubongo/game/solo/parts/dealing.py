"""Which puzzles a form deals.

Unless a form overrides something here, its puzzles are generated from the game's seed, at the
player's level, with the game's twist and grid.
"""

from ....dealing.aimed import Aim
from ....dealing.boards import Level, Round
from ....dealing.twisted import Order
from ....tiling.grids import SQUARES, Grid
from ....tiling.puzzle import Puzzle
from ...attempt import Attempt
from ..so_far import RunSoFar


class Dealing:
    # Override these to steer the generator.

    @property
    def fixed_seed(self) -> str | None:
        """Return a seed that replaces the game's seed, so that everybody gets the same puzzles."""
        return None

    def level(self, run: RunSoFar) -> Level:
        """Return the level of the puzzle in play or, between puzzles, of the next puzzle."""
        return run.settings.player.level

    def fixed_order(self, _run: RunSoFar) -> Order | None:
        """Return the twist and grid of the next puzzle, or None to use the game's settings."""
        return None

    def aims(self, _run: RunSoFar) -> tuple[Aim, ...] | None:
        """Return how hard the next puzzle should be, or None for what is usual at its level."""
        return None

    # Override these for a form that brings puzzles with it.

    def fixed_round(self, _run: RunSoFar) -> Round | None:
        """Return the next puzzle as a round, or None to have the generator deal it."""
        return None

    @property
    def fixed_grids(self) -> set[Grid]:
        """Return the grids of this form's own puzzles. Ignored if the player picks the grid."""
        return {SQUARES}

    @property
    def fixed_twists(self) -> set[str]:
        """Return the twists that this form's puzzles have, whatever the game's settings say."""
        return set()

    @property
    def linked_puzzles(self) -> tuple[Puzzle, ...]:
        """Return the puzzles that came in the link, which may have no solution."""
        return ()

    def starting_attempt(self, _run: RunSoFar, fresh: Attempt) -> Attempt:
        """Return the attempt with which a new puzzle begins. Override this to lay tiles first."""
        return fresh
