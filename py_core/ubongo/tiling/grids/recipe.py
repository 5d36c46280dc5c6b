"""What makes a level on one grid."""

from dataclasses import dataclass

Frame = tuple[int, int, int]  # rows, columns, cells


@dataclass(frozen=True)
class Recipe:
    tiles: int
    frames: tuple[Frame, ...]  # drawn evenly, so one that stands twice comes twice as often
    thin_cells: int  # how many cells may have no corner inside the outline
    sets: int  # how many different sets an outline needs
    favour: tuple[int, ...]  # the percentage tried first, of sets with 1, 2, ... solutions
    efforts: tuple[float, ...]  # the bounds of six bands, one for each set on a board
    attempts: int  # how many outlines a seat may try in search of a close match
    arms: range | None = None  # the thin cells that give a first reason, where that takes more


def weighted(frames: dict[Frame, int]) -> tuple[Frame, ...]:
    return tuple(frame for frame, weight in frames.items() for _ in range(weight))
