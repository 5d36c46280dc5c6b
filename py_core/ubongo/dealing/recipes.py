"""What makes each level."""

from dataclasses import dataclass

from .boards import Level

Frame = tuple[int, int, int]  # rows, columns, cells


@dataclass(frozen=True)
class Recipe:
    tiles: int
    frames: tuple[Frame, ...]  # drawn evenly, so one that stands twice comes twice as often
    thin_cells: int  # how many cells may lie outside every 2x2 block
    sets: int  # how many different sets an outline needs
    favour: tuple[int, ...]  # the percentage tried first, of sets with 1, 2, ... solutions
    efforts: tuple[float, ...]  # the bounds of six bands, one for each set on a board
    attempts: int  # how many outlines a seat may try in search of a close match


def _frames(weights: dict[Frame, int]) -> tuple[Frame, ...]:
    return tuple(frame for frame, weight in weights.items() for _ in range(weight))


RECIPES: dict[Level, Recipe] = {
    "kids": Recipe(
        tiles=2,
        frames=_frames(
            {(2, 4, 6): 1, (3, 3, 6): 1, (2, 4, 7): 1, (2, 5, 7): 1, (3, 3, 7): 1, (3, 4, 7): 2}
            | {(2, 5, 8): 1, (3, 3, 8): 1, (3, 4, 8): 6, (3, 4, 9): 6, (3, 5, 9): 3, (4, 4, 9): 2}
        ),
        thin_cells=4,
        sets=2,
        favour=(100,),
        efforts=(2.0, 2.0, 2.0, 2.0, 2.2, 2.5, 2.8),
        attempts=6,
    ),
    "easy": Recipe(
        tiles=3,
        frames=_frames(
            {(3, 5, 11): 1, (4, 4, 11): 2, (3, 5, 12): 1, (4, 4, 12): 2, (4, 5, 12): 8}
            | {(3, 6, 12): 1, (3, 6, 13): 2, (4, 4, 13): 1, (4, 5, 13): 20, (4, 5, 14): 4}
        ),
        thin_cells=3,
        sets=6,
        favour=(100, 100, 0),
        efforts=(3.0, 3.5, 4.0, 4.6, 5.5, 7.2, 9.4),
        attempts=24,
    ),
    "hard": Recipe(
        tiles=4,
        frames=_frames(
            {(4, 5, 14): 2, (4, 5, 15): 2, (4, 5, 16): 2, (4, 6, 16): 5, (5, 5, 16): 4}
            | {(4, 5, 17): 1, (4, 6, 17): 8, (5, 5, 17): 6, (5, 6, 17): 2, (4, 6, 18): 3}
            | {(5, 5, 18): 3}
        ),
        thin_cells=3,
        sets=6,
        favour=(20, 80, 100, 100, 100, 100, 80),
        efforts=(4.5, 5.8, 7.4, 9.1, 11.3, 14.8, 20.5),
        attempts=5,
    ),
    "expert": Recipe(
        tiles=5,
        frames=_frames(
            {(5, 5, 19): 2, (4, 6, 19): 1, (5, 6, 19): 2, (5, 5, 20): 1, (5, 6, 20): 4}
            | {(5, 6, 21): 4, (6, 6, 21): 1, (5, 6, 22): 1}
        ),
        thin_cells=3,
        sets=6,
        favour=(100,),
        efforts=(11.0, 14.0, 17.0, 21.0, 26.0, 32.0, 42.0),
        attempts=2,
    ),
}
