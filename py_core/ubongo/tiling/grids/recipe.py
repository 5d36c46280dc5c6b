"""The settings from which the dealer makes the boards of one level on one grid."""

from dataclasses import dataclass

Frame = tuple[int, int, int]  # the rows and columns of a box, and the cells of the outline in it


@dataclass(frozen=True)
class Recipe:
    """How to deal one level. A "set" is a choice of tiles that fills an outline."""

    tiles: int  # how many tiles a set has
    frames: tuple[Frame, ...]  # drawn evenly, so a frame that is listed twice comes twice as often
    thin_cells: int  # how many cells may have no corner inside the outline
    sets: int  # how many different sets an outline needs
    # The percent chance that a set with 1, 2, ... solutions is tried early. The last figure also
    # holds for more solutions.
    favour: tuple[int, ...] = (100,)
    efforts: tuple[float, ...] = ()  # the bounds of six bands, one for each set on a board
    attempts: int = 1  # how many outlines a seat may try in search of a close match
    tolerance: float = 1.13  # an effort within this factor of its target is good enough
    symmetry_odds: int = 3  # only one in this many symmetric outlines is kept
    is_narrow: bool = False  # outlines are paths of one cell's width, instead of being compact
    least_thin_cells: int = 0  # keeps out the most compact outlines, if those are too hard
    # Replaces `thin_cells` in puzzles that need no guess, where thin arms give the first reason.
    no_guess_thin_cells: range | None = None
    # If the sets of an outline are too many to list, only so many random tiles are tried on it.
    sampled_tiles: int | None = None
    # These replace the whole recipe, where its outlines give no such puzzles. The efforts to aim at
    # stay those of the level, so a replacement needs none.
    for_islands: "Recipe | None" = None
    for_no_guess: "Recipe | None" = None


def weighted(frames: dict[Frame, int]) -> tuple[Frame, ...]:
    """Return the frames, with each repeated as often as its weight says."""
    return tuple(frame for frame, weight in frames.items() for _ in range(weight))
