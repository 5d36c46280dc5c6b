"""The parts of a view that matches and solo runs share. Times are in milliseconds."""

from typing import NotRequired, TypedDict

from ..dealing.boards import Level, Symbol
from ..game.gems import Gem
from ..game.match.moods import Mood
from ..game.settings import Animal, Skill
from ..game.solo.form import Parameters
from ..game.state import Action, Phase
from ..game.worth import Worth
from .board_schema import FitView, PuzzleTwist, SeatView


class PlayerView(TypedDict):
    name: str
    person: str  # the id of the person in this seat; empty for a guest or a bot
    bot: Skill | None
    animal: Animal | None  # if set, it is drawn in place of the person's usual animal
    vacant: bool  # the seat is for another device, and nobody has joined in it yet
    level: Level
    is_child: bool  # the screens of a child show no fractions of a second
    gems: list[Gem]
    score: int
    place: int | None  # the place in this round, or in the whole game once that is over
    time: int | None  # how long the player took to solve this puzzle
    mood: Mood


class OfferView(TypedDict):
    land: int
    stop: int


class BadgeView(TypedDict):
    """An icon with a short text. `game/badge.py` explains the members."""

    icon: str
    words: str
    count: int | None
    milliseconds: int | None
    day: str | None
    level: Level | None
    bright: bool
    voids_verdict: bool
    offer: NotRequired[OfferView]


class LaneView(TypedDict):
    """How far a seat has got, for players on other devices, who cannot see its board."""

    placed: int  # how many tiles are placed
    tiles: int  # how many tiles the puzzle has; 0 if the seat has no puzzle now
    is_guest: bool
    is_away: bool
    is_out: bool  # the seat has stopped without a solve, while others play on


class DeviceView(TypedDict):
    """What one device needs to know of a match on several devices."""

    own: int | None  # the seat that is played on this device; None for a host who only watches
    is_host: bool
    match: int  # a number by which a guest recognises the match after reconnecting
    go: int  # identifies this attempt at a puzzle; a guest sends it with each command
    lanes: list[LaneView]  # by seat
    # The puzzle's solutions, so that a guest can recognise a solve without asking the host.
    # Each has a digit for every cell of the outline: the index of the tile on that cell.
    solutions: list[str]
    has_won: bool | None  # for a guest's records; None until the result is settled


class TwistView(PuzzleTwist):
    is_new: bool  # a player has not met this twist before, so the page explains it
    may_flip: bool
    example: FitView


class MilestoneView(TypedDict):
    """A point in a game at which there is something to record. See `game/milestone.py`."""

    reached: str | None
    new_twists: list[str]


class GameView(TypedDict):
    mode: str  # the value of `mode` in a link
    device: DeviceView | None  # None unless the match is on several devices
    phase: Phase
    paused: bool
    running: bool  # whether the clock runs
    actions: list[Action]  # what the players can ask for now
    again: Parameters | None  # the game that "Play again" starts; None until this one is over
    stage: int  # the number of the round or puzzle reached; 0 before the first roll
    symbol: Symbol | None  # what the die shows
    grids: list[str]  # the grids that the game was set up with
    twist: TwistView | None
    clock: int
    timed: bool  # whether the clock's digits are shown
    limit: int | None  # the clock reading at which time is up; None without an hourglass
    alarm: int | None  # the clock reading at which the page must send a tick
    beat: int | None  # the result to beat: a friend's, or the fastest in a duel or tie-break
    ruby_until: int | None  # the clock reading at which the ruby beside the timer has faded
    milestone: MilestoneView | None
    worth: Worth
    players: list[PlayerView]  # by seat
    final_places: list[int]  # by seat, counting from 1; empty until the game is over
    seats: list[SeatView]  # only the boards that may be seen now
