"""The commands that a game accepts. A save is the log of the commands that were applied.

A seat is the index of a player. A guest is a player who has joined from another device.
"""

from dataclasses import dataclass
from typing import Literal

from ..dealing.boards import Round
from ..tiling.shapes import Pose
from .settings import Animal

# What the search of a puzzle has found. It is "unknown" if the search gave up.
Finding = Literal["solvable", "impossible", "unknown"]


@dataclass(frozen=True)
class Deal:
    """Starts a round with these boards. They are in the log, so a replay needs no generator."""

    round: Round


@dataclass(frozen=True)
class Next:
    """Moves on from a screen that waits for a tap, or ends a pause."""


class SecondChance(Next):
    """Ends a team's last turn, and gives another hourglass to those who ran out of time earlier."""


@dataclass(frozen=True)
class Draw:
    """Reveals the next winner's gem from the bag. The gem was picked when the round was scored."""


@dataclass(frozen=True)
class Searched:
    """Logs what the search of a puzzle from a link found, so that a restore need not search."""

    finding: Finding
    solution: str  # Empty unless the puzzle is solvable.


@dataclass(frozen=True)
class Recap:
    """Stands for the first puzzles of a long practice, whose moves are no longer in the log."""

    clock: int  # The milliseconds that those puzzles took.
    puzzles: int  # How many were played.
    solved: int
    rung: int  # The step of difficulty that the player had reached after them.
    outlines: list[str]  # Pictures of the latest outlines, which the dealer goes on avoiding.


@dataclass(frozen=True)
class Presence:
    """A command that changes who is at a seat, in a match on several devices."""

    seat: int


@dataclass(frozen=True)
class Join(Presence):
    """Seats a player who is joining or coming back. A nameless newcomer takes the seat's name."""

    name: str
    animal: Animal


class Leave(Presence):
    """Reports that a guest's device has disconnected."""


class SeatBot(Presence):
    """Lets a bot take over from a guest who has left, from the next puzzle on."""


@dataclass(frozen=True)
class Timed:
    """A command that is given while the clock runs."""

    at: int  # The time on the game's clock, in milliseconds.


class Tick(Timed):
    """Reports that time has passed, so that bots can move and deadlines can expire."""


class Pause(Timed):
    """Stops the clock and hides the boards."""


class GiveUp(Timed):
    """Ends the puzzle for the people who are still solving. In a solo run this is a skip."""


class AskHint(Timed):
    """Asks for the next step of a hint. Only a solo run accepts this."""


class Stop(Timed):
    """Ends a solo run that the player may stop at any time, such as a practice."""


@dataclass(frozen=True)
class RunOut(Timed):
    """Reports that time is up on a guest's device, so no move from there is still on its way."""

    seat: int


@dataclass(frozen=True)
class SeatCommand(Timed):
    """A command that one player gives."""

    seat: int


class Clear(SeatCommand):
    """Sends all of a seat's tiles back to where they began."""


class Undo(SeatCommand):
    """Takes back a seat's last move."""


@dataclass(frozen=True)
class SendHint(SeatCommand):
    """Gives the next step of a hint to a player who is still solving."""

    to: int  # The receiver's seat. It is the sender's own if a child's animal gives the hint.


@dataclass(frozen=True)
class TileCommand(SeatCommand):
    """A command that moves one tile."""

    tile: int  # An index into the puzzle's tiles.
    pose: Pose  # How the tile is turned and flipped.


class Stow(TileCommand):
    """Puts a tile in the tray in this pose, wherever it was."""


@dataclass(frozen=True)
class Lay(TileCommand):
    """Lays a tile on the board, shifted by so many rows and columns. It need not fit."""

    row: int
    column: int


Command = Deal | Next | Draw | Searched | Recap | Presence | Timed
