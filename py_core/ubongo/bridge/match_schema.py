"""The shape of a match, as the page is sent it."""

from typing import Literal, TypedDict

from ..game.gems import Gem, Source
from .board_schema import FitView
from .game_schema import BadgeView, GameView
from .hint_schema import HintView


class PrizeView(TypedDict):
    seat: int
    gem: Gem
    source: Source
    points: int
    undrawn: bool  # the gem counts in the score already, but is still hidden in the bag


class TrackRound(TypedDict):
    """The gems that lie on the track for one round."""

    gems: list[Gem]
    taken: bool


class SideView(TypedDict):
    """One of the two sides of a duel or a team match."""

    seats: list[int]  # empty for the hyena, which a team plays against
    taken: int  # how many rounds the side has won
    has_won: bool  # it has won the round that has just ended, or the match once that is over


class HelperView(TypedDict):
    """A person who has solved, and can send hints to others."""

    seat: int
    left: int  # how many more hints they may send
    to: list[int]  # the seats that a hint can be sent to


class SentHint(TypedDict):
    by: int  # the sender's seat, or the receiver's if their own animal gives the hint
    to: int  # the receiver's seat
    hint: HintView | None


class MatchView(GameView):
    kind: Literal["match"]
    is_race: bool
    round_a_table: bool
    round: int
    rounds: int | None  # None if the match goes on until a side has reached the goal
    sides: list[SideView]  # empty if everybody plays for gems
    goal: int  # how many rounds a side must win
    is_rematch_harder: bool  # the match is over, and the hyena will be stronger in the next
    helpers: list[HelperView]
    hints: list[SentHint]  # the latest hint for each board on show
    is_lost_by_all: bool  # a team's turn has ended, and a person's board has cost it the round
    can_rescue: bool  # the coming player wins the team a second chance by solving
    slow_bots: list[int]  # at a round's end: the bots that alone have cost a team the round
    tie_break: bool
    second_chance: bool
    turn: list[int]  # the seats of the people who solve now or next
    solving: list[int]  # the seats of the people who are still solving
    track: list[TrackRound]
    bag: int  # how many gems are in the bag
    prizes: list[PrizeView]
    boards: list[FitView | None]  # by seat: all at a round's end, and a tie-break's unsolved ones
    awards: list[BadgeView]  # by seat, once the match is over
