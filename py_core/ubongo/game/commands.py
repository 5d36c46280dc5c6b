"""Everything that can be done in a game. `at` is whole milliseconds on the running clock."""

from dataclasses import dataclass
from typing import Literal

from ..dealing.boards import Round
from ..tiling.shapes import Pose
from .settings import Animal

Finding = Literal["solvable", "impossible", "unknown"]


@dataclass(frozen=True)
class Deal:
    """The boards and the die's symbol. They are in the log, so a replay needs no generator."""

    round: Round


@dataclass(frozen=True)
class Next:
    """Move on from a screen that waits, a pause included."""


class SecondChance(Next):
    """End a team's last turn, and give those who ran out of time before it another hourglass."""


@dataclass(frozen=True)
class Draw:
    """The next winner reaches into the bag. What comes out has been settled already."""


@dataclass(frozen=True)
class Searched:
    """The long search of a puzzle from a link has ended, so a restore need not repeat it."""

    finding: Finding
    solution: str  # empty unless the puzzle is solvable


@dataclass(frozen=True)
class Recap:
    """Stands for the first puzzles of a long practice, whose moves are no longer in the log."""

    clock: int
    puzzles: int
    solved: int
    rung: int  # that those puzzles have led to
    outlines: list[str]  # pictures of the latest, so that the dealer goes on avoiding them


@dataclass(frozen=True)
class Presence:
    """Who is at a seat, in a match on several devices."""

    seat: int


@dataclass(frozen=True)
class Join(Presence):
    """Somebody takes their seat, or comes back to it. With no name, they take the seat's too."""

    name: str
    animal: Animal


class Leave(Presence):
    """A guest's device has gone."""


class SeatBot(Presence):
    """A bot takes over from a guest who has gone, from the next puzzle on."""


@dataclass(frozen=True)
class Timed:
    at: int


class Tick(Timed):
    """Time has passed."""


class Pause(Timed):
    """Stop the clock and hide the boards."""


class GiveUp(Timed):
    """The people who are still solving leave their puzzles. In a solo run this is a skip."""


class AskHint(Timed):
    """Only in a solo run."""


class Stop(Timed):
    """End a practice, which has no end of its own."""


@dataclass(frozen=True)
class RunOut(Timed):
    """A guest's own clock has passed their deadline, so no move of theirs is still on its way."""

    seat: int


@dataclass(frozen=True)
class SeatCommand(Timed):
    seat: int


class Clear(SeatCommand):
    """Send all of a seat's tiles back to where they began."""


class Undo(SeatCommand):
    """Take the last move back."""


@dataclass(frozen=True)
class SendHint(SeatCommand):
    """Give the next step of a hint to a teammate who is still solving."""

    to: int


@dataclass(frozen=True)
class TileCommand(SeatCommand):
    tile: int  # which of the puzzle's tiles
    pose: Pose


class Stow(TileCommand):
    """Lay a tile in the tray in this pose, wherever it was."""


@dataclass(frozen=True)
class Lay(TileCommand):
    """Lay a tile on the board, shifted by so many rows and columns. It need not fit."""

    row: int
    column: int


Command = Deal | Next | Draw | Searched | Recap | Presence | Timed
