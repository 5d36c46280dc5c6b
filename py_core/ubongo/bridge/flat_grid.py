"""Reads the grid of a request that works only on flat grids, such as the puzzle maker's."""

from ..game.refusal import Refusal, choice
from ..tiling.grids import FLAT_GRIDS, GRIDS, FlatGrid


def read_flat_grid(name: str) -> FlatGrid:
    """Return the flat grid with this name. Raise Refusal for blocks, or for an unknown name."""
    name = choice("grid", name, list(GRIDS))
    if name not in FLAT_GRIDS:
        raise Refusal("flat-only", "grid", name)
    return FLAT_GRIDS[name]
