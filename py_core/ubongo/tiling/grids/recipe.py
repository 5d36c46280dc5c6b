"""The settings from which the dealer makes the boards of one level on one grid."""

from dataclasses import dataclass

Frame = tuple[int, int, int]  # the rows and columns of a box, and the cells of the outline in it


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """How to deal one level. A "set" is a choice of tiles that fills an outline."""

    tiles: int  # how many tiles a set has

    # Which outlines are drawn
    frames: tuple[Frame, ...]  # drawn evenly, so a frame that is listed twice comes twice as often
    thin_cells: int  # how many cells may have no corner inside the outline
    least_thin_cells: int = 0  # keeps out the most compact outlines, if those are too hard
    # Replaces `thin_cells` in puzzles that need no guess, where thin arms give the first reason.
    no_guess_thin_cells: range | None = None
    is_narrow: bool = False  # outlines are paths of one cell's width, instead of being compact
    symmetry_odds: int = 3  # only one in this many symmetric outlines is kept

    # Which sets an outline offers
    sets: int  # how many different sets an outline needs
    unique_sets: int = 0  # how many of those must have just one solution
    # If the sets of an outline are too many to list, only so many random tiles are tried on it.
    sampled_tiles: int | None = None
    # The percent chance that a set with 1, 2, ... solutions is tried early. The last figure also
    # holds for more solutions.
    favour: tuple[int, ...] = (100,)

    # How the sets are matched to the round's target efforts
    efforts: tuple[float, ...] = ()  # the bounds of six bands, one for each set on a board
    attempts: int = 1  # how many outlines a seat may try in search of a close match
    tolerance: float = 1.13  # an effort within this factor of its target is good enough
    # Whether only a set's mean effort must be close, and not its effort in each order of its tiles.
    matches_mean_effort: bool = False
    # Whether a round is dealt again, with efforts that every seat can reach, if a seat misses its
    # targets. This is for a level that can run out of hard outlines within one game.
    can_lower_targets: bool = False

    # These replace the whole recipe, where its outlines give no such puzzles. The efforts to aim at
    # stay those of the level, so a replacement needs none.
    for_islands: "Recipe | None" = None
    for_no_guess: "Recipe | None" = None


def weighted(frames: dict[Frame, int]) -> tuple[Frame, ...]:
    """Return the frames, with each repeated as often as its weight says."""
    return tuple(frame for frame, weight in frames.items() for _ in range(weight))
